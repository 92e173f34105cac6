"""Renders the templates of a state through the functions that the state itself calls, with what it gives them."""

import copy
import functools
import os
from typing import Any, Callable, Dict, Iterator, List, Tuple

from observation import MOST_BYTES, digest
from references import Document, listed
from rendering import Renderer

MANAGED = ("file.managed", "file.recurse", "file.patch", "cron.file")
APPENDED = ("file.append", "file.prepend", "file.blockreplace")
CONDITIONS = ("onlyif", "unless", "creates", "onchanges", "onchanges_any", "onfail", "onfail_any", "onfail_all")


class Templates:
    def __init__(self, renderer: Renderer, chunks: List[Document]) -> None:
        self.renderer, self.checks, self.seen = renderer, renderer.checks, renderer.seen
        self.functions = self.checks.loaders["modules"]
        self.cached = functools.lru_cache(None)(self.fetch)
        self.accumulated: Dict[str, Dict[str, List[Any]]] = {}
        for low in chunks:
            if (low["state"], low["fun"]) == ("file", "accumulated"):
                text = low.get("text")
                self.accumulated.setdefault(str(low.get("filename")), {}).setdefault(low["name"], []).extend(text if isinstance(text, list) else [text])

    def check(self, state: str, low: Document, file: str, line: Callable[[], int]) -> None:
        """`file` and `line` are the state's own."""
        import salt.state  # type: ignore[import]
        import salt.utils.templates  # type: ignore[import]

        engine = low.get("template", "jinja" if state in APPENDED else None)
        if not isinstance(engine, str) or engine not in salt.utils.templates.TEMPLATE_REGISTRY or not isinstance(low.get("context") or {}, dict):
            return
        function = self.checks.load("states", state)
        own = function.parameters if function else list(low)
        extra = {key: value for key, value in low.items() if key not in own and key not in salt.state.STATE_INTERNAL_KEYWORDS}
        for place, name, render in self.renders(state, {**low, "template": engine}, extra, file):
            key = "render %s#%s" % (place, digest((state, low["__id__"], name)))
            try:
                with self.renderer.rendering(place, key, certain=not any(each in low for each in CONDITIONS), line=line() if place == file else 0):
                    text = render()
            except Exception:  # noqa: BLE001 - it has been noted
                if key not in self.renderer.look_ups:
                    self.renderer.read(place)
                continue
            if place in self.seen.refused:
                self.renderer.read(place)
            self.renderer.check_masks(place, key, text)
            self.seen.add_digests(place, key, dict(enumerate(text.splitlines())))

    def context_of(self, low: Document, name: str) -> Document:
        defaults = low.get("defaults")
        context: Document = copy.deepcopy({**(defaults if isinstance(defaults, dict) else {}), **(low.get("context") or {})})
        return {**context, "accumulator": self.accumulated[name]} if name in self.accumulated else context

    def renders(self, state: str, low: Document, extra: Document, file: str) -> Iterator[Tuple[str, str, Callable[[], str]]]:
        """Each with the template's place, and the name of what it is for."""
        name, environment = str(low["name"]), low.get("saltenv") or low["__env__"]
        if state == "file.managed" and not low.get("source"):
            contents = low.get("contents") or [self.functions["config.get"](key) for key in listed(low.get("contents_pillar") or low.get("contents_grains"))]
            text = "\n".join(map(str, contents)) if isinstance(contents, list) else str(contents)
            yield file, name, lambda: str(self.functions["file.apply_template_on_contents"](
                text, low["template"], self.context_of(low, name), None, environment))
        elif state in ("cmd.run", "cmd.wait", "cmd.watch"):
            yield file, name, lambda: str(self.functions["file.apply_template_on_contents"](name, low["template"], None, None, environment))
        else:
            for source, target in self.sources(state, low, environment, file):
                place = self.seen.place_of(self.cached(source, environment)) or file
                self.seen.paths.setdefault(place, self.cached(source, environment))
                if os.path.getsize(self.cached(source, environment)) > MOST_BYTES:
                    self.seen.not_checked[place] = "too-large"
                    continue
                yield place, target, self.render_of(state, low, extra, source, target, environment)

    def fetch(self, source: str, environment: str) -> str:
        if source.startswith("salt://"):
            return str(self.functions["cp.cache_file"](source, environment) or "")
        path = source[len("file://"):] if source.startswith("file://") else source
        return path if os.path.isfile(path) else ""

    def sources(self, state: str, low: Document, environment: str, file: str) -> Iterator[Tuple[str, str]]:
        name = str(low["name"])
        named = low.get("source") or low.get("sources") or (name.split(" ")[0] if state.startswith(("cmd.", "cron.")) else [])
        for source in (str(next(iter(each)) if isinstance(each, dict) else each) for each in (named if isinstance(named, list) else [named])):
            if "://" in source and not source.startswith(("salt://", "file://")):
                self.seen.not_checked.setdefault(file, "remote")
            elif state == "file.recurse":
                found = list(self.files_below(source, low, environment))
                yield from found
                if found:
                    return
            elif self.cached(source, environment):
                yield source, name
                # Of several sources, the first that exists is taken.
                if low.get("source"):
                    return

    def files_below(self, source: str, low: Document, environment: str) -> Iterator[Tuple[str, str]]:
        import salt.utils.stringutils  # type: ignore[import]
        import salt.utils.url  # type: ignore[import]

        folder, own_environment = salt.utils.url.parse(source)
        folder = folder.rstrip("/") + "/"
        for file in self.functions["cp.list_master"](own_environment or environment, folder):
            inner = file[len(folder):]
            if salt.utils.stringutils.check_include_exclude(inner, low.get("include_pat"), low.get("exclude_pat")) and (
                    not isinstance(low.get("maxdepth"), int) or inner.count("/") <= low["maxdepth"]):
                yield salt.utils.url.create(file, own_environment or environment), os.path.join(str(low["name"]), inner)

    def render_of(self, state: str, low: Document, extra: Document, source: str, name: str, environment: str) -> Callable[[], str]:
        def render() -> str:
            context = self.context_of(low, name)
            if state in MANAGED:
                path, _, error = self.functions["file.get_managed"](
                    name, low["template"], source, "", None, low.get("user"), low.get("group"), low.get("mode", low.get("file_mode")),
                    low.get("attrs"), environment, context, None, True, **extra)
            else:
                path, error = self.functions["cp.get_template"](source, "", template=low["template"], saltenv=environment,
                                                                **{**extra, "context": context}), "not rendered"
            if not path or (error and state in MANAGED):
                raise RuntimeError(error)
            with open(path, encoding="utf-8", errors="replace") as stream:
                return stream.read()

        return render
