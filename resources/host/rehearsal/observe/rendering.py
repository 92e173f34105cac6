"""Watches Salt render one file, and finds all that makes it fail, and not only the first thing."""

import collections
import contextlib
import json
import os
import re
from typing import Any, Callable, Dict, Iterator, Optional, Set

from masking import MASK
from observation import FAILS, SANDBOX_ERRORS, LookUp, Problem, line_in, wrap
from reference_checks import Checks, Use
from references import COMPUTED, Document
from salt_catalog import text_of
from state_reading import JINJA, Reading


class Renderer:
    def __init__(self, checks: Checks, given: Document) -> None:
        import salt.utils.jinja  # type: ignore[import]

        self.checks, self.seen, self.given = checks, checks.seen, given
        self.is_first = "look_ups" not in given
        # What the installed Salt has asked for, and got, in each render that worked.
        self.look_ups: Document = given.setdefault("look_ups", {})
        self.results: Dict[str, str] = given.setdefault("results", {})
        self.files: Dict[str, str] = {}  # Of each SLS, by "environment:name".
        self.broken: Set[str] = set()
        self.has_borrowed = False
        wrap(salt.utils.jinja.SaltCacheLoader, "get_source", self.note_import)

    def note_import(self, original: Callable[..., Any], *words: Any) -> Any:
        found = original(*words)
        self.seen.paths.setdefault(self.seen.place_of(found[1]) or found[1], found[1])
        return found

    @contextlib.contextmanager
    def rendering(self, file: str, key: str, certain: bool = True, line: int = 0) -> Iterator[None]:
        """An error is noted, and then raised. `line` is for a template that stands inside a state file."""
        seen = self.seen
        outer = seen.rendered_file, seen.look_ups
        seen.refusals.settle(None)
        known = len(seen.problems)
        seen.rendered_file, seen.look_ups = file, []
        try:
            yield
            self.compare_look_ups(key, "differs")
            if self.is_first:
                self.look_ups[key] = sorted(set(seen.look_ups))
        except Exception as error:
            seen.refusals.settle((file, file, 0))
            self.failed(file, key, error, certain=certain)
            self.compare_look_ups(key, "breaks")
            raise
        finally:
            seen.refusals.settle((file, file, 0))
            seen.rendered_file, seen.look_ups = outer
            for name, problem in list(seen.problems.items())[known:] if line else ():
                seen.problems[name] = problem._replace(line=line) if problem.where == file else problem

    def add_missing(self, key: str, miss: LookUp, **more: Any) -> None:
        with self.seen.without_watching():
            found = self.checks.why_missing(miss.kind, miss.name)
        found.update(more, level=FAILS)
        self.seen.add(Problem(key, "", "", miss.file, line=miss.line)._replace(**found))

    def failed(self, file: str, key: str, error: object, cause: str = "render-failed", certain: bool = True) -> None:
        seen, text = self.seen, str(error)
        if not certain or key not in self.look_ups:
            seen.not_checked.setdefault(file, "broken")
        where, line = seen.position_of(error, file) if isinstance(error, BaseException) else (file, 0)
        misses = [each for each in seen.look_ups if not each.found and not each.only_asked and (
            "'%s'" % each.name in text or "'%s'" % each.name.split(".")[-1] in text or each.kind == "renderers")]
        if misses:
            return self.add_missing(key, misses[0], certain=certain)
        if SANDBOX_ERRORS.search(text) and file not in seen.refused:
            seen.refusals.read((file, where, line), text)
            seen.refuse((file, where, line), "")
        if file in seen.refused:
            return seen.add(Problem(key, "unseen", file, file, certain=False))
        for grain in filter(self.checks.is_lost_grain, re.findall(r"has no attribute '(\w+)'", text)):
            return seen.add(Problem(key, "plugin-missing", grain, where, detail="grains", line=line, hint=self.checks.grains_before[grain], certain=certain))
        # The line of an error in YAML is one of the rendered text.
        said = re.search(r"\bline (\d+)", text) if not line and not JINJA.search(text_of(seen.paths.get(file, ""))) else None
        argument = re.search(r"unexpected keyword argument '(\w+)'", text)
        calls = [each for each in seen.look_ups if each.found and (each.file, each.line) == (where, line) and "." in each.name]
        if argument and calls and argument.group(1) in text_of(seen.paths.get(where, "")):
            return seen.add(Problem(key, "argument-refused", calls[0].name, where, detail=argument.group(1), line=line, certain=certain))
        seen.add(Problem(key, cause, where, where, line=int(said.group(1)) if said else line, certain=certain))

    def compare_look_ups(self, key: str, effect: str) -> None:
        """The functions that the installed Salt has found for this render, and that this one lacks."""
        before = [LookUp(*each) for each in self.look_ups.get(key, ())]
        missed_now = {each.name for each in self.seen.look_ups if not each.found}
        asked = {each.name for each in before if each.only_asked}
        lost_modules = set()
        for each in (each for each in before if each.found and (effect == "breaks" or each.name in missed_now)):
            loader = self.checks.loaders.get(each.kind)
            with self.seen.without_watching():
                is_there = loader is None or (each.name in loader if "." in each.name else hasattr(loader, each.name))
            if not is_there and (each.name.split(".")[0], each.file) not in lost_modules:
                lost_modules.add((each.name, each.file))
                self.add_missing("use %s %s" % (each.name, each.file), each, effect="differs" if each.name in asked else effect)

    def read(self, file: str) -> Any:
        """For a file that did not render, or not truly: what it names may still be gone."""
        try:
            reading = Reading(text_of(self.seen.paths.get(file, ""))[1:])
            if file in self.files.values():
                reading.read_states()
        except Exception:  # noqa: BLE001 - it is listed as not checked
            return None
        for reference in reading.references:
            self.checks.check(reference, Use(file, "warning", False))
        return reading

    def check_masks(self, file: str, key: str, text: str) -> None:
        if MASK in text:
            self.seen.add(Problem("mask " + key, "pillar-masked", file, file, certain=False,
                                  line=line_in(self.seen.paths.get(file, ""), r"pillar")))

    def compile_template(self, original: Callable[..., Any], path: Any, *words: Any, **named: Any) -> Any:
        """Wraps Salt's renderer for a state file. If that fails, it returns what parsing found, so that one error hides no others."""
        file = self.seen.place_of(str(path)) or os.path.basename(str(path))
        self.seen.paths[file] = str(path)
        is_sls = len(words) > 5
        if is_sls:
            self.files["%s:%s" % words[4:6]] = file
        key = "render " + file
        try:
            with self.rendering(file, key):
                result = original(path, *words, **named)
        except Exception:
            return self.substitute_for(file, is_sls)
        with contextlib.suppress(TypeError, ValueError):  # A key that JSON cannot hold.
            text = json.dumps(result, default=str)
            self.check_masks(file, key, text)
            if self.is_first:
                self.results[file] = text
        if file in self.seen.refused:
            self.read(file)
        return result

    def substitute_for(self, file: str, is_sls: bool) -> Optional[Document]:
        if file in self.results and not self.is_first:
            self.has_borrowed = True
            borrowed: Document = json.loads(self.results[file], object_pairs_hook=collections.OrderedDict)
            return borrowed
        self.broken.add(file)
        reading = self.read(file) if is_sls else None
        includes = [str(name) for name in reading.includes if name.line not in reading.conditional and COMPUTED not in name] if reading else []
        return {"include": includes} if includes else {}

    def compile_pillar(self, original: Callable[..., Any], path: Any, *words: Any, **named: Any) -> Any:
        file = self.seen.place_of(str(path)) or os.path.basename(str(path))
        self.seen.paths[file] = str(path)
        with self.rendering(file, "render " + file):
            return original(path, *words, **named)
