"""Compares what the two versions of Salt have found on a host, and lists the causes."""

from typing import Dict, Iterable, Iterator, List, NamedTuple, Tuple

from observation import FAILS, UNSEEN, Problem
from references import Document

WORST_FIRST = ("breaks", "unknown", "foreseen", "before", "differs", "warning", "note")


class Cause(NamedTuple):
    effect: str
    id: str
    what: str = ""
    where: str = ""
    detail: str = ""
    line: int = 0
    hint: str = ""
    run_by: str = ""


def problems_in(look: Document) -> List[Problem]:
    return [Problem(**each) for each in look["problems"]]


def cause_of(effect: str, problem: Problem) -> Cause:
    return Cause(effect, problem.id, problem.what, problem.where, problem.detail, problem.line, problem.hint, problem.run_by)


def judge(before: List[Problem], after: List[Problem]) -> Iterator[Cause]:
    levels = {problem.key: problem.level for problem in before}
    # A file that did not render has not shown what it uses.
    hidden = {key[len("render "):] for key in levels if key.startswith("render ")}
    for problem in before + after:
        if problem.id == "sandboxed":
            yield cause_of("unknown", problem)
    for problem in before:
        if problem.level == FAILS and problem.certain and problem.id != "sandboxed":
            yield cause_of("before", problem)
    worse = [problem for problem in after if problem.level > levels.get(problem.key, 0) and problem.id not in ("sandboxed", UNSEEN)]
    in_use = {problem.where for problem in worse if not problem.key.startswith("unused ")}
    for problem in worse:
        if problem.key.startswith("unused "):
            if problem.where not in in_use:
                yield cause_of("note", problem)
        elif problem.effect != "breaks" or not (problem.where in hidden or problem.key.partition("#")[0][len("render "):] in hidden):
            yield cause_of(problem.effect, problem)


def distinct(causes: Iterable[Cause]) -> List[Cause]:
    """Each thing in each file, the worst first. Its further lines come last, where a limit cuts them first."""
    found: Dict[object, Cause] = {}
    further: Dict[Cause, None] = {}
    for cause in sorted(causes, key=lambda cause: WORST_FIRST.index(cause.effect)):
        first = found.setdefault((cause.effect == "before", *cause[1:5]), cause)
        if cause.effect == first.effect and cause.line not in (0, first.line):
            further[first._replace(line=cause.line)] = None
    return [*found.values(), *further]


def differences(first: Document, target: Document, second: Document) -> Iterator[Tuple[str, bool]]:
    """The labels whose digests differ where two looks by the installed Salt agree, and whether they are gone."""
    for label in sorted({*first, *target}):
        one, new, other = (digests.get(label, {}) for digests in (first, target, second))
        changed = any(new.get(path) not in (value, UNSEEN) for path, value in one.items() if other.get(path) == value != UNSEEN)
        if changed or (one.keys() == other.keys() and new.keys() != one.keys()):
            yield label, not new
