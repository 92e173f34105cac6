"""Follows a value through the variables of one function in a custom module."""

import ast
import re
from typing import Any, Dict, Iterator, List, Optional

from references import COMPUTED

ONLY_SHOWN = re.compile(r"'(log|logger|logging|comment|msg|message)'", re.I)


def literal(node: Any) -> Any:
    try:
        return ast.literal_eval(node.value if type(node).__name__ == "Index" else node)
    except (ValueError, TypeError):
        return COMPUTED


def made_text(node: ast.AST) -> Iterator[ast.AST]:
    """The values that this expression turns into text."""
    if isinstance(node, ast.FormattedValue):
        yield node.value
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod) and "%(" not in str(literal(node.left)):
        yield from node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
    elif isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in ("str", "repr", "format"):
        yield from node.args + [word.value for word in node.keywords if word.arg]


class Values:
    def __init__(self, parents: Dict[ast.AST, ast.AST], imported: Dict[str, str]) -> None:
        self.parents, self.imported = parents, imported
        self.assigned: Dict[Any, List[ast.AST]] = {}
        for node, parent in parents.items():
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.assigned.setdefault((self.scope_of(node), node.id), []).append(parent)

    def scope_of(self, node: ast.AST) -> ast.AST:
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            node = self.parents[node]
        return node

    def behind(self, node: ast.AST) -> ast.AST:
        """What a variable was given, if that happens once and in an earlier line."""
        if isinstance(node, ast.Name):
            given = self.assigned.get((self.scope_of(node), node.id), [])
            if len(given) == 1 and isinstance(given[0], ast.Assign) and given[0].lineno < node.lineno and node not in ast.walk(given[0]):
                return self.behind(given[0].value)
        return node.values[0] if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or) else node

    def imported_name(self, node: ast.AST) -> str:
        """The dotted name of a part of an import. An instance goes by the name of its class."""
        node = self.behind(node)
        if isinstance(node, ast.Attribute):
            start = self.imported_name(node.value)
            return start and start + "." + node.attr
        return self.imported_name(node.func) if isinstance(node, ast.Call) else self.imported.get(getattr(node, "id", ""), "")

    def pillar_key(self, node: ast.AST) -> Optional[List[str]]:
        """If the value is a part of pillar as Salt holds it."""
        node = self.behind(node)
        if isinstance(node, ast.Subscript):
            start = self.pillar_key(node.value)
            return None if start is None else [*start, str(literal(node.slice))]
        if isinstance(node, ast.Call) and node.args:
            key = str(literal(node.args[0]))
            if isinstance(node.func, ast.Subscript) and literal(node.func.slice) in ("config.get", "config.option"):
                return key.split(":")
            start = self.pillar_key(node.func.value) if isinstance(node.func, ast.Attribute) and node.func.attr == "get" else None
            return None if start is None else [*start, key]
        return [] if getattr(node, "id", "") == "__pillar__" else None

    def is_only_shown(self, node: ast.AST) -> bool:
        """In the log, an error or a state's comment, a mask does no harm."""
        while not isinstance(node, ast.stmt):
            inner, node = node, self.parents[node]
            names: List[Any] = [getattr(node, field, None) for field in ("func", "target")] + getattr(node, "targets", [])
            names += [key for key, value in zip(node.keys, node.values) if value is inner] if isinstance(node, ast.Dict) else []
            if any(ONLY_SHOWN.search(ast.dump(name)) for name in names if name and name is not inner):
                return True
        return isinstance(node, ast.Raise)
