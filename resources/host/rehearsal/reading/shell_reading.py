"""Finds salt, salt-call and salt-run in a shell script, a crontab or a unit."""

import re
from typing import Iterator, List, NamedTuple

# In a text that starts with a new line.
SCRIPT = re.compile(r"\A\n#! ?/|\n(?:@\w+ |(?:[\d*][\d*/,-]*[ \t]+){3}|Exec\w+=)[^\n]*\bsalt")
FUNCTION = r"[a-z]\w*\.\w+(?![\w./*@-])"
COMMAND = re.compile(r"(?:(?<![\w./-])|(?<=bin/))(salt-call|salt-run|salt)['\"]?((?:[ \t]+(?!%s)[^\s|;&]+)*?)[ \t]+(%s)([^|;&<>)`]*)(> */dev/null)?" % (FUNCTION, FUNCTION))
VARIABLE = re.compile(r"^[ \t]*(?:export |readonly |local )?(\w+)=['\"]?((?:sudo )?[\w/]*\bsalt(?:-call|-run)?(?: [^'\";\n]*)?)['\"]?(?=;|$)", re.M)
ONLY_SAID = re.compile(r"(?:^|\s)#|(?:^|[;|&{(]|then|else)\s*(?:echo|printf|logger)\b(?!.*(?:\$\(|[`;|&]))")


class Command(NamedTuple):
    program: str
    options: str
    function: str
    words: List[str]
    outputter: str
    is_read: bool  # Its output is not thrown away.
    line: int


def commands_in(script: str) -> Iterator[Command]:
    """The first line has the number 0."""
    for name, program in VARIABLE.findall(script) if "salt" in script else ():
        script = re.sub(r"\$(?:%s\b|\{%s\})" % (name, name), program.replace("\\", ""), script)
    for line, text in enumerate(script.split("\n")) if "salt" in script else ():
        for found in COMMAND.finditer(text[:2000]):
            program, options, function, rest, is_dropped = found.groups()
            # The target of salt can look like a function.
            target = re.match(r"\s+(%s)(.*)" % FUNCTION, rest) if program == "salt" else None
            if target:
                function, rest = target.groups()
            outputter = re.search(r"--out(?:put)?[= ]+([a-z_]+)(?!\S)", options + rest + " ")
            words = [word.strip("'\"") for word in re.sub(r"--out(put)? +\S+", "", rest).split() if not word.startswith("-") and not word.isdigit()]
            if not ONLY_SAID.search(text[:found.start()]):
                yield Command(program, options, function, words, outputter.group(1) if outputter else "", not is_dropped, line)
