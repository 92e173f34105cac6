"""Checks all of a master's states, pillar and custom modules against one version of Salt."""

import contextlib
import functools
import glob
import os
import re
from typing import Dict, Iterator, List, Set, Tuple

import references
import yaml  # type: ignore[import]
from configured_plugins import Plugins
from estate_files import CUSTOM_MODULE, Estate, place_in
from observation import digest, line_in
from python_reading import read_module
from reference_checks import Checks, Use
from references import COMPUTED, Document, Reference, listed
from salt_catalog import names_of, text_of


def reactor_files(estate: Estate, setting: object) -> Iterator[str]:
    if isinstance(setting, str):
        setting = yaml.safe_load(text_of(setting))
    for name in (name for entry in listed(setting) if isinstance(entry, dict) for names in entry.values() for name in listed(names)):
        path, _, environment = str(name).replace("salt://", "").partition("?saltenv=")
        if str(name).startswith("salt://"):
            yield from estate.matching([place_in(environment or "base", path)])
            continue
        places = {os.path.realpath(path): place for place, path in estate.paths.items()}
        for found in glob.glob(path):
            estate.paths.setdefault(places.get(os.path.realpath(found), found), found)
            yield places.get(os.path.realpath(found), found)


def set_up_to_run(estate: Estate, plugins: Plugins) -> Iterator[Tuple[str, str]]:
    """The files that the master runs by itself, each with the place of that setting."""
    for place in reactor_files(estate, plugins.opts.get("reactor")):
        estate.read(place, has_states=True)
        yield place, plugins.file_with("reactor")
    for _, job, where in plugins.configured("schedule"):
        for reference in references.of_job("runners", job) if job.get("enabled", True) else ():
            if reference.kind == "sls":
                yield from ((place, where) for place in estate.named_by("", reference))
            elif reference.kind == "modules":
                plugins.checks.check(reference._replace(line=line_in(where, reference.name)), Use(where, certain=False))


def reached_from(estate: Estate, starts: List[Tuple[str, str]], past_guards: bool) -> Dict[str, str]:
    reached: Dict[str, str] = {}
    while starts:
        place, by = starts.pop()
        if place not in reached:
            reached[place] = by
            for reference in estate.read(place):
                if reference.kind in ("sls", "template") and (past_guards or not reference.guarded):
                    starts += [(other, by) for other in estate.named_by(place, reference)]
    return reached


def line_of(path: str, reference: Reference, argument: str) -> int:
    return line_in(path, r"\A(.*\n){%d}" % reference.line, r"\b%s *[:=]" % re.escape(argument)) if argument else reference.line


def check_modules(checks: Checks, modules: Dict[str, str], estate: Estate, in_highstates: Set[str]) -> None:
    """Any function can be run by hand. A function that only templates call gets its pillar unmasked."""
    used = {(each.name, each.result == "rendered") for found in estate.references.values() for each in found}
    for place, kind in modules.items():
        path = estate.paths[place]
        functions = [""]
        with contextlib.suppress(SyntaxError, ValueError):
            module = read_module(path, kind)
            functions += module.definitions
            if any(each.name == COMPUTED for each in module.references(*functions)):
                checks.seen.not_checked[place] = "computed-name"
        for function in (name for name in functions if not name.startswith("_") or name == "__virtual__"):
            names = ["%s.%s" % (name, function) for name in names_of(path)]
            # Salt does not mask pillar while it renders states or pillar.
            unmasked = kind in ("renderers", "pillar", "utils") or (any((name, True) in used for name in names) and not any((name, False) in used for name in names))
            checks.follow(kind, path, [function], Use(place, "note" if in_highstates & names_of(path) else "warning"), unmasked)


def check_estate(plugins: Plugins, given: Document, pillars: List[Document]) -> str:
    """Gives a digest of the files' names."""
    seen = plugins.seen
    rendered = set(seen.paths)
    estate = Estate(seen.opts, given)
    checks = Checks(seen, given)
    checks.pillars = pillars
    modules = {place: found.group(1) for place, found in ((place, CUSTOM_MODULE.match(place)) for place in estate.paths) if found}
    for place, kind in modules.items():
        seen.places[estate.paths[place]] = place
        checks.catalog.added.setdefault(kind, []).append(estate.paths[place])
    estate.read_all()
    run_by = reached_from(estate, list(set_up_to_run(estate, plugins)), past_guards=False)
    # The hosts that have these render them, and know better which branch they take.
    in_highstates = reached_from(estate, [(place, "") for place in estate.references if estate.is_top(place)], past_guards=True)
    for place, found in estate.references.items():
        effect = "breaks" if place in run_by else "note" if place in in_highstates or place in rendered else "warning"
        for reference in found:
            checks.check(reference, Use(place, effect, False, run_by.get(place, ""), functools.partial(line_of, estate.paths[place])))
    for place, reference in estate.commands:
        checks.check(reference, Use(place, "warning", False))
        seen.paths[place] = estate.paths[place]
    check_modules(checks, modules, estate, {each.name.split(".")[0] for place in in_highstates for each in estate.references[place]})
    seen.paths.update({place: estate.paths[place] for place in (*estate.references, *modules)})
    seen.not_checked.update({place: why for place, why in estate.not_checked.items() if why == "unreadable" or place not in rendered})
    return digest(sorted(estate.references))
