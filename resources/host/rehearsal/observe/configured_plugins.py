"""Checks that the plugins which a minion's or a master's settings name can be loaded."""

import glob
import os
import re
from typing import Any, Iterator, Tuple

from observation import FAILS, NAME, Problem, line_in
from reference_checks import Checks, Use
from references import Document, Reference, listed


def entries(value: Any) -> Iterator[Tuple[Any, Document]]:
    """Each name with its settings. Salt takes a list of names, a dictionary, and a list of dictionaries."""
    for item in listed(value):
        for name, settings in item.items() if isinstance(item, dict) else [(item, {})]:
            yield name, {key: each for part in listed(settings) if isinstance(part, dict) for key, each in part.items()}


class Plugins:
    def __init__(self, checks: Checks, pillar: Document) -> None:
        self.checks, self.seen = checks, checks.seen
        self.opts = self.seen.opts
        self.pillar = pillar

    def file_with(self, key: str) -> str:
        main: str = self.opts["conf_file"]
        for path in [*sorted(glob.glob(main + ".d/*.conf"), reverse=True), main]:
            if os.access(path, os.R_OK):
                with open(path, errors="replace") as stream:
                    if re.search(r"^['\"]?%s['\"]?\s*:" % re.escape(key), stream.read(), re.M):
                        return path
        return main

    def configured(self, key: str) -> Iterator[Tuple[Any, Document, str]]:
        for name, settings in entries(self.opts.get(key)):
            yield name, settings, self.file_with(key)
        for name, settings in entries(self.pillar.get(key)):
            yield name, settings, "pillar"

    def plugin(self, loader: Any, kind: str, name: object, function: str, where: str) -> None:
        """With no function, the name is a function's. A plugin that is configured is meant to work now."""
        if type(loader).__name__ == "FilterDictWrapper":
            loader = loader._dict
        wanted = "%s.%s" % (name, function) if function else str(name)
        if NAME.match(wanted) and wanted not in loader:
            problem = Problem("plugin %s %s" % (kind, name), "", "", where, line=line_in(where, r"^[^#\n]*\b%s\b" % re.escape(str(name))))
            self.seen.add(problem._replace(**self.checks.why_missing(kind, wanted, "plugin"))._replace(what=str(name), level=FAILS))
        elif wanted in loader:
            # For what a custom one asks for when it runs.
            self.checks.check(Reference(kind, wanted, result="ignored"), Use(where, certain=False, run_by=where))

    def check(self, key: str, kind: str, function: str, loader: Any, alias: str = "") -> None:
        """`loader` makes the loader, which takes time. `alias` is the setting that names another module."""
        wanted = [(settings.get(alias, name), where) for name, settings, where in self.configured(key)
                  if name != "enabled" and settings.get("enabled", True)]
        made = loader() if wanted else None
        for name, where in wanted:
            self.plugin(made, kind, name, function, where)

    def check_shared(self, functions: Any, scheduled: Any, utils: Any) -> None:
        """What both roles can have. `scheduled` has the functions that their schedule calls."""
        import salt.loader  # type: ignore[import]

        returners = salt.loader.returners(self.opts, functions)
        self.check("engines", "engines", "start", lambda: salt.loader.engines(self.opts, functions, {}, utils),
                   "engine_module")
        for _, job, where in self.configured("schedule"):
            if job.get("enabled", True):
                for name in listed(job.get("function")):
                    self.plugin(scheduled, "runners" if scheduled is not functions else "modules", name, "", where)
                for name in listed(job.get("returner")):
                    self.plugin(returners, "returners", name, "returner", where)
        self.check("return", "returners", "returner", lambda: returners)
        for source in (self.opts, self.pillar):
            for key, profile in source.items():
                if isinstance(profile, dict) and isinstance(profile.get("driver"), str) and self.is_sdb(key):
                    self.plugin(salt.loader.sdb(self.opts, utils=utils), "sdb", profile["driver"], "get",
                                     self.file_with(key) if source is self.opts else "pillar")

    def is_sdb(self, key: str) -> bool:
        """Pillar has drivers of all sorts."""
        return key in self.opts or "sdb://%s/" % key in str(self.pillar)

    def check_minion(self, functions: Any, utils: Any) -> None:
        import salt.loader

        self.check_shared(functions, functions, utils)
        self.check("beacons", "beacons", "beacon", lambda: salt.loader.beacons(self.opts, functions), "beacon_module")
        self.check("mine_functions", "modules", "", lambda: functions, "mine_function")
        for name, settings, where in self.configured("mine_functions"):
            named = [str(key) for key in settings if key not in ("mine_function", "allow_tgt", "allow_tgt_type")]
            line = line_in(where, r"^mine_functions\b", r"\b%s\b" % re.escape(str(name)))
            self.checks.check(Reference("modules", str(settings.get("mine_function", name)), line, named=named),
                              Use(where, certain=False, run_by="mine_functions"))

    def check_master(self) -> None:
        import salt.loader

        opts = self.opts
        utils = salt.loader.utils(opts)
        functions = salt.loader.minion_mods(opts, utils=utils)
        runners = salt.loader.runner(opts, utils=utils)
        self.checks.loaders["modules"] = functions
        self.check_shared(functions, runners, utils)
        self.check("ext_pillar", "pillar", "ext_pillar", lambda: salt.loader.pillars(opts, functions))
        self.check("master_tops", "tops", "top", lambda: salt.loader.tops(opts))
        self.check("external_auth", "auth", "auth", lambda: salt.loader.auth(opts))
        self.check("eauth_tokens", "tokens", "mk_token", lambda: salt.loader.eauth_tokens(opts))
        self.check("event_return", "returners", "event_return", lambda: salt.loader.returners(opts, functions))
        for key in ("master_job_cache", "ext_job_cache"):
            self.check(key, "returners", "get_load", lambda: salt.loader.returners(opts, functions))
        self.check("cache", "cache", "store", lambda: salt.loader.LazyLoader(
            salt.loader._module_dirs(opts, "cache", "cache"), opts, tag="cache"))
        backends = [re.sub(r"\A(git|hg|svn|minion)\Z", r"\1fs", name) for name in listed(opts["fileserver_backend"])]
        servers = salt.loader.fileserver(opts, backends)
        for name in backends:
            if not any(each + ".envs" in servers for each in (name, name[:-2])):
                self.plugin(servers, "fileserver", name, "envs", self.file_with("fileserver_backend"))
        for name in ("rest_cherrypy", "rest_tornado", "rest_wsgi"):
            if name in opts:
                self.plugin(salt.loader.netapi(opts), "netapi", name, "start", self.file_with(name))
        self.seen.load_custom_modules(functions, runners)
