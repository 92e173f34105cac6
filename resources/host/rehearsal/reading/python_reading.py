"""Reads a custom module with Python's parser, and never runs it."""

import ast
import functools
import importlib
import importlib.util
import os
import re
import sys
import sysconfig
import types
import warnings
from typing import Any, Dict, Iterator, List, Optional, Set

import references
from python_values import Values, literal, made_text
from references import FUNCTION, Reference
from salt_catalog import text_of

LOADERS = {"__salt__": "modules", "__states__": "states", "__utils__": "utils", "__runners__": "runners"}
GUARD = re.compile(r"In\(\)[^]]*__(salt|states|utils|runners)__|__grains__|grains\.|version|platform|HAS_|hasattr|PY[23]")
CLIENT = re.compile(r"salt\.(?:client|runner)\.(LocalClient|Caller|RunnerClient)\.cmd")
CAUGHT = re.compile(r"'(Import|ModuleNotFound|Key|Attribute)Error'")


def names_imported(node: ast.AST) -> List[str]:
    if isinstance(node, ast.ImportFrom) and not node.level:
        return [("%s.%s" % (node.module, alias.name)).rstrip(".*") for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


class Module:
    def __init__(self, path: str, kind: str) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.tree = ast.parse(text_of(path)[1:])
        self.loaders = {**LOADERS, "__salt__": "runners" if kind == "runners" else "modules"}
        self.parents = {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}
        self.definitions = {node.name: node for node in self.tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.imported: Dict[str, str] = {}
        self.optional: Set[str] = set()  # What an import in a "try" has given is used only if that worked.
        for node in self.parents:
            if isinstance(node, (ast.Import, ast.ImportFrom)) and self.is_guarded(node, True):
                self.optional.update(names_imported(node))
            if isinstance(node, ast.Import):
                self.imported.update((alias.asname, alias.name) if alias.asname else (alias.name.split(".")[0],) * 2 for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                self.imported.update((alias.asname or alias.name, "%s.%s" % (node.module, alias.name)) for alias in node.names)
        self.values = Values(self.parents, self.imported)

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

    def call_of(self, node: ast.expr, kind: str, name: str) -> Iterator[Reference]:
        found = Reference(kind, name, node.lineno, guarded=self.is_guarded(node, False))
        call = self.parents[node]
        if isinstance(call, ast.Call) and call.func is node:
            user = self.parents[call]
            only_tested = getattr(user, "test", None) is call or isinstance(user, (ast.Expr, ast.UnaryOp))
            named = {word.arg: literal(word.value) for word in call.keywords if word.arg}
            found = found._replace(named=list(named), values=list(map(literal, call.args)), result="ignored" if only_tested else "used")
            yield from references.named_by(found, named)
        yield found

    def asked_by_method(self, call: ast.Call, method: ast.Attribute) -> Iterator[Reference]:
        """Of a loader, or of one of Salt's clients."""
        if method.attr == "get" and getattr(method.value, "id", "") in self.loaders:
            yield from self.call_of(call, self.loaders[getattr(method.value, "id", "")], str(literal(call.args[0])))
        client = CLIENT.match(self.values.imported_name(method))
        values = [literal(each) for each in call.args[bool(client and client.group(1) == "LocalClient"):]] if client else []
        if client and values:
            arguments = values[1:] if client.group(1) == "Caller" or len(values) == 1 else values[1]
            found = references.call("runners" if client.group(1) == "RunnerClient" else "modules", values[0], arguments,
                                    {word.arg: literal(word.value) for word in call.keywords}.get("kwarg"), strict=False, result="used")
            yield from (each._replace(line=call.lineno, guarded=self.is_guarded(call, False)) for each in found)

    def references_in(self, node: Any) -> Iterator[Reference]:
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name) and node.value.id in self.loaders:
            yield from self.call_of(node, self.loaders[node.value.id], str(literal(node.slice)))
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
            yield from self.asked_by_method(node, node.func)
        for name in names_imported(node):
            yield Reference("python", name, node.lineno, guarded=self.is_guarded(node, True))
        if isinstance(node, ast.Attribute) and not isinstance(self.parents[node], ast.Attribute) and self.values.imported_name(node):
            yield Reference("python", self.values.imported_name(node), node.lineno, guarded=self.is_guarded(node, False))
        for key in map(self.values.pillar_key, made_text(node)):
            if key and not self.values.is_only_shown(node):
                yield Reference("pillar-text", "pillar", node.lineno, values=key)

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
        optional = tuple(name + "." for name in self.optional)
        return sorted((each._replace(guarded=each.guarded or each.name in asked or (each.kind == "python" and each.name.startswith(optional)))
                       for each in found), key=lambda each: each.line)

    def states_named(self) -> Iterator[Reference]:
        """For a state file in Python."""
        for node in self.parents:
            for key in node.keys if isinstance(node, ast.Dict) else ():
                if key and FUNCTION.match(str(literal(key))):
                    yield Reference("states", literal(key), key.lineno)

    def objects_named(self) -> Iterator[Reference]:
        """The renderer pyobjects has File.managed for a state, salt.cmd.run for a function, and pillar for pillar.get."""
        for node in (each.func for each in self.parents if isinstance(each, ast.Call)):
            start = getattr(node, "value", None)
            if isinstance(node, ast.Name) and node.id == "pillar":
                yield from self.call_of(node, "modules", "pillar.get")
            elif isinstance(node, ast.Attribute) and isinstance(start, ast.Name) and start.id[0].isupper():
                yield Reference("states", "%s.%s" % (re.sub(r"\B([A-Z])", r"_\1", start.id).lower(), node.attr), node.lineno)
            elif isinstance(node, ast.Attribute) and isinstance(start, ast.Attribute) and getattr(start.value, "id", "") == "salt":
                yield from self.call_of(node, "modules", "%s.%s" % (start.attr, node.attr))


@functools.lru_cache(None)
def read_module(path: str, kind: str) -> Module:
    return Module(path, kind)


def is_shadowed(name: str) -> bool:
    """Salt imports a custom module with its own utils in the path. So "import crypt" gives one of those, and no error to catch."""
    import salt.utils  # type: ignore[import]

    return os.path.exists(os.path.join(os.path.dirname(salt.utils.__file__), name.partition(".")[0] + ".py"))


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
            if isinstance(found, type) and not hasattr(found, parts[count - 1]):
                return ".".join(parts[:count])
            if not isinstance(found, types.ModuleType):
                break
            found = getattr(found, parts[count - 1]) if hasattr(found, parts[count - 1]) else importlib.import_module(".".join(parts[:count]))
    except ImportError as error:
        return error.name or name
    except Exception:  # noqa: BLE001 - it is there, and cannot be imported in the sandbox
        pass
    return None
