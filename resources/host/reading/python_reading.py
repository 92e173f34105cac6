"""Reads a custom module with Python's parser, and never runs it."""

import ast
import functools
import importlib
import importlib.util
import re
import sys
import sysconfig
import types
import warnings
from typing import Any, Dict, Iterator, List, Optional, Set

from references import COMPUTED, FUNCTION, Reference
from salt_catalog import text_of

LOADERS = {"__salt__": "modules", "__states__": "states", "__utils__": "utils", "__runners__": "runners"}
GUARD = re.compile(r"In\(\)[^]]*__(salt|states|utils|runners)__|__grains__|grains\.|version|platform|HAS_|hasattr|PY[23]")
CAUGHT = re.compile(r"'(Import|ModuleNotFound|Key|Attribute)Error'")


def literal(node: Any) -> Any:
    try:
        return ast.literal_eval(node.value if type(node).__name__ == "Index" else node)
    except (ValueError, TypeError):
        return COMPUTED


def dotted(node: ast.AST) -> List[str]:
    if isinstance(node, ast.Attribute):
        start = dotted(node.value)
        return start and start + [node.attr]
    return [node.id] if isinstance(node, ast.Name) else []


class Module:
    def __init__(self, path: str, kind: str) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.tree = ast.parse(text_of(path)[1:])
        self.loaders = {**LOADERS, "__salt__": "runners" if kind == "runners" else "modules"}
        self.parents = {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}
        self.definitions = {node.name: node for node in self.tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.imported: Dict[str, str] = {}
        for node in self.parents:
            if isinstance(node, ast.Import):
                self.imported.update((alias.asname, alias.name) if alias.asname else (alias.name.split(".")[0],) * 2 for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                self.imported.update((alias.asname or alias.name, "%s.%s" % (node.module, alias.name)) for alias in node.names)

    def is_guarded(self, node: ast.AST, is_import: bool) -> bool:
        while node in self.parents:
            inner, node = node, self.parents[node]
            if isinstance(node, (ast.If, ast.IfExp)) and GUARD.search(ast.dump(node.test)):
                return True
            # To catch any exception only hides that a call has failed.
            if isinstance(node, ast.Try) and node.handlers and inner not in node.finalbody and (
                    is_import or any(each.type and CAUGHT.search(ast.dump(each.type)) for each in node.handlers)):
                return True
        return False

    def call_of(self, node: ast.Subscript, kind: str) -> Reference:
        found = Reference(kind, str(literal(node.slice)), node.lineno, guarded=self.is_guarded(node, False))
        call = self.parents[node]
        if not isinstance(call, ast.Call) or call.func is not node:
            return found
        user = self.parents[call]
        only_tested = getattr(user, "test", None) is call or isinstance(user, (ast.Expr, ast.UnaryOp))
        return found._replace(named=[word.arg for word in call.keywords if word.arg], values=list(map(literal, call.args)),
                              result="ignored" if only_tested else "used")

    def references_in(self, node: ast.AST) -> Iterator[Reference]:
        names: List[str] = []
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name) and node.value.id in self.loaders:
            yield self.call_of(node, self.loaders[node.value.id])
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names = [("%s.%s" % (node.module, alias.name)).rstrip(".*") for alias in node.names]
        elif isinstance(node, ast.Attribute) and not isinstance(self.parents[node], ast.Attribute):
            parts = dotted(node)
            names = [".".join([self.imported[parts[0]], *parts[1:]])] if parts and parts[0] in self.imported else []
        for name in names:
            yield Reference("python", name, getattr(node, "lineno", 0), guarded=self.is_guarded(node, not isinstance(node, ast.Attribute)))

    def references(self, *functions: str) -> List[Reference]:
        """Of the code that runs on import, of those functions, and of all that they call in this file."""
        waiting: List[ast.AST] = [node for node in self.tree.body if not isinstance(node, ast.FunctionDef)]
        reached: Set[str] = set(functions) & set(self.definitions)
        waiting += [self.definitions[name] for name in sorted(reached)]
        found: List[Reference] = []
        asked: Set[object] = set()
        while waiting:
            for node in ast.walk(waiting.pop()):
                found += self.references_in(node)
                if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
                    asked.add(str(literal(node.left)))
                elif isinstance(node, ast.Name) and node.id in self.definitions and node.id not in reached:
                    reached.add(node.id)
                    waiting.append(self.definitions[node.id])
        # What an import in a "try" has given is used only if that worked.
        optional = {each.name.split(".")[0] for each in found if each.kind == "python" and each.guarded and "." not in each.name}
        return sorted((each._replace(guarded=each.guarded or each.name in asked or (each.kind == "python" and each.name.split(".")[0] in optional))
                       for each in found), key=lambda each: each.line)

    def states_named(self) -> Iterator[Reference]:
        """For a state file in Python."""
        for node in self.parents:
            for key in node.keys if isinstance(node, ast.Dict) else ():
                if key and FUNCTION.match(str(literal(key))):
                    yield Reference("states", literal(key), key.lineno)


@functools.lru_cache(None)
def read_module(path: str, kind: str) -> Module:
    return Module(path, kind)


@functools.lru_cache(None)
def lacking_part(name: str) -> Optional[str]:
    """The start of a dotted name, up to what this Python lacks. Of libraries, only the standard one and Salt are imported."""
    parts = name.split(".")
    found: Any = sys.modules.get(parts[0])
    try:
        if not found:
            spec = importlib.util.find_spec(parts[0])
            if not spec:
                return parts[0]
            origin = str(spec.origin)
            if "-packages/" in origin or not origin.startswith((sysconfig.get_path("stdlib"), "built-in", "frozen")):
                return None
            found = importlib.import_module(parts[0])
        for count in range(2, len(parts) + 1):
            if not isinstance(found, types.ModuleType):
                break
            found = getattr(found, parts[count - 1]) if hasattr(found, parts[count - 1]) else importlib.import_module(".".join(parts[:count]))
    except ImportError as error:
        return error.name or name
    except Exception:  # noqa: BLE001 - it is there, and cannot be imported in the sandbox
        pass
    return None
