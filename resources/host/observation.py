"""What one version of Salt makes of this host: the things that it lacks or fails at, and digests of the rest.

A problem holds only names and places. An error's text can quote a secret, so it is read here and dropped.
"""

import hashlib
import inspect
import os
import re
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

Document = Dict[str, Any]

# How bad a problem is. A module may be unloadable only until a state has installed its program.
UNLOADABLE, FAILS = 1, 2
# Stands for a result that the sandbox has kept from being seen, and so differs from none.
UNSEEN = "unseen"
NAME = re.compile(r"[A-Za-z_][\w-]*(\.\w+)*\Z")
RELEASES = re.compile(r"\b30[0-2]\d(rc\d+)?([.,] ?\d+)*\b|(?<=python)3\.\d+|(?<=extras-)3\.\d+")
SANDBOX_ERRORS = re.compile(r"Read-only file system|Operation not permitted|Failed to connect to .*bus|"
                            r"System has not been booted|Connection refused|through socket|the rehearsal's sandbox")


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


def names_of(loader: Any, file: str) -> List[str]:
    try:
        with open(loader.file_mapping[file][0], errors="replace") as stream:
            return [file, *re.findall(r"^__virtualname__ = ['\"](\w+)", stream.read(), re.M)]
    except (KeyError, OSError):
        return [file]


class Observation:
    def __init__(self, opts: Document) -> None:
        import salt.loader  # type: ignore[import]

        self.opts = opts
        self.problems: List[Document] = []
        self.digests: Dict[str, Dict[str, str]] = {}
        self.files: Dict[str, str] = {}  # Of each SLS, by "environment:name".
        self.misses: List[Tuple[Any, str, Optional[str]]] = []
        self.import_errors: Dict[str, str] = {}  # Of custom modules, by their place.
        wrap(salt.loader.LazyLoader, "__getitem__", self.look_up)
        wrap(salt.loader.LazyLoader, "__getattr__", self.look_up)
        wrap(salt.loader.LazyLoader, "_load_module", self.load_module)

    def place_of(self, path: str) -> Optional[str]:
        """A file of the estate's, by the path that the file server knows it by."""
        served = re.match(re.escape(os.path.join(self.opts["cachedir"], "files")) + "/([^/]+)/(.+)", path)
        if served:
            return served.group(2) if served.group(1) == "base" else "%s:%s" % served.groups()
        custom = os.path.join(self.opts["extension_modules"], "")
        if path.startswith(custom):
            return "_" + path[len(custom):]
        roots = (root for roots in self.opts["pillar_roots"].values() for root in roots)
        return path if any(path.startswith(root) for root in roots) else None

    def look_up(self, original: Callable[..., Any], loader: Any, name: str) -> Any:
        try:
            return original(loader, name)
        except (KeyError, AttributeError):
            frame, place = inspect.currentframe(), None
            while frame and not place:
                place = self.place_of(frame.f_code.co_filename)
                frame = frame.f_back
            if isinstance(name, str) and NAME.match(name) and not name.startswith("_"):
                self.misses.append((loader, name, place))
            raise

    def load_module(self, original: Callable[..., Any], loader: Any, name: str) -> Any:
        loaded = original(loader, name)
        error = loader.missing_modules.get(name)
        place = self.place_of(loader.file_mapping[name][0]) if isinstance(error, BaseException) else None
        if place:
            self.import_errors[place] = getattr(error, "name", None) or type(error).__name__
        return loaded

    def add(self, key: str, cause: str, what: str, where: str, level: int = FAILS, detail: str = "") -> None:
        """Problems with the same key under two versions are the same problem."""
        problem = {"key": key, "id": cause, "what": what, "where": where, "level": level, "detail": detail}
        if problem not in self.problems:
            self.problems.append(problem)

    def add_digests(self, label: str, path: str, value: object) -> None:
        self.digests.setdefault(label, {}).update(leaves(value, path))

    def why_missing(self, loader: Any, name: str, kind: str, where: str) -> Tuple[str, str, str, int, str]:
        """For a function that the loader lacks: the cause's id, its subject and place, its level, and a detail."""
        module = name.split(".")[0]
        if module in loader.loaded_modules:
            return kind + "-missing", name, where, FAILS, "function"
        for file in [file for file in loader.missing_modules if file in loader.file_mapping]:
            if module in names_of(loader, file):
                place = self.place_of(loader.file_mapping[file][0])
                if place in self.import_errors:
                    return "module-broken", module, place, UNLOADABLE, self.import_errors[place]
                return kind + "-unloadable", name, where, UNLOADABLE, ""
        return kind + "-missing", name, where, FAILS, ""

    def use(self, loader: Any, name: object, kind: str, where: str) -> None:
        if isinstance(name, str) and NAME.match(name) and "." in name and name not in loader:
            self.add("use %s %s" % (name, where), *self.why_missing(loader, name, kind, where))

    def plugin(self, loader: Any, kind: str, name: object, function: str, where: str) -> None:
        """With no function, the name is a function's. A plugin that is configured is meant to work now."""
        if type(loader).__name__ == "FilterDictWrapper":
            loader = loader._dict
        wanted = "%s.%s" % (name, function) if function else str(name)
        if NAME.match(wanted) and wanted not in loader:
            cause, _, place, _, detail = self.why_missing(loader, wanted, "plugin", where)
            self.add("plugin %s %s" % (kind, name), cause, str(name), place, FAILS,
                     detail if cause == "module-broken" else kind)

    def failed(self, file: str, error: object, cause: str = "render-failed") -> None:
        """Rendering that file has failed, since `misses` was last cleared."""
        text = str(error)
        for loader, name, place in self.misses:
            if "'%s'" % name in text or "'%s'" % name.split(".")[-1] in text or loader.tag == "render":
                kind = "plugin" if loader.tag == "render" else "function"
                cause, what, where, _, detail = self.why_missing(loader, name, kind, place or file)
                if loader.tag == "render":
                    what, detail = what.split(".")[0], "renderers"
                self.add("render " + file, cause, what, where, FAILS, detail)
                return
        line = re.search(r"\bline (\d+)", text)
        self.add("render " + file, "sandboxed" if SANDBOX_ERRORS.search(text) else cause, file, file, FAILS,
                 line.group(1) if line else "")

    def render(self, original: Callable[..., Any], path: Any, *words: Any, **named: Any) -> Any:
        """Stands around Salt's compile_template."""
        file = self.place_of(str(path)) or os.path.basename(str(path))
        if len(words) > 5:
            self.files["%s:%s" % words[4:6]] = file
        self.misses.clear()
        try:
            return original(path, *words, **named)
        except Exception as error:
            self.failed(file, error)
            raise

    def load_custom_modules(self, *loaders: Any) -> None:
        for loader in loaders:
            for name, entry in list(loader.file_mapping.items()):
                if name not in loader.loaded_files and self.place_of(entry[0]):
                    loader._load_module(name)

    def document(self) -> Document:
        for place, missing in self.import_errors.items():
            name = os.path.splitext(os.path.basename(place))[0]
            # Grains are always in use. Other custom modules reach every minion, whether it needs them or not.
            key = "use " if place.startswith("_grains/") else "unused "
            self.add(key + place, "module-broken", name, place, UNLOADABLE, missing)
        return {"problems": self.problems, "digests": self.digests}
