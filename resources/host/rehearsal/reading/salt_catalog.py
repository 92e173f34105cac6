"""What one version of Salt has, read from its files. A module that does not load on this host counts too."""

import ast
import functools
import os
import re
from typing import Callable, Dict, List, NamedTuple, Optional, Sequence, Set

VIRTUAL_NAME = re.compile(r"\n(?:__virtualname__ *= *|__virtual_aliases__ *= *[(\[])['\"](\w+)")
GRAIN = re.compile(r"grains\[['\"](\w+)['\"]\] = ")


class Function(NamedTuple):
    file: str
    name: str  # In that file.
    parameters: Sequence[str] = ()
    required: Sequence[str] = ()
    takes_any: bool = True


@functools.lru_cache(None)
def text_of(path: str) -> str:
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as stream:
            return "\n" + stream.read()
    except OSError:
        return ""


@functools.lru_cache(None)
def body_of(file: str, function: str) -> str:
    text = text_of(file)
    start = text.find("\ndef %s(" % function) + 1
    end = re.compile(r"\n[A-Za-z_@]").search(text, start)
    return text[start:end.start() if end else None] if start else ""


def module_name(path: str) -> str:
    return os.path.basename(os.path.dirname(path) if path.endswith("/__init__.py") else path[:-3])


def names_of(file: str) -> Set[str]:
    returned = re.findall(r"return ['\"](\w+)['\"]\n", body_of(file, "__virtual__"))
    return {module_name(file), *VIRTUAL_NAME.findall(text_of(file)), *returned}


def signature_in(file: str, name: str) -> Optional[Function]:
    """Only the function's head is parsed: Salt's largest modules take a tenth of a second each."""
    body = body_of(file, name)
    for end in re.finditer(r":\s*(#.*)?\n", body):
        try:
            head = ast.parse(body[:end.start()] + ": pass").body[0]
        except SyntaxError:
            continue
        assert isinstance(head, ast.FunctionDef)
        names = [each.arg for each in head.args.args]
        return Function(file, name, names + [each.arg for each in head.args.kwonlyargs],
                        names[:len(names) - len(head.args.defaults)], bool(head.args.kwarg))
    return Function(file, name) if body else None


def function_in(file: str, name: str) -> Optional[Function]:
    text = text_of(file)
    if name not in text:
        return None
    aliases = re.search(r"\n__func_alias__ *= *\{([^}]*)", text)
    renamed = re.search(r"['\"](\w+)['\"] *: *['\"]%s['\"]" % name, aliases.group(1)) if aliases else None
    name = renamed.group(1) if renamed else name
    found = signature_in(file, name)
    if found:
        return found
    assigned = re.search(r"\n(?:\w+ = )*%s = (?:[\w.]*alias_function\(\s*)?(\w+)" % name, text)
    if assigned:
        return signature_in(file, assigned.group(1)) or Function(file, name)
    made_later = r"\n +(def NAME\(|NAME = [\w.]*namespaced_function|setattr\([^\n]*['\"]NAME['\"])"
    return Function(file, name) if re.search(made_later.replace("NAME", name), text) else None


class Catalog:
    def __init__(self, folders_of: Callable[[str], List[str]]) -> None:
        """`folders_of` gives the folders that have a kind of module. Of two files of one name, the earlier counts."""
        self.folders_of = folders_of
        self.added: Dict[str, List[str]] = {}
        self.modules: Dict[str, Dict[str, List[str]]] = {}
        self.functions: Dict[str, List[Function]] = {}

    def forget(self) -> None:
        """After custom modules were synced."""
        self.modules.clear()
        self.functions.clear()
        text_of.cache_clear()
        body_of.cache_clear()

    def files(self, kind: str, module: str) -> List[str]:
        if kind not in self.modules:
            paths = [os.path.join(folder, name if name.endswith(".py") else name + "/__init__.py")
                     for folder in self.folders_of(kind) if os.path.isdir(folder)
                     for name in sorted(os.listdir(folder)) if not name.startswith("_")]
            files = {module_name(path): path for path in reversed(self.added.get(kind, []) + paths) if text_of(path)}
            self.modules[kind] = {}
            for file in files.values():
                for name in names_of(file):
                    self.modules[kind].setdefault(name, []).append(file)
        return self.modules[kind].get(module, [])

    def grains(self) -> Dict[str, str]:
        """Each with the module that sets it."""
        self.files("grains", "")
        return {name: module_name(file) for files in self.modules["grains"].values() for file in files for name in GRAIN.findall(text_of(file))}

    def find(self, kind: str, name: str) -> List[Function]:
        """A name such as pkg.install has one for each system."""
        key = kind + "/" + name
        if key not in self.functions:
            module, _, function = name.partition(".")
            self.functions[key] = [found for found in (function_in(file, function) for file in self.files(kind, module)) if found]
        return self.functions[key]
