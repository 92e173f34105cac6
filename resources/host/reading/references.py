"""What a state, a template or a custom module asks of Salt and of Python."""

import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

Document = Dict[str, Any]

# Stands for the value of an expression that was read and not rendered.
COMPUTED = "__computed__"
FUNCTION = re.compile(r"[A-Za-z_][\w-]*\.\w+\Z")
RUNS_STATES = re.compile(r"state\.(apply_?|sls|sls_id|test|orch|orchestrate)\Z")
REACTIONS = {"local": "modules", "cmd": "modules", "caller": "modules", "runner": "runners", "wheel": "wheel"}


class Reference(NamedTuple):
    kind: str  # A folder of Salt's tree, such as "states"; or "python", "filters", "sls" or "template".
    name: str
    line: int = 0
    named: Optional[Sequence[str]] = None  # The names of its arguments, where they are known.
    values: Optional[Sequence[Any]] = None  # The arguments with no name, where they are known.
    result: str = "used"  # Or "ignored", or "rendered" in a template, where pillar is not masked.
    guarded: bool = False  # The file asks first whether it is there, or which system this is.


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
    yield Reference(kind, name, line, list(map(str, named)) if strict else None, values, result)
    if RUNS_STATES.match(name):
        mods = named.get("mods") or values[name == "state.sls_id":][:1]
        yield from states_named(mods[0] if isinstance(mods, list) and len(mods) == 1 else mods, named.get("saltenv"), line)
    elif kind == "runners" and name in ("salt.cmd", "salt.execute"):
        yield from call("modules", named.get("fun") or next(iter(values[name == "salt.execute":]), None), named.get("arg"))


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


def of_state(state: str, given: Document) -> Iterator[Reference]:
    """A state of a highstate or an orchestration, or a reaction. `given` has its arguments."""
    line = getattr(state, "line", 0)
    prefix, _, function = state.partition(".")
    if prefix in REACTIONS and "." in function:
        lists = [given.get(key) for key in ("arg", "args", "kwarg")] + [given if prefix == "runner" else None]
        found = list(call(REACTIONS[prefix], function, *lists, strict=False))
    else:
        found = [Reference("states", state, line, list(map(str, given))), *of_calling_state(state, given), *of_slots(given)]
        for condition in (each for key in ("onlyif", "unless") for each in listed(given.get(key)) if isinstance(each, dict)):
            found += call("modules", condition.get("fun"), strict=False)
    return (each._replace(line=each.line or line) for each in found)
