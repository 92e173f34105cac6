"""What a state, a template or a custom module asks of Salt and of Python."""

import enum
import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from shell_reading import SCRIPT, commands_in

Document = Dict[str, Any]

# Stands for the value of an expression that was read and not rendered.
COMPUTED = "__computed__"
FUNCTION = re.compile(r"[A-Za-z_][\w-]*\.\w+\Z")
RUNS_STATES = re.compile(r"state\.(apply_?|sls|sls_id|test|orch|orchestrate)\Z")
RUNS_COMMAND = re.compile(r"cmd\.(run(_all|_stdout|_bg)?|shell|retcode)\Z")
REACTIONS = {"local": "modules", "cmd": "modules", "caller": "modules", "runner": "runners", "wheel": "wheel"}
# Functions that name another: its kind, the place and the name of that argument, and whether it runs on other hosts.
NAMES_ANOTHER = {
    "modules/saltutil.runner": ("runners", 0, "name", False), "modules/saltutil.wheel": ("wheel", 0, "name", False),
    "modules/saltutil.cmd": ("modules", 1, "fun", True), "modules/publish.publish": ("modules", 1, "fun", True),
    "modules/publish.runner": ("runners", 0, "fun", True), "runners/salt.cmd": ("modules", 0, "fun", False),
    "runners/salt.execute": ("modules", 1, "fun", True), "modules/slsutil.serialize": ("serializers", 0, "serializer", False),
    "modules/slsutil.deserialize": ("serializers", 0, "serializer", False)}


class Guard(enum.IntEnum):
    """What a file asks before it uses something."""

    NONE = 0
    SYSTEM = 1  # Which system or version this is, or in Python, whether the thing is there.
    PRESENCE = 2  # What Salt has, in Jinja. The file still renders without it.


class Reference(NamedTuple):
    kind: str  # A folder of Salt's tree, such as "states"; or "python", "filters", "sls", "template", "pillar-text" or "pillar-type".
    name: str
    line: int = 0
    named: Optional[Sequence[str]] = None  # The names of its arguments, where they are known.
    values: Optional[Sequence[Any]] = None  # The arguments with no name, where they are known.
    result: str = "used"  # Or "ignored", or "rendered" in a template, where pillar is not masked.
    guarded: int = Guard.NONE
    in_command: bool = False  # The word may be no function at all, or one of another host.


class Text(str):
    """A piece of YAML with its line."""

    line = 0


def listed(value: Any) -> List[Any]:
    if isinstance(value, str):
        return [word.strip() for word in value.split(",") if word.strip()]
    return list(value) if isinstance(value, (list, tuple)) else [value] if value else []


def split_arguments(*lists: Any) -> Tuple[List[Any], Document]:
    """Salt takes values, dictionaries and "name=value" in one list."""
    values, named = [], {}
    for word in (word for words in lists for word in ([words] if isinstance(words, str) else listed(words))):
        if isinstance(word, dict):
            named.update(word)
        elif isinstance(word, str) and re.match(r"\w+=", word):
            named.update([word.partition("=")[::2]])
        else:
            values.append(word)
    return values, named


def states_named(mods: Any, environment: Any, line: int) -> Iterator[Reference]:
    for name in listed(mods):
        yield Reference("sls", "%s:%s" % (environment or "", name), line)


def call(kind: str, name: Any, *lists: Any, strict: bool = True, result: str = "ignored") -> Iterator[Reference]:
    """Unless it is `strict`, Salt drops the arguments that the function does not take."""
    if not isinstance(name, str):
        return
    values, named = split_arguments(*lists)
    line = getattr(name, "line", 0)
    reference = Reference(kind, name, line, list(map(str, named)) if strict else None, values, "ignored" if "unmask" in named else result)
    yield reference
    if RUNS_STATES.match(name):
        mods = named.get("mods") or values[name == "state.sls_id":][:1]
        yield from states_named(mods[0] if isinstance(mods, list) and len(mods) == 1 else mods, named.get("saltenv"), line)
    yield from named_by(reference, named)


def named_by(outer: Reference, named: Document) -> Iterator[Reference]:
    """What a call names in its arguments."""
    if RUNS_COMMAND.match(outer.name):
        command = named.get("cmd") or next(iter(outer.values or ()), None)
        yield from (each._replace(guarded=max(each.guarded, outer.guarded)) for each in of_commands(command, getattr(command, "line", outer.line)))
    elif outer.kind + "/" + outer.name in NAMES_ANOTHER:
        kind, place, key, elsewhere = NAMES_ANOTHER[outer.kind + "/" + outer.name]
        values = [named[key]] if key in named else list(outer.values or ())[place:]
        result = "used" if elsewhere and outer.result == "rendered" else outer.result
        for name in (each for each in values[:1] if isinstance(each, str)):
            found = [Reference(kind, name + ".serialize")] if kind == "serializers" else call(
                kind, name, named.get("arg"), *values[1:2], named.get("kwarg"), strict=False, result=result)
            yield from (each._replace(line=each.line or outer.line, guarded=outer.guarded) for each in found)


def of_commands(script: Any, line: int = 0) -> Iterator[Reference]:
    """Salt's commands in a shell script, or in a command that stands at that line."""
    for command in commands_in(script) if isinstance(script, str) else ():
        kind = "runners" if command.program == "salt-run" else "modules"
        words = [word if re.fullmatch(r"[\w.,:=-]+", word) else COMPUTED for word in command.words]
        found = list(call(kind, command.function, words, strict=False, result="used" if command.is_read else "ignored"))
        # A state file counts only where nothing changes how it is found or rendered.
        if command.program != "salt-call" or re.search(r"--local|-c\b|--config|--file-root|pillar=|" + COMPUTED, " ".join([command.options, *words])):
            found = [each for each in found if each.kind != "sls"]
        if command.is_read and command.program == "salt-call" and command.function in ("config.get", "config.option") and words:
            found.append(Reference("pillar-text", "pillar", values=words[0].split(":")))
        if command.is_read and command.outputter:
            # Without "quiet", Salt only says more.
            found.append(Reference("output", command.outputter + ".output", guarded=Guard.SYSTEM if command.outputter == "quiet" else Guard.NONE))
        yield from (each._replace(line=line or command.line, in_command=True) for each in found)


def of_job(kind: str, job: Document) -> Iterator[Reference]:
    """An entry of a schedule."""
    for name in listed(job.get("function")):
        yield from call(kind, name, job.get("args") or job.get("job_args"), job.get("kwargs") or job.get("job_kwargs"), strict=False)


def of_slots(value: Any, depth: int = 0) -> Iterator[Reference]:
    if isinstance(value, str) and value.startswith("__slot__:salt:"):
        import salt.utils.args  # type: ignore[import]

        name, values, named = salt.utils.args.parse_function(value.split(":", 2)[2])
        if name:
            yield Reference("modules", name, getattr(value, "line", 0), list(named), values)
    elif isinstance(value, (dict, list)) and depth < 3:
        for item in value.values() if isinstance(value, dict) else value:
            yield from of_slots(item, depth + 1)


def of_calling_state(state: str, given: Document) -> Iterator[Reference]:
    name = given.get("name")
    if state in ("module.run", "module.wait", "module.watch"):
        functions = [key for key in given if "." in str(key)]
        for function in functions:
            yield from call("modules", function, given[function])
        if not functions:
            yield from call("modules", name, given, given.get("kwargs"), strict=False)
    elif state == "schedule.present":
        yield from of_job("modules", given)
        yield from (Reference("returners", "%s.returner" % each) for each in listed(given.get("returner")))
    elif state == "beacon.present":
        yield Reference("beacons", "%s.beacon" % given.get("beacon_module", name))
    elif state in ("salt.function", "loop.until_no_eval"):
        yield from call("modules", name, given.get("arg"), given.get("kwarg"), strict=False)
    elif state in ("salt.runner", "salt.wheel"):
        yield from call("runners" if state == "salt.runner" else "wheel", name, given.get("arg"), given, strict=False)
    elif state == "salt.parallel_runners" and isinstance(given.get("runners"), dict):
        for key, runner in given["runners"].items():
            settings = split_arguments(runner)[1]
            yield from call("runners", settings.get("name", key), settings.get("kwarg"), strict=False)
    elif state == "salt.state":
        yield from states_named(given.get("sls"), given.get("saltenv"), 0)
    elif state in ("cmd.run", "cmd.wait", "cmd.watch", "cron.present"):
        yield from of_commands(name, getattr(name, "line", 0))
    elif state == "file.managed" and isinstance(given.get("contents"), str) and SCRIPT.search("\n" + given["contents"]):
        yield from (each._replace(guarded=Guard.SYSTEM) for each in of_commands(given["contents"], getattr(given["contents"], "line", 0)))
    elif state == "file.serialize":
        yield Reference("serializers", "%s.serialize" % str(given.get("serializer") or given.get("formatter") or "yaml").lower())
    elif state == "test.check_pillar":
        yield Reference("pillar-type", state, values=listed(given.get("integer")) + listed(given.get("boolean")))


def of_state(state: str, given: Document) -> Iterator[Reference]:
    """A state of a highstate or an orchestration, or a reaction. `given` has its arguments."""
    line = getattr(state, "line", 0)
    prefix, _, function = state.partition(".")
    if prefix in REACTIONS and "." in function:
        lists = [given.get(key) for key in ("arg", "args", "kwarg")] + [given if prefix == "runner" else None]
        found = list(call(REACTIONS[prefix], function, *lists, strict=False))
    else:
        found = [Reference("states", state, line, list(map(str, given))), *of_calling_state(state, given), *of_slots(given)]
        for conditions in (given.get(key) for key in ("onlyif", "unless")):
            for each in conditions if isinstance(conditions, list) else [conditions]:
                found += call("modules", each.get("fun"), strict=False) if isinstance(each, dict) else of_commands(each, getattr(each, "line", 0))
    return (each._replace(line=each.line or line) for each in found)
