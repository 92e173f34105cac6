"""Finds every file of a master's file server and pillar, and reads what each asks for."""

import contextlib
import fnmatch
import glob
import os
import posixpath
import re
from typing import Dict, Iterator, List, Optional, Tuple

from observation import MOST_BYTES
from python_reading import read_module
from references import COMPUTED, Document, Reference, of_commands
from salt_catalog import text_of
from shell_reading import SCRIPT
from state_reading import IN_PYTHON, JINJA, READABLE, Reading, renderers_of

CUSTOM_MODULE = re.compile(r"(?:[^/:]+:)?_([a-z_]+)/(.+)\.py\Z")
TEMPLATE_NAME = re.compile(r"\.(jinja2?|j2|tmpl|tpl|template)\Z")
CALLS_SALT = re.compile(r"\{[{%][^}]*\bsalt\s*[\[.]")


def place_in(environment: str, path: str) -> str:
    return path if environment == "base" else "%s:%s" % (environment, path)


def split_place(place: str) -> Tuple[str, str]:
    found = re.match(r"([^/:]+):(.*)", place, re.S)
    return (found.group(1), found.group(2)) if found else ("base", place)


def served_files(opts: Document) -> Iterator[Tuple[str, str]]:
    """Each file's place, and its path on this host."""
    import salt.fileserver  # type: ignore[import]

    server = salt.fileserver.Fileserver({**opts, "fileserver_list_cache_time": 0})
    for environment in server.envs():
        for file in server.file_list({"saltenv": environment}):
            yield place_in(environment, file), server.find_file(file, environment).get("path", "")


def pillar_files(opts: Document) -> Iterator[str]:
    roots = [root for roots in opts["pillar_roots"].values() for pattern in roots for root in glob.glob(pattern.replace("__env__", "*"))]
    for root in roots + [os.path.join(opts["cachedir"], "git_pillar")]:
        for folder, folders, files in os.walk(root, followlinks=True):
            folders[:] = [name for name in folders if name != ".git" and not os.path.realpath(folder).startswith(os.path.realpath(os.path.join(folder, name)))]
            yield from (os.path.join(folder, name) for name in files)


def of_script(path: str, text: str) -> Iterator[Reference]:
    yield from of_commands(text)
    if re.match(r"\n#!.*python", text) and re.search(r"\n *(import|from) .*\bsalt\b", text):
        with contextlib.suppress(SyntaxError, ValueError):
            module = read_module(path, "modules")
            # It may run on another Python than Salt's.
            yield from (each for each in module.references(*module.definitions) if each.kind != "python" or each.name.startswith("salt."))


class Estate:
    def __init__(self, opts: Document, given: Document) -> None:
        """Only the installed Salt lists and reads; the target gets the result."""
        self.opts = opts
        self.is_first = "estate" not in given
        kept = given.setdefault("estate", {})
        if self.is_first:
            pillar = sorted(pillar_files(opts))
            kept.update(paths={**{path: path for path in pillar}, **dict(served_files(opts))}, pillar=pillar, references={}, commands=[], not_checked={})
        self.paths: Dict[str, str] = kept["paths"]
        self.pillar = set(kept["pillar"])
        self.references: Dict[str, List[Reference]] = kept["references"]
        self.commands: List[Tuple[str, Reference]] = kept["commands"]  # What scripts ask of Salt.
        self.commands[:] = [(place, Reference(*each)) for place, each in self.commands]
        self.not_checked: Dict[str, str] = kept["not_checked"]
        for place, found in self.references.items():
            self.references[place] = [Reference(*each) for each in found]
        self.found: Dict[Tuple[str, ...], List[str]] = {}
        self.by_name: Dict[str, List[str]] = {}
        for place in self.paths:
            self.by_name.setdefault(posixpath.basename(split_place(place)[1]), []).append(place)

    def is_top(self, place: str) -> bool:
        return split_place(place)[1] == str(self.opts["state_top"]).replace("salt://", "")

    def read_all(self) -> None:
        for place, path in list(self.paths.items()) if self.is_first else ():
            is_other = not place.endswith(".sls") and not CUSTOM_MODULE.match(place) and os.path.isfile(path) and os.path.getsize(path) <= MOST_BYTES
            text = text_of.__wrapped__(path) if is_other else ""
            if place.endswith(".sls") or TEMPLATE_NAME.search(place) or CALLS_SALT.search(text):
                self.read(place)
            if SCRIPT.search(text):
                self.commands += [(place, each) for each in of_script(path, text)]

    def read(self, place: str, has_states: bool = False, engine: str = "jinja") -> List[Reference]:
        if place not in self.references:
            self.references[place] = []
            try:
                self.parse(place, has_states or place.endswith(".sls"), engine)
            except Exception:  # noqa: BLE001 - each parser has errors of its own
                self.not_checked[place] = "unreadable"
            for reference in list(self.references[place]):
                for template in self.named_by(place, reference) if reference.kind == "template" else ():
                    self.read(template, engine=str((reference.values or ["jinja"])[0]).replace(COMPUTED, "jinja"))
        return self.references[place]

    def parse(self, place: str, is_sls: bool, engine: str) -> None:
        path, found = self.paths[place], self.references[place]
        if os.path.getsize(path) > MOST_BYTES:
            self.not_checked[place] = "too-large"
            return
        if not os.access(path, os.R_OK):
            raise PermissionError(path)
        source = text_of(path)[1:]
        if "\0" in source:
            return
        renderers = renderers_of(source, self.opts["renderer"]) if is_sls else [engine]
        found += [Reference("renderers", name + ".render", 1) for name in renderers]
        if IN_PYTHON.intersection(renderers[:1]):
            module = read_module(path, "modules")
            named = [*module.references(*module.definitions), *(module.objects_named() if renderers[0] == "pyobjects" else ())]
            # Salt unmasks pillar for a pillar file in Python, and not for such a state file.
            found += [each._replace(result="rendered") for each in named] if place in self.pillar else [*named, *module.states_named()]
            self.not_checked.update({place: "python"} if is_sls and place not in self.pillar else {})
            return
        if not READABLE.issuperset(renderers):
            self.not_checked[place] = "renderer"
            return
        reading = Reading(source, "jinja" in renderers)
        if self.is_top(place):
            reading.read_top()
        elif is_sls and place not in self.pillar:
            reading.read_states()
        if reading.computes_names() and not (is_sls and JINJA.search(source) and reading.render_alone(lambda name: self.source_of(place, name))):
            self.not_checked[place] = "computed-name"
        elif reading.unreadable:
            self.not_checked[place] = "unreadable"
        found += reading.references

    def source_of(self, place: str, name: str) -> Optional[str]:
        found = self.named_by(place, Reference("template", name))
        return text_of(self.paths[found[0]])[1:] if len(found) == 1 else None

    def named_by(self, place: str, reference: Reference) -> List[str]:
        """The files that an include, an import, a source or a call may mean."""
        environment, path = split_place(place)
        key = (environment, posixpath.dirname(path), *reference[:2])
        if key not in self.found:
            self.found[key] = (self.state_files if reference.kind == "sls" else self.templates)(environment, path, reference.name)
        return self.found[key]

    def matching(self, patterns: List[str]) -> List[str]:
        exact = [pattern for pattern in patterns if pattern in self.paths]
        if exact or not any("*" in pattern for pattern in patterns):
            return exact[:1]
        return [place for pattern in patterns for place in fnmatch.filter(self.by_name.get(posixpath.basename(pattern), self.paths), pattern)]

    def state_files(self, environment: str, path: str, name: str) -> List[str]:
        named_environment, _, name = name.partition(":")
        folder = posixpath.dirname(path)
        # A formula calls its own top folder by a variable.
        name = re.sub(r"\A%s(?=\.)" % COMPUTED, path.split("/")[0].replace("\\", ""), name)
        dots = len(name) - len(name.lstrip("."))
        file = posixpath.normpath(posixpath.join(folder if dots else "", *[".."] * (dots - 1), *name[dots:].split(".")))
        if COMPUTED in file:
            return []
        environment = named_environment if named_environment and COMPUTED not in named_environment else environment
        return self.matching([place_in(environment, file + ending) for ending in (".sls", "/init.sls")])

    def templates(self, environment: str, path: str, name: str) -> List[str]:
        name, _, query = name.replace("salt://", "").partition("?saltenv=")
        if name.startswith("."):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        name = re.sub(r"\A%s(?=/)" % COMPUTED, path.split("/")[0].replace("\\", ""), name)
        if COMPUTED in posixpath.basename(name) or not name:
            return []
        place = place_in(query or environment, name.replace(COMPUTED, "*").rstrip("/"))
        is_folder = posixpath.basename(place) not in self.by_name and "." not in posixpath.basename(place)
        return self.matching([place + "/*" if is_folder else place])
