"""Lists the kinds of error in the logs of Salt's daemons. Runs on Salt's Python (3.6 or later), and loads none of Salt.

Usage: log_errors.py [UNIT STARTED LOG_FILE]...

It prints a sign for each kind, whose count is how often the process that started then has logged it. A message can
quote a secret, so a kind is named only by words that stand in Salt's own code.
"""

import collections
import functools
import glob
import importlib.util
import os
import re
import subprocess
import sys
import time
from typing import Counter, Dict, Iterator, List, Optional, Tuple

# A name that stays the same from release to release, and the place in this release.
Kind = Tuple[str, str]
MOST_BYTES = 1 << 20
MOST_KINDS = 200
ENTRY = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\S* \[([\w.-]+) *:(\d+) *\]\[(\w+) *\](?:\[\d+\])? ?", re.M)
# The last frame and the error of a traceback, unless that only led to another.
TRACEBACK = re.compile(r'File "([^"\n]+)", line (\d+), in (\S+)\n(?:    .*\n)*([A-Za-z_][\w.]*)(?=:|$)'
                       r"(?!.*\n+(?:During handling|The above exception))", re.M)
# A restart of either side cuts connections, and the answer through the master proves that they are back.
CONNECTION_LOGGERS = ("salt.crypt", "salt.transport", "salt.channel")
CONNECTION_ERRORS = ("SaltReqTimeoutError", "SaltClientError", "AuthenticationError", "StreamClosedError")
CONNECTION_MESSAGES = ("Error while bringing up minion", "Minion unable to successfully connect")
# Salt 3008 logs this now and then, when a client leaves its event bus.
DROPPED_TASK = re.compile(r"Task was destroyed but it is pending!\ntask: .*/salt/transport/")


@functools.lru_cache(None)
def source_of(logger: str) -> str:
    spec = importlib.util.find_spec("salt")
    code = os.path.dirname(spec.origin) if spec and spec.origin else "/nonexistent"
    path = os.path.join(code, *logger.split(".")[1:])
    files = [path + ".py", path + "/__init__.py"]
    # The estate's own modules are left out: their code can hold a secret too.
    if logger.startswith("salt.loaded.int."):
        files += glob.glob("%s/*/%s.py" % (code, logger.rpartition(".")[2]))
    texts = []
    for file in filter(os.path.isfile, files):
        with open(file, errors="replace", encoding="utf-8") as stream:
            texts.append(stream.read().replace("'", '"'))
    return "\n".join(texts)


@functools.lru_cache(None)
def fixed_words(logger: str, message: str) -> str:
    """The start of the message, as far as a string in the logger's code starts with it."""
    words: List[str] = []
    for word in message.split():
        if '"' + " ".join([*words, word]).replace("'", '"') not in source_of(logger):
            break
        words.append(word)
    return " ".join(words) if len(words) > 1 else ""


def kind_of_traceback(match: Tuple[str, ...]) -> Optional[Kind]:
    file, line, function, error = match
    error = error.rpartition(".")[2]
    if error in CONNECTION_ERRORS:
        return None
    return "%s in %s" % (error, function), "%s:%s" % (re.sub(r".*/(site|dist)-packages/", "", file), line)


def kind_of_entry(logger: str, line: str, text: str) -> Optional[Kind]:
    tracebacks = TRACEBACK.findall(text)
    if tracebacks:
        return kind_of_traceback(tracebacks[-1])
    if logger.startswith(CONNECTION_LOGGERS) or text.startswith(CONNECTION_MESSAGES) or DROPPED_TASK.match(text):
        return None
    words = fixed_words(logger, text.partition("\n")[0][:120])
    return '"%s ..."' % words if words else logger, "%s:%s" % (logger, line)


def errors_in_file(path: str, started: int) -> Iterator[Tuple[Optional[Kind], bool]]:
    """Each error, and whether the present process has logged it."""
    since = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(started))
    for file in filter(os.path.isfile, (path + ".1", path)):
        with open(file, "rb") as stream:
            stream.seek(max(0, os.path.getsize(file) - MOST_BYTES))
            parts = ENTRY.split(stream.read(MOST_BYTES).decode("utf-8", "replace"))
        for stamp, logger, line, level, text in zip(*[iter(parts[1:])] * 5):
            if level in ("ERROR", "CRITICAL"):
                yield kind_of_entry(logger, line, text), stamp >= since


def errors_in_journal(unit: str, started: int) -> Iterator[Tuple[Optional[Kind], bool]]:
    """Only tracebacks: the journal does not say where a message comes from."""
    since = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(started))
    for limit in ("--until", "--since"):
        done = subprocess.run(["journalctl", "-q", "--no-pager", "-o", "cat", "-n", "2000", "-u", unit, limit, since],
                              stdout=subprocess.PIPE, check=False)
        for match in TRACEBACK.findall(done.stdout.decode("utf-8", "replace")):
            yield kind_of_traceback(match), limit == "--since"


def signs_of(unit: str, started: int, path: str) -> Iterator[str]:
    places: Dict[str, str] = {}
    most: Counter[str] = collections.Counter()
    # The previous process can still have logged during the second in which this one started.
    for errors in (errors_in_journal(unit, started + 1), errors_in_file(path, started + 1)):
        counts: Counter[str] = collections.Counter()
        for kind, is_recent in errors:
            if kind:
                places[kind[0]] = kind[1]
                counts[kind[0]] += is_recent
        # Most errors are in both the log file and the journal.
        most |= counts
    for name in sorted(places, key=lambda each: -most[each])[:MOST_KINDS]:
        yield "\t".join(("error", "%s: %s" % (unit, name), "logged", str(most[name]), places[name]))


def main(words: List[str]) -> None:
    for unit, started, path in zip(*[iter(words)] * 3):
        for sign in signs_of(unit, int(started), path):
            sys.stdout.buffer.write(sign.encode("utf-8", "replace") + b"\n")


if __name__ == "__main__":
    main(sys.argv[1:])
