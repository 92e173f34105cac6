"""Gathers the modules that the target has dropped from the installed Salt, with all that they need. Runs on Salt's Python.

Usage: fix.py TREE "KIND/NAME..." "KIND/MODULE...". The first list has what was missed, and the second what extensions have.
It prints "file PATH BASE64" and "notice BASE64" in pieces, "extension KIND MODULE", and "gathered" at its end.
"""

import base64
import glob
import os
import re
import sys
from typing import Dict, List, Match, Set, Tuple

import salt  # type: ignore[import]
import target_tree
from salt_catalog import Catalog, module_name, text_of

LOADERS = {"__salt__": "modules", "__states__": "states", "__utils__": "utils"}
CALL = re.compile(r"(__salt__|__states__|__utils__)\[\s*f?['\"](\w+)\.|['\"](\w+)\.\w+['\"]\s+(?:not )?in (__salt__)")
CHANGED = "# From Salt, under the Apache License 2.0. Changed: it imports the parts of Salt that were dropped from _utils.\n"


class Gatherer:
    def __init__(self, tree: str, provided: List[str]) -> None:
        self.installed = os.path.dirname(salt.__file__)
        patterns = [glob.escape(tree + place) + ending for place in target_tree.places(tree) for ending in ("", "/lib*/python3*/site-packages/salt")]
        self.target = next(path for pattern in patterns for path in glob.glob(pattern) if os.path.isdir(path + "/modules"))
        self.catalog = Catalog(lambda kind: [os.path.join(self.installed, kind)])
        self.provided = provided
        self.files: Dict[str, str] = {}
        self.extensions: Set[Tuple[str, str]] = set()

    def is_dropped(self, file: str) -> bool:
        inner = os.path.relpath(file, self.installed)
        return os.path.isfile(file) and not any(os.path.exists(os.path.join(self.target, each)) for each in (inner, inner[:-3]))

    def want(self, kind: str, name: str, is_named: bool = True) -> None:
        module = name.split(".")[0]
        files = [each.file for each in self.catalog.find(kind, name)] if "." in name else self.catalog.files(kind, module)
        dropped = [file for file in files or self.catalog.files(kind, module) if self.is_dropped(file)]
        # An example is pkg, of which only the modules for other systems are gone.
        if not dropped or (not is_named and len(dropped) < len(files)):
            return
        if "%s/%s" % (kind, module) in self.provided:
            self.extensions.add((kind, module))
            return
        for file in dropped:
            self.copy(file, kind, module_name(file))

    def copy(self, file: str, kind: str, name: str) -> None:
        path = "_%s/%s.py" % (kind, name)
        if path in self.files:
            return
        self.files[path] = text = text_of(file)[1:]
        for found in CALL.finditer(text):
            loader = found.group(1) or found.group(4)
            self.want("runners" if (kind, loader) == ("runners", "__salt__") else LOADERS[loader], found.group(2) or found.group(3), False)
        changed = re.sub(r"(?m)^( *)from (salt\.\w+) import (\w+)$", self.split_import, text)
        changed = re.sub(r"(?m)(^ *import )?\bsalt\.([a-z]+)\.(\w+)( as )?", self.rename, changed)
        self.files[path] = text if changed == text else CHANGED + changed

    def copy_for_import(self, kind: str, module: str) -> str:
        """Gives the name to import it by, or nothing if the target has it. A minion has _utils in Python's path."""
        file, name = os.path.join(self.installed, kind, module + ".py"), "salt_%s_%s" % (kind, module)
        if not self.is_dropped(file):
            return ""
        self.copy(file, "utils", name)
        return name

    def split_import(self, found: Match[str]) -> str:
        name = self.copy_for_import(found.group(2)[len("salt."):], found.group(3))
        return "%simport %s as %s" % (found.group(1), name, found.group(3)) if name else found.group(0)

    def rename(self, found: Match[str]) -> str:
        before = found.string[found.string.rfind("\n", 0, found.start()) + 1:found.start()]
        # Salt's manuals name modules too.
        is_code = found.group(1) or before.strip() == "from" or re.search(r"(?m)^ *import salt\.%s\.%s\b" % found.group(2, 3), found.string)
        name = self.copy_for_import(found.group(2), found.group(3)) if is_code else ""
        if not name:
            return found.group(0)
        return (found.group(1) or "") + ("salt, " if found.group(1) and not found.group(4) else "") + name + (found.group(4) or "")


def say_in_pieces(lead: str, text: str) -> None:
    data = text.encode()
    for start in range(0, len(data), 3000):
        print("%s\t%s" % (lead, base64.b64encode(data[start:start + 3000]).decode()))


def main(tree: str, wanted: str, provided: str) -> None:
    gatherer = Gatherer(tree, provided.split())
    for kind, _, name in (word.partition("/") for word in wanted.split()):
        if re.fullmatch(r"\w+", kind) and re.fullmatch(r"[\w.]+", name):
            gatherer.want(kind, gatherer.catalog.grains().get(name, name) if kind == "grains" else name)
    for path, text in sorted(gatherer.files.items()):
        say_in_pieces("file\t" + path, text)
    for extension in sorted(gatherer.extensions):
        print("extension\t%s\t%s" % extension)
    for notice in glob.glob(glob.escape(gatherer.installed) + "-*-info/**/NOTICE", recursive=True)[:1]:
        say_in_pieces("notice", text_of(notice)[1:])
    print("gathered")


if __name__ == "__main__":
    main(*sys.argv[1:])
