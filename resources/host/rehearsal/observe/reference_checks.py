"""Checks that one version of Salt has the functions and modules that states and custom modules use."""

import difflib
import functools
import os
import re
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

import masking
from observation import FAILS, NAME, UNLOADABLE, Observation, Problem
from python_reading import is_shadowed, lacking_part, read_module
from references import COMPUTED, FUNCTION, Document, Guard, Reference
from salt_catalog import Catalog, Function, body_of, module_name, text_of
from state_reading import has_filter

CAUSES = {"states": "state", "modules": "function"}


class Use(NamedTuple):
    """Where something is asked for, and what follows if only the target lacks it."""

    file: str
    effect: str = "breaks"
    certain: bool = True  # It was rendered on this host, and not only read.
    run_by: str = ""
    line_of: Callable[[Reference, str], int] = lambda reference, argument: reference.line


def catalog_of(opts: Document) -> Catalog:
    import salt.loader  # type: ignore[import]

    def folders_of(kind: str) -> List[str]:
        try:
            return list(salt.loader._module_dirs(opts, kind, kind[:-1] if kind in ("modules", "runners", "returners") else kind))
        except RuntimeError:  # This version has no such kind.
            return []

    return Catalog(folders_of)


@functools.lru_cache(None)
def needs_of_state(file: str) -> List[str]:
    """A state module loads only if one of these functions is there."""
    return re.findall(r"['\"](\w+\.\w+)['\"]\s+(?:not )?in __salt__", body_of(file, "__virtual__"))


def new_name(argument: str, before: List[str], now: List[str]) -> str:
    added, dropped = [name for name in now if name not in before], [name for name in before if name not in now]
    if argument not in dropped:
        return ""
    in_its_place = len(added) == len(dropped) == 1 and before.index(argument) == now.index(added[0])
    return added[0] if in_its_place else next(iter(difflib.get_close_matches(argument, added, 1)), "")


class Checks:
    def __init__(self, seen: Observation, given: Document, pillar: Optional[Document] = None) -> None:
        """With no `loaders`, as for the estate's files on a master, only Salt's files are asked."""
        self.seen, self.pillar = seen, pillar
        self.pillars = [] if pillar is None else [pillar]  # Of all minions for which this is checked.
        self.catalog = catalog_of(seen.opts)
        self.loaders: Dict[str, Any] = {}
        self.loaded: Dict[str, Function] = {}
        self.followed: Set[Tuple[Any, ...]] = set()
        self.parameters: Dict[str, List[str]] = given.setdefault("parameters", {})  # The installed Salt's.
        self.grains_before: Dict[str, str] = given.setdefault("grain_modules", self.catalog.grains())

    def add(self, use: Use, key: str, cause: str, subject: str, at: int, **more: Any) -> None:
        key = "%s %s" % (key, use.file) + ("" if use.certain else "#" + use.effect)
        self.seen.add(Problem(key, cause, subject, use.file, line=at, run_by=use.run_by, effect=use.effect, certain=use.certain)._replace(**more))

    def why_missing(self, kind: str, name: str, cause: str = "") -> Document:
        """For a function, or a whole module, that is not loaded: the fields of a Problem."""
        cause = cause or CAUSES.get(kind, "plugin")
        module = name.split(".")[0]
        files = self.catalog.files(kind, module)
        for place in filter(None, map(self.seen.place_of, files)):
            if place in self.seen.import_errors:
                missing, line = self.seen.import_errors[place]
                return {"id": "module-broken", "what": module, "where": place, "level": UNLOADABLE, "detail": missing, "line": line}
        is_there = self.catalog.find(kind, name) if "." in name else files
        detail = "function" if files and not is_there else kind if cause == "plugin" else ""
        return {"id": cause + ("-unloadable" if is_there else "-missing"), "what": module if detail == kind else name,
                "level": UNLOADABLE if is_there else FAILS, "detail": detail}

    def load(self, kind: str, name: str) -> Optional[Function]:
        import salt.utils.args  # type: ignore[import]

        if kind + name not in self.loaded and name in self.loaders.get(kind, ()):
            function = self.loaders[kind][name]
            wanted = salt.utils.args.get_function_argspec(function)
            inner = self.loaders[kind]._dict[name]
            while hasattr(inner, "__wrapped__"):
                inner = inner.__wrapped__
            code = getattr(inner, "__code__", None)
            self.loaded[kind + name] = Function(code.co_filename if code else "", code.co_name if code else "", wanted.args,
                                                wanted.args[:len(wanted.args) - len(wanted.defaults or ())], bool(wanted.keywords))
        return self.loaded.get(kind + name)

    def check(self, reference: Reference, use: Use) -> None:
        kind, name = reference.kind, reference.name
        if kind == "python" and reference.guarded and is_shadowed(name):
            reference = reference._replace(guarded=Guard.NONE)
        if reference.in_command:
            use = use._replace(certain=False)
        if reference.guarded and use.effect != "note":
            use = use._replace(effect="note" if reference.guarded == Guard.PRESENCE else "warning")
        if COMPUTED in name or kind in ("sls", "template"):
            return
        if kind == "python":
            lacking = None if reference.guarded else lacking_part(name)
            if lacking:
                self.add(use, "import " + name, "module-broken", module_name(use.file), reference.line, detail=lacking, level=UNLOADABLE)
        elif kind == "filters":
            self.check_filter(reference, use)
        elif kind == "grains":
            if self.is_lost_grain(name):
                self.add(use, "grain " + name, "plugin-missing", name, reference.line, detail=kind, hint=self.grains_before[name])
        elif kind in ("pillar-text", "pillar-type"):
            if masking.is_masked_as_text(reference, self.pillars) if kind == "pillar-text" else masking.sees_mask_for_type(
                    reference, self.catalog.find("states", name), self.pillars):
                self.add(use, "mask " + name, "pillar-masked", name, use.line_of(reference, ""), detail=kind[len("pillar-"):], certain=False)
        elif FUNCTION.match(name):
            self.check_function(reference, use)

    def is_lost_grain(self, name: str) -> bool:
        return name in self.grains_before and not self.catalog.files("grains", self.grains_before[name]) and name not in self.catalog.grains()

    def check_filter(self, reference: Reference, use: Use) -> None:
        name = reference.name
        if not has_filter(name):
            self.add(use, "filter " + name, "render-failed", use.file, reference.line)
        elif name in ("regex_match", "regex_search") and reference.values and not re.search(r"\(|" + COMPUTED, reference.values[0]):
            import salt.utils.jinja  # type: ignore[import]

            if getattr(salt.utils.jinja, name)("a", "a"):
                self.add(use, "filter " + name, "filter-differs", name, reference.line, effect="differs" if use.effect == "breaks" else use.effect)

    def check_function(self, reference: Reference, use: Use) -> None:
        kind, name = reference.kind, reference.name
        loaded = self.load(kind, name) if use.certain else None
        functions = [loaded] if loaded else self.catalog.find(kind, name)
        needs = needs_of_state(functions[0].file) if kind == "states" and len(functions) == 1 and not loaded else []
        if needs and not any(self.catalog.find("modules", need) for need in needs):
            self.add(use, "use " + needs[0], "", "", use.line_of(reference, ""), certain=False, **self.why_missing("modules", needs[0]))
        elif not functions or (use.certain and kind in self.loaders and not loaded):
            self.add_missing(reference, use)
        if functions and reference.named is not None:
            self.check_arguments(reference, functions, use._replace(certain=use.certain and bool(loaded)), use.certain)
        for function in functions:
            if self.seen.place_of(function.file):
                self.follow(kind, function.file, [function.name, "mod_watch", "mod_init"], use, reference.result == "rendered")
            elif masking.gives_mask(reference, function, self.pillar):
                self.add(use, "mask " + name, "pillar-masked", name, use.line_of(reference, ""), certain=False)

    def add_missing(self, reference: Reference, use: Use) -> None:
        found = self.why_missing(reference.kind, reference.name)
        self.add(use, "use " + reference.name, "", "", use.line_of(reference, ""), **found)

    def check_arguments(self, reference: Reference, functions: List[Function], use: Use, keyed_as_certain: bool) -> None:
        import salt.state  # type: ignore[import]

        name, now = reference.name, [each for function in functions for each in function.parameters]
        before = self.parameters.setdefault(reference.kind + "/" + name, now)
        named = [each for each in reference.named or () if NAME.match(each) and not each.startswith("__")]
        if reference.kind == "states":
            named = [each for each in named if each in now or each not in salt.state.STATE_INTERNAL_KEYWORDS]

        def add(cause: str, argument: str, **more: Any) -> None:
            self.add(use._replace(certain=keyed_as_certain), "argument %s %s" % (name, argument), cause, name,
                     use.line_of(reference, argument), detail=argument, certain=use.certain, **more)

        for argument in (each for each in named if each not in now):
            if not any(function.takes_any for function in functions):
                add("argument-refused", argument, hint=new_name(argument, before, now))
            elif argument in before and not any(argument in text_of(function.file) for function in functions):
                add("argument-ignored", argument, hint=new_name(argument, before, now), effect="differs" if use.effect == "breaks" else use.effect)
        if reference.kind == "states" and COMPUTED not in str(reference.named):
            renamed = [new_name(each, before, now) for each in named]
            for argument in set.intersection(*(set(function.required) for function in functions)) - {"name", *named, *renamed}:
                add("argument-needed", argument)

    def references_of(self, kind: str, path: str, functions: List[str], use: Use) -> Iterator[Reference]:
        try:
            yield from read_module(path, kind).references(*functions)
        except (SyntaxError, ValueError) as error:
            self.add(use, "syntax", "module-broken", module_name(path), getattr(error, "lineno", 0) or 0, detail="SyntaxError", level=UNLOADABLE)

    def follow(self, kind: str, path: str, functions: List[str], caller: Use, in_template: bool = False) -> None:
        """Into a custom module, for what it would ask for when it runs."""
        place = str(self.seen.place_of(path))
        use = Use(place, caller.effect, False, caller.run_by)
        key = (path, *functions, use.effect, in_template)
        # A module that fails on import has been named with its cause.
        if key in self.followed or place in self.seen.import_errors or not os.path.isfile(path):
            return
        self.followed.add(key)
        self.seen.paths.setdefault(place, path)
        for reference in self.references_of(kind, path, functions, use):
            self.check(reference._replace(result="rendered") if in_template else reference, use)
