"""Reads a state file or a template with Jinja's and YAML's parsers, through every branch, and calls nothing in it."""

import functools
import re
from typing import Any, Callable, Dict, Iterator, List, Optional, Set, Tuple

import jinja2  # type: ignore[import]
import jinja2.sandbox  # type: ignore[import]
import references
import yaml  # type: ignore[import]
from jinja2 import nodes
from references import COMPUTED, FUNCTION, Document, Guard, Reference, Text

JINJA = re.compile(r"\{[{%#]")
GUARDS = {Guard.PRESENCE: re.compile(r"'(not)?in', expr=Name\(name='salt'|Test\(node=[^)]*name='salt'|list_(state_)?(functions|modules)"),
          Guard.SYSTEM: re.compile(r"grains|saltversion|salt_version")}
READABLE = {"jinja", "yaml", "yamlex", "json", "gpg", "nacl", "stateconf"}
IN_PYTHON = {"py", "pydsl", "pyobjects"}
MACRO_CALL = "__macro__"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@functools.lru_cache(None)
def environment() -> Any:
    import salt.utils.jinja  # type: ignore[import]

    extensions = ["jinja2.ext.do", "jinja2.ext.loopcontrols", salt.utils.jinja.SerializerExtension]
    return jinja2.sandbox.SandboxedEnvironment(extensions=extensions, undefined=jinja2.StrictUndefined, keep_trailing_newline=True)


def has_filter(name: str) -> bool:
    from salt.utils.decorators.jinja import JinjaFilter, JinjaTest  # type: ignore[import]

    return any(name in names for names in (environment().filters, environment().tests, JinjaFilter.salt_jinja_filters, JinjaTest.salt_jinja_tests))


def renderers_of(source: str, usual: str) -> List[str]:
    line = source[2:].partition("\n")[0] if re.match(r"#!(?!/)", source) else usual
    line = {"yaml_jinja": "jinja|yaml", "json_jinja": "jinja|json"}.get(line.strip(), line)
    return [part.split()[0] for part in line.split("|") if part.split()]


def constant(node: Any) -> str:
    try:
        return str(node.as_const(nodes.EvalContext(environment())))
    except Exception:  # noqa: BLE001 - Jinja says "Impossible", and a constant filter says what it likes
        return COMPUTED


def is_salt(node: Any) -> bool:
    return isinstance(node, nodes.Name) and node.name == "salt"


def function_named(node: Any) -> Optional[str]:
    if isinstance(node, nodes.Getitem) and is_salt(node.node):
        return constant(node.arg)
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Getattr) and is_salt(node.node.node):
        return "%s.%s" % (node.node.attr, node.attr)
    return None


def grain_named(node: Any) -> str:
    if isinstance(node, (nodes.Getitem, nodes.Getattr)) and isinstance(node.node, nodes.Name) and node.node.name == "grains":
        return constant(node.arg) if isinstance(node, nodes.Getitem) else str(node.attr)
    return ""


def argument(node: Any) -> Any:
    return list(map(argument, node.items)) if isinstance(node, (nodes.List, nodes.Tuple)) else constant(node)


def plain(node: Any, lines: List[int], depth: int = 0) -> Any:
    """A name that stands twice, in two branches, counts twice where it can name a state."""
    if isinstance(node, yaml.ScalarNode):
        text = Text(node.value)
        text.line = lines[min(node.start_mark.line, len(lines) - 1)]
        return text if node.value else None
    if depth > 7:
        return None
    if isinstance(node, yaml.SequenceNode):
        return [plain(item, lines, depth + 1) for item in node.value[:1000]]
    pairs = [(plain(key, lines), plain(value, lines, depth + 1)) for key, value in node.value if isinstance(key, yaml.ScalarNode)]
    return tuple(pairs) if depth < 2 else dict(pairs)


class Reading:
    def __init__(self, source: str, with_jinja: bool = True) -> None:
        """Raises jinja2.TemplateSyntaxError."""
        self.source = source
        self.references: List[Reference] = []
        self.includes: List[Text] = []
        self.unreadable = self.computes_states = False
        # The text without its Jinja, and for each of its lines the one in the file.
        self.text, self.lines = source.split("\n"), list(range(1, source.count("\n") + 2))
        self.conditional: Set[int] = set()
        self.guarded: Dict[int, Guard] = {}
        if with_jinja and JINJA.search(source):
            self.text, self.lines = [""], [1]
            self.walk(environment().parse(source), False, Guard.NONE)

    def write(self, text: str, line: int, conditional: bool, guarded: Guard) -> None:
        for count, part in enumerate(text.split("\n")):
            if count:
                self.text.append("")
                self.lines.append(line + count)
            if part.strip():
                self.lines[-1] = self.lines[-1] if self.text[-1].strip() else line + count
                self.conditional |= {line + count} if conditional else set()
                self.guarded[line + count] = max(guarded, self.guarded.get(line + count, Guard.NONE))
            self.text[-1] += part

    def walk(self, node: Any, conditional: bool, guarded: Guard) -> None:
        self.note(node, guarded)
        if isinstance(node, (nodes.If, nodes.CondExpr)):
            test = repr(node.test)
            guarded = max([guarded, *(guard for guard, pattern in GUARDS.items() if pattern.search(test))])
        conditional = conditional or isinstance(node, (nodes.If, nodes.For, nodes.Macro))
        count, last = len(self.text), self.text[-1]
        for child in node.iter_child_nodes():
            if isinstance(node, nodes.Output):
                is_macro = isinstance(child, nodes.Call) and "name='salt'" not in repr(child.node) and not isinstance(child.node, nodes.Getitem)
                self.write(child.data if isinstance(child, nodes.TemplateData) else MACRO_CALL if is_macro else constant(child),
                           child.lineno, conditional, guarded)
            if isinstance(child, nodes.Filter) and child.args and not isinstance(node, (nodes.Compare, nodes.Test)):
                self.references.append(Reference("filters", child.name, child.lineno, None, [constant(child.args[0])], guarded=guarded))
            self.walk(child, conditional, guarded)
        # Salt makes such a macro of load_yaml.
        if isinstance(node, nodes.AssignBlock) or (isinstance(node, nodes.Macro) and node.name.startswith("_")):
            self.text[count - 1:], self.lines[count:] = [last], []
        elif isinstance(node, (nodes.If, nodes.For)) and len(self.text) == count and self.text[-1] != last:
            self.text[-1] = last + COMPUTED

    def note_call(self, node: Any, guarded: Guard) -> None:
        function, values, named = function_named(node.node), list(map(argument, node.args)), {word.key: argument(word.value) for word in node.kwargs}
        if function:
            called = Reference("modules", function, node.node.lineno, list(named), values, "rendered", guarded)
            self.references += [called, *references.named_by(called, named)]
        if values and (function == "grains.get" or grain_named(node.node) == "get"):
            self.references.append(Reference("grains", str(values[0]).split(":")[0], node.lineno, guarded=Guard.PRESENCE))

    def note(self, node: Any, guarded: Guard) -> None:
        function = function_named(node)
        if function:
            self.references.append(Reference("modules", function, node.lineno, None, None, "rendered", guarded))
        elif grain_named(node):
            self.references.append(Reference("grains", grain_named(node), node.lineno, guarded=guarded))
        elif isinstance(node, nodes.Call):
            self.note_call(node, guarded)
        elif isinstance(node, (nodes.Filter, nodes.Test)):
            self.references.append(Reference("filters", node.name, node.lineno, guarded=guarded))
        elif isinstance(node, (nodes.Import, nodes.FromImport, nodes.Include)):
            parts = [node.template.left, node.template.right] if isinstance(node.template, nodes.Add) else getattr(node.template, "nodes", [node.template])
            self.references.append(Reference("template", "".join(map(constant, parts)), node.lineno, guarded=guarded))

    def top_level(self) -> Iterator[Tuple[Any, Any]]:
        """Where branches leave no valid YAML, each id is read alone, and at last only the names of its states."""
        text = []
        for line in self.text:
            alone = re.match(r"(\s*)((%s|%s)\s*)+\Z" % (COMPUTED, MACRO_CALL), line)
            self.computes_states |= bool(alone) and COMPUTED in line and not line.startswith("    ")
            text.append("" if alone else line.replace(MACRO_CALL, COMPUTED))
        starts = [0] + [index for index, line in enumerate(text) if index and re.match(r"[^\s#-]", line)] + [len(text)]
        whole = self.compose(text, 0, len(text))
        for start, end in zip(starts, starts[1:]) if whole is None else ():
            block = self.compose(text, start, end)
            if block is None:
                self.unreadable |= not JINJA.search(self.source)
                names = [re.sub(r"\A(?:  | {4})([\w-]+\.[\w.]+):?\s*\Z|.*", r"\1", line) for line in text[start:end]]
                text[start:end] = ["x: " + name if name else "" for name in names]
            yield from block or self.compose(text, start, end) or ()
        yield from whole or ()

    def compose(self, text: List[str], start: int, end: int) -> Any:
        try:
            document = yaml.compose("\n".join(text[start:end]), LOADER)
        except yaml.YAMLError:
            return None
        return plain(document, self.lines[start:end]) if isinstance(document, yaml.MappingNode) else ()

    def read_states(self) -> None:
        found: List[Reference] = []
        for key, body in self.top_level():
            if key == "include":
                for item in body if isinstance(body, list) else ():
                    for env, name in item.items() if isinstance(item, dict) else [("", item)]:
                        self.includes += [name] if isinstance(name, Text) and not env else []
                        found += references.states_named(name, env, getattr(name, "line", 0))
            elif key != "exclude":
                bodies = [tuple(each.items()) for _, each in body if isinstance(each, dict)] if key == "extend" and isinstance(body, tuple) else [body]
                for state, given in (each for one in bodies for each in states_of(one)):
                    found += references.of_state(state, {"name": key, **given})
                    if given.get("template") or (state in ("file.append", "file.prepend", "file.blockreplace") and "template" not in given):
                        found += [Reference("template", str(source), getattr(source, "line", 0), values=[given.get("template") or "jinja"])
                                  for source in references.listed(given.get("source") or given.get("sources") or given.get("name", key))]
        self.references += [each._replace(guarded=max(each.guarded, self.guarded.get(each.line, Guard.NONE))) for each in found]
        self.computes_states |= any(COMPUTED in each.name for each in found if each.kind not in ("sls", "template", "serializers"))

    def read_top(self) -> None:
        for env, targets in self.top_level():
            for _, names in targets if isinstance(targets, tuple) else ():
                names = [name for name in references.listed(names) if isinstance(name, str)]
                self.references += references.states_named(names, "" if COMPUTED in str(env) else env, 0)

    def render_alone(self, load: Callable[[str], Optional[str]]) -> bool:
        """A file that takes nothing from a host can be rendered anywhere. Then its states are known, though not their lines."""
        try:
            text = environment().overlay(loader=jinja2.FunctionLoader(load)).from_string(self.source).render()
        except Exception:  # noqa: BLE001 - it wants pillar, grains or one of Salt's functions
            return False
        rendered = Reading(text, with_jinja=False)
        rendered.read_states()
        line = next((each.line for each in self.references if COMPUTED in each.name), 0)
        known = {each[:2] for each in self.references}
        self.references = [each for each in self.references if COMPUTED not in each.name]
        self.references += [each._replace(line=line) for each in rendered.references if each[:2] not in known]
        self.computes_states = False
        return True

    def computes_names(self) -> bool:
        return self.computes_states or any(each.kind == "modules" and COMPUTED in each.name for each in self.references)


def states_of(body: Any) -> Iterator[Tuple[Text, Document]]:
    for key, words in [(body, None)] if isinstance(body, Text) else body if isinstance(body, tuple) else ():
        words = words if isinstance(words, list) else []
        given = {name: value for word in words if isinstance(word, dict) for name, value in word.items()}
        functions: List[str] = [word for word in words if isinstance(word, Text) and word != COMPUTED]
        for function in [""] if not key or "." in key or key == COMPUTED else functions:
            state = Text("%s.%s" % (key, function) if function else key)
            state.line = getattr(key, "line", 0)
            if FUNCTION.match(state.split(".", state.count(".") - 1)[-1]) or (state == COMPUTED and not isinstance(body, Text)):
                yield state, given
