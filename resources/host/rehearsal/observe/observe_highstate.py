"""Compiles states under one version of Salt, and goes on past each fault."""

import collections
import copy
import functools
import re
from typing import Any, Callable, Dict, Iterator, List, Set, Tuple

import references
from managed_packages import managed_by
from observation import SANDBOX_ERRORS, UNLOADABLE, UNSEEN, Problem, digest, line_in, wrap
from reference_checks import Use
from references import Document, Reference, listed
from rendering import Renderer
from salt_catalog import text_of
from state_templates import Templates

REQUISITE = re.compile(r"(require|watch|prereq|onchanges|onfail|listen)(_in|_any|_all)?\Z")
MOST_CYCLES = 50


def states_in(high: Document) -> Iterator[Tuple[str, Document, Document]]:
    """Each state's function, the body of its id, and its arguments."""
    for name, body in high.items():
        for module, words in body.items() if isinstance(body, dict) and not str(name).startswith("__") else ():
            if isinstance(words, list) and not module.startswith("__"):
                given = {key: value for word in words if isinstance(word, dict) for key, value in word.items()}
                for function in (word for word in words if isinstance(word, str)):
                    yield "%s.%s" % (module, function), body, {"__id__": name, "name": name, **given}


def drop_arguments(body: Any, is_dropped: Callable[[str], object]) -> None:
    for words in body.values() if isinstance(body, dict) else ():
        if isinstance(words, list):
            words[:] = [word for word in words if not (isinstance(word, dict) and any(is_dropped(str(key)) for key in word))]


def id_as_written(path: str, name: str) -> str:
    """Of the file's ids, with their Jinja, the one that fits with most plain text."""
    written = [(each, re.split(r"\{\{.*?\}\}", each)) for each in re.findall(r"^['\"]?([^\s#].*?)['\"]?:(?: +[\w.]+)? *$", text_of(path), re.M)]
    fitting = [(len("".join(parts)), each) for each, parts in written if len(parts) < 6 and re.fullmatch(".*".join(re.escape(part) for part in parts), name)]
    return str(max(fitting, key=lambda pair: pair[0], default=(0, name))[1])


class Highstate:
    def __init__(self, opts: Document, renderer: Renderer, pillar: Any = None) -> None:
        import salt.state  # type: ignore[import]

        self.renderer, self.checks, self.seen = renderer, renderer.checks, renderer.seen
        self.salt = salt.state.HighState(opts, pillar)
        self.salt.push_active()
        self.state = self.salt.state
        self.take_loaders()
        self.high: Document = {}
        self.sizes: Dict[str, int] = {}
        self.managed: List[Tuple[str, ...]] = []
        self.jobs: List[Tuple[Reference, str]] = []  # State files that a state has run, each with the file of that state.
        self.faulty: Set[str] = set()

    def take_loaders(self) -> None:
        self.checks.loaders.update(modules=self.state.functions, states=self.state.states)

    def file_of(self, body: Document) -> str:
        return self.renderer.files.get("%s:%s" % (body.get("__env__"), body.get("__sls__")), "top.sls")

    def line_of(self, body: Document, name: object, *patterns: str) -> int:
        """A state that is not spelled out in its file probably comes from a macro."""
        path = self.seen.paths.get(self.file_of(body), "")
        return line_in(path, r"^['\"]?%s['\"]?:" % re.escape(id_as_written(path, str(name))), *patterns) or line_in(path, r"^ *\{\{")

    def add_errors(self, errors: List[Any]) -> None:
        for error in map(str, errors):
            words = set(re.findall(r"[\w./-]*\w", error))
            files = [file for name, file in self.renderer.files.items() if name.partition(":")[2] in words]
            file = min(files or ["top.sls"])
            # A file that has failed leaves others without the states that they name, which is not their fault.
            self.seen.add(Problem("compile " + file, "compile-failed", file, file, certain=not self.renderer.broken))

    def matches(self) -> Document:
        top = self.salt.get_top()
        self.add_errors(self.salt.verify_tops(top))
        matches: Document = self.salt.top_matches(top)
        return matches

    def compile(self, matches: Document) -> List[Document]:
        """Gives the single states, as they would run."""
        self.salt.building_highstate = type(self.salt.building_highstate)()
        high, errors = self.salt.render_highstate(matches)
        high, more = self.state.reconcile_extend(high)
        self.add_errors(errors + more)
        for name, body in list(high.items()) if self.state.verify_high(high) else ():
            if isinstance(body, dict) and self.state.verify_high({name: body}):
                file = self.file_of(body)
                self.faulty.add(file)
                self.seen.add(Problem("compile %s#%s" % (file, digest(name)), "compile-failed", file, file, line=self.line_of(body, name)))
                del high[name]
        self.high = self.state.apply_exclude(copy.deepcopy(high))
        high, errors = self.state.requisite_in(high)
        self.add_errors(errors)
        return self.put_in_order(self.state.apply_exclude(high))

    def put_in_order(self, high: Document) -> List[Document]:
        """Before 3008, a faulty requisite fails only its own state, as that runs."""
        import salt.state

        graph = getattr(salt.state, "DependencyGraph", None)
        installed_has_graph = self.renderer.given.setdefault("has_graph", bool(graph))
        if not graph:
            return list(self.state.compile_high_data(high))
        add_dependency = graph.add_dependency
        wrap(graph, "add_dependency", self.add_dependency)
        for _ in range(MOST_CYCLES):
            chunks, errors = self.state.compile_high_data(high)
            if chunks or "Recursive requisites" not in str(errors):
                break
            drop_arguments(high[self.add_cycle(self.state.dependency_dag.find_cycle_edges())], REQUISITE.match)
        graph.add_dependency = add_dependency
        self.add_errors(errors)
        if not installed_has_graph:
            self.check_order(list(filter(None, chunks)))
        return list(chunks)

    def check_order(self, chunks: List[Document]) -> None:
        """Before 3008 a state pulls all that it needs ahead of the states below it. From then on, only what it names itself."""
        needs_of = self.state.dependency_dag.get_dependencies
        # One that a prereq names stands twice: for its test run, and then for its own.
        chunks = list(collections.OrderedDict((id(low), low) for low in reversed(chunks)).values())[::-1]
        turns = {id(low): low["order"] for low in chunks}
        for low in reversed(chunks):
            tested = [other for kind, other in needs_of(low) if kind.value == "prereq"]
            turns[id(low)] = min(turns[id(each)] for each in (low, *tested))
            for needed in (other for each in (low, *tested) for kind, other in needs_of(each) if kind.value != "prereq"):
                turns[id(needed)] = min(turns[id(needed)], turns[id(low)])
        latest = chunks[0] if chunks else {}
        for low in chunks:
            if turns[id(low)] >= turns[id(latest)]:
                latest = low
            elif turns[id(low)] == low["order"]:
                file = self.file_of(low)
                self.seen.add(Problem("order " + file, "order-differs", file, file, line=self.line_of(low, low["__id__"]), effect="differs",
                                      hint="%s:%d" % (self.file_of(latest), self.line_of(latest, latest["__id__"]))))

    def add_requisite(self, cause: str, low: Document, kind: str, key: str, value: str) -> None:
        """The id of a state can hold a secret, so only its line is given."""
        file = self.file_of(low)
        line = self.line_of(low, low["__id__"], r"- +%s\w*:" % kind, r"- +(%s: +)?['\"]?%s" % (re.escape(key), re.escape(value)))
        what = "%s: %s" % (kind, "sls: " + value if key == "sls" else key) if key else kind
        self.seen.add(Problem("requisite %s#%s" % (file, digest((low["__id__"], what))), cause, what, file, line=line))

    def add_dependency(self, original: Callable[..., Any], graph: Any, low: Document, kind: Any, key: str, value: str) -> bool:
        if not original(graph, low, kind, key, value):
            broken = self.renderer.broken | self.faulty
            texts = [text_of(self.seen.paths.get(file, "")) for file in broken]
            if not any(key == "sls" or value in text or re.search(r"^(\S.*)?\{\{", text, re.M) for text in texts):
                self.add_requisite("requisite-missing", low, kind.value, key, value)
        return True

    def add_cycle(self, edges: List[Tuple[Document, Any, Document]]) -> Any:
        """Gives the id of the state that is blamed: one that requires a whole file, if the cycle has such."""
        for low, kind, other in edges:
            for each in low.get(kind.value, ()):
                if isinstance(each, dict) and each.get("sls") in (other["__sls__"], *other.get("__sls_included_from__", ())):
                    self.add_requisite("requisite-cycle", low, kind.value, "sls", each["sls"])
                    return low["__id__"]
        low, kind, other = edges[0]
        self.add_requisite("requisite-cycle", low, kind.value, "", str(other["__id__"]))
        return low["__id__"]

    def use_of(self, low: Document) -> Use:
        def line_of(reference: Reference, argument: str) -> int:
            module, _, function = (re.escape(part) for part in reference.name.partition("."))
            if reference.kind == "states":
                name = r"^\s*%s:\s*$|%s\.%s\b|\}\.%s\b" % (module, module, function, function)
            elif reference.kind == "serializers":
                name = r"(serializer|formatter):"
            elif reference.kind in ("output", "pillar-text"):
                name = r"--out(put)?[= ]+%s|config\.(get|option)" % module
            else:
                name = r"%s\.%s\b" % (module, function)
            return self.line_of(low, low["__id__"], name, *([r"\b%s *[:=]" % re.escape(argument)] if argument else []))

        return Use(self.file_of(low), line_of=line_of)

    def check(self, chunks: List[Document]) -> None:
        for state, body, given in states_in(self.high):
            file = self.file_of(body)
            self.sizes[file] = self.sizes.get(file, 0) + max(1, len(listed(given.get("names"))))
            self.managed += [(file, *each) for each in managed_by(state, given)]
            # Salt numbers the states of all files in a row.
            self.seen.add_digests(file, "%s %s" % (state, given["__id__"]), {**given, "order": None})
        templates = Templates(self.renderer, chunks)
        for low in filter(None, chunks):
            state, use = "%s.%s" % (low["state"], low["fun"]), self.use_of(low)
            for reference in references.of_state(state, {key: value for key, value in low.items() if key not in ("state", "fun")}):
                self.checks.check(reference, use)
                self.jobs += [(reference, use.file)] if reference.kind == "sls" and not state.startswith("salt.") else []
            templates.check(state, low, use.file, functools.partial(use.line_of, Reference("states", state), ""))

    def run_as_test(self) -> None:
        """Each state on its own: one that fails for want of a daemon would take all that require it along."""
        high = copy.deepcopy(self.high)
        for body in high.values():
            drop_arguments(body, lambda key: REQUISITE.match(key) or key in ("parallel", "retry", "failhard", "test"))
        # A state with an argument that it does not take ends the whole run, and has been named.
        faulty = {problem.where for problem in self.seen.problems.values() if problem.id.startswith("argument-") and problem.effect == "breaks"}
        high = {name: body for name, body in high.items() if not isinstance(body, dict) or self.file_of(body) not in faulty}
        with self.seen.without_watching():
            results = self.state.call_high(high)
        for tag, result in results.items() if isinstance(results, dict) else ():
            file = self.file_of(self.high.get(result.get("__id__"), {}))
            state = "%s.%s" % (tag.split("_|-")[0], tag.split("_|-")[-1])
            # Such as a refresh of the package lists, which a test run of pkg.installed makes in 3008.
            unseen = result["result"] is False and bool(SANDBOX_ERRORS.search(str(result.get("comment"))))
            if result["result"] is False and state in self.state.states:
                self.seen.add(Problem("test %s %s" % (file, digest(tag)), UNSEEN if unseen else "test-failed", state, file, UNLOADABLE,
                                      line=self.line_of(self.high.get(result.get("__id__"), {}), result.get("__id__"))))
            self.seen.digests.setdefault(file, {})[digest("test " + tag)] = UNSEEN if result["result"] is False else str(result["result"])
