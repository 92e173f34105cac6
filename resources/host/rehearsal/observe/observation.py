"""What one version of Salt makes of this host: the things that it lacks or fails at, and digests of the rest.

A problem holds only names and places. An error's text can quote a secret, so it is read here and dropped.
"""

import contextlib
import hashlib
import inspect
import os
import re
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from references import Document
from salt_catalog import text_of
from sandbox_helper import Helper
from sandbox_refusals import Refusals, Site

# How bad a problem is. A module may be unloadable only until a state has installed its program.
UNLOADABLE, FAILS = 1, 2
# Stands for a result that the sandbox has made unavailable. It compares as equal to any other.
UNSEEN = "unseen"
NAME = re.compile(r"[A-Za-z_][\w-]*(\.\w+)*\Z")
RELEASES = re.compile(r"\b30[0-2]\d(rc\d+)?([.,] ?\d+)*\b|(?<=python)3\.\d+|(?<=extras-)3\.\d+")
SANDBOX_ERRORS = re.compile(r"Read-only file system|Operation not permitted|Failed to connect to .*bus|"
                            r"System has not been booted|through socket|the rehearsal's sandbox")
KINDS = {"module": "modules", "render": "renderers", "runner": "runners", "returner": "returners"}
# The frames between a template and the loader that it asks.
PLUMBING = re.compile(r"/salt/(loader|utils/(lazy|templates))|/jinja2/|_collections_abc|/observation\.py")
MOST_BYTES = 1 << 20


class Problem(NamedTuple):
    key: str  # Problems with the same key under two versions are the same problem.
    id: str
    what: str
    where: str
    level: int = FAILS
    detail: str = ""
    line: int = 0
    hint: str = ""
    run_by: str = ""
    effect: str = "breaks"  # If only the target has it.
    certain: bool = True  # If not, it is no news that the installed Salt has it.


class LookUp(NamedTuple):
    """The estate's code has asked one of Salt's loaders for a function."""

    kind: str
    name: str
    file: str
    line: int
    only_asked: bool
    found: bool


def wrap(owner: Any, name: str, around: Callable[..., Any]) -> None:
    """From now on, calls of that function go to `around`, with the function as the first argument."""
    original = getattr(owner, name)
    setattr(owner, name, lambda *words, **named: around(original, *words, **named))


def digest(value: object) -> str:
    text = value.decode("utf-8", "replace") if isinstance(value, bytes) else str(value)
    return hashlib.sha256(RELEASES.sub("", text).encode("utf-8", "replace")).hexdigest()[:16]


def leaves(value: object, path: str) -> Iterator[Tuple[str, str]]:
    """A list that was built from a set has another order on each Python, so plain items count in any order."""
    if isinstance(value, dict) and value:
        for key, item in dict.items(value):
            yield from leaves(item, "%s/%s" % (path, key))
    elif isinstance(value, (list, tuple, set)):
        items = list(list.__iter__(value)) if isinstance(value, list) else list(value)
        plain = [digest(item) for item in items if not isinstance(item, (dict, list, tuple))]
        is_release = bool(items) and isinstance(items[0], int) and bool(RELEASES.fullmatch(str(items[0])))
        yield digest(path), "" if is_release else digest(sorted(plain))
        for index, item in enumerate(item for item in items if isinstance(item, (dict, list, tuple))):
            yield from leaves(item, "%s/%d" % (path, index))
    else:
        yield digest(path), digest({} if isinstance(value, dict) else value)


def line_in(path: str, *patterns: str) -> int:
    """Each pattern is looked for from where the one before it was found."""
    text, start = text_of(path), 0
    for pattern in patterns:
        found = re.compile(pattern, re.M).search(text, start)
        start = found.end() if found else start
    return text.count("\n", 0, start)


class Observation:
    def __init__(self, opts: Document, helper: Helper) -> None:
        import salt.loader  # type: ignore[import]

        self.opts = opts
        self.problems: Dict[Tuple[object, ...], Problem] = {}
        self.digests: Dict[str, Dict[str, str]] = {}
        self.paths: Dict[str, str] = {}  # Where this host has each of the estate's files that were looked at.
        self.not_checked: Dict[str, str] = {}
        self.look_ups: List[LookUp] = []
        self.import_errors: Dict[str, Tuple[str, int]] = {}  # Of custom modules, by their place.
        self.rendered_file = self.run_by = ""
        self.refused: Set[str] = set()
        self.unwatched = 0
        self.places: Dict[str, Optional[str]] = {}
        self.refusals = Refusals(helper, self.site, self.refuse)
        wrap(salt.loader.LazyLoader, "__getitem__", self.look_up)
        wrap(salt.loader.LazyLoader, "__getattr__", self.look_up)
        wrap(salt.loader.LazyLoader, "_load_module", self.load_module)
        wrap(salt.loader.LazyLoader, "_iter_files", files_that_may_have)

    def place_of(self, path: str) -> Optional[str]:
        """A file of the estate's, by the path that the file server knows it by."""
        if path not in self.places:
            self.places[path] = self.find_place(path)
        return self.places[path]

    def find_place(self, path: str) -> Optional[str]:
        served = re.match(re.escape(os.path.join(self.opts["cachedir"], "files")) + "/([^/]+)/(.+)", path)
        if served:
            return served.group(2) if served.group(1) == "base" else "%s:%s" % served.groups()
        custom = os.path.join(self.opts["extension_modules"], "")
        if path.startswith(custom):
            return "_" + path[len(custom):]
        roots = [root for roots in self.opts["pillar_roots"].values() for root in roots] + [self.opts["cachedir"] + "/git_pillar"]
        return path if any(path.startswith(root) for root in roots) else None

    def position(self, frame: Any) -> Optional[Tuple[str, int]]:
        """If the frame is of the estate's code."""
        template = frame.f_globals.get("__jinja_template__")
        path = frame.f_code.co_filename
        place = self.place_of(path)
        if place:
            self.paths.setdefault(place, path)
        if template and (place or self.rendered_file):
            return place or self.rendered_file, template.get_corresponding_lineno(frame.f_lineno)
        return (place, frame.f_lineno) if place else None

    def site(self) -> Optional[Site]:
        frame, call = inspect.currentframe(), ""
        while frame and not self.unwatched:
            position = self.position(frame)
            if position:
                return (call or frame.f_code.co_name, *position)
            if frame.f_code.co_name == "__call__" and "/salt/loader" in frame.f_code.co_filename:
                call = str(frame.f_locals["self"].name)
            frame = frame.f_back
        return None

    def refuse(self, site: Site, need: str) -> None:
        call, file, line = site
        self.refused |= {file, self.rendered_file} - {""}
        self.add(Problem("sandbox %s %s" % (call, file), "sandboxed", call, file, detail=need, line=line))

    def look_up(self, original: Callable[..., Any], loader: Any, name: str) -> Any:
        found = False
        try:
            function = original(loader, name)
            found = True
            return function
        finally:
            if self.rendered_file and not self.unwatched and isinstance(name, str) and NAME.match(name) and name[0] != "_":
                self.note_look_up(KINDS.get(loader.tag, loader.tag), name, found)

    def note_look_up(self, kind: str, name: str, found: bool) -> None:
        frame, only_asked = inspect.currentframe(), False
        while frame and PLUMBING.search(frame.f_code.co_filename):
            only_asked |= frame.f_code.co_name in ("__contains__", "get")
            frame = frame.f_back
        position = self.position(frame)
        if not position and not found:
            site = self.site()
            position = site[1:] if site else (self.rendered_file, 0)
        if position:
            self.look_ups.append(LookUp(kind, name, position[0], position[1], only_asked, found))

    @contextlib.contextmanager
    def without_watching(self) -> Iterator[None]:
        self.unwatched += 1
        try:
            yield
        finally:
            self.unwatched -= 1

    def load_module(self, original: Callable[..., Any], loader: Any, name: str) -> Any:
        """A module tries what it can do as it loads, and no template depends on that."""
        with self.without_watching():
            loaded = original(loader, name)
        error, path = loader.missing_modules.get(name), loader.file_mapping[name][0]
        place = self.place_of(path)
        if place:
            self.paths.setdefault(place, path)
        if place and isinstance(error, BaseException):
            self.import_errors[place] = getattr(error, "name", None) or type(error).__name__, self.position_of(error, place)[1]
        return loaded

    def position_of(self, error: Optional[BaseException], file: str) -> Tuple[str, int]:
        """The last of the estate's lines that the first of a chain of errors has passed."""
        position = file, 0
        while error:
            trace = error.__traceback__
            while trace:
                code = trace.tb_frame.f_code
                place = file if code.co_filename in ("<template>", "<unknown>") else self.place_of(code.co_filename)
                # Jinja puts frames with the template's own lines into a traceback.
                if place and "__jinja_template__" not in trace.tb_frame.f_globals:
                    position = place, trace.tb_lineno
                trace = trace.tb_next
            if isinstance(error, SyntaxError):
                position = file, error.lineno or 0
            error = error.__context__
        return position

    def add(self, problem: Problem) -> None:
        self.problems.setdefault((*problem[:4], problem.line), problem._replace(run_by=problem.run_by or self.run_by))

    def add_digests(self, label: str, path: str, value: object) -> None:
        self.digests.setdefault(label, {}).update(leaves(value, path))

    def load_custom_modules(self, *loaders: Any) -> None:
        for loader in loaders:
            for name, entry in list(loader.file_mapping.items()):
                if name not in loader.loaded_files and self.place_of(entry[0]):
                    loader._load_module(name)

    def document(self) -> Document:
        for place, (missing, line) in self.import_errors.items():
            name = os.path.splitext(os.path.basename(place))[0]
            # Grains are always in use. Other custom modules reach every minion, whether it needs them or not.
            key = "use " if place.startswith("_grains/") else "unused "
            self.add(Problem(key + place, "module-broken", name, place, UNLOADABLE, missing, line))
        return {"problems": [problem._asdict() for problem in self.problems.values()], "digests": self.digests, "files": sorted(self.paths),
                "not_checked": {**self.not_checked, **dict.fromkeys(self.refused, "sandboxed")},
                "wanted_folders": sorted(self.refusals.wanted_folders)}


def files_that_may_have(original: Callable[..., Any], loader: Any, module: str) -> Iterator[str]:
    """For a name that it lacks, Salt imports every module that it has, for seconds. A file must spell a name to take it."""
    for name in original(loader, module):
        path = loader.file_mapping[name][0]
        if module in name or not path.endswith(".py") or '"%s"' % module in text_of(path) or "'%s'" % module in text_of(path):
            yield name
