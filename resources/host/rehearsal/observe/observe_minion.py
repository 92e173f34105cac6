"""A minion under one version of Salt: its highstate, the states that it is set up to run, and its plugins."""

import os
import re
import shutil
from typing import Any, Iterator, Tuple

import master_link
import references
from configured_plugins import Plugins
from master_link import pack, unpack
from observation import UNLOADABLE, Observation, Problem, wrap
from observe_highstate import Highstate
from reference_checks import Checks
from references import Document, Reference
from rendering import Renderer
from salt_catalog import text_of

# A file of which a master, which only reads, may not know what it names.
COMPUTES_NAMES = re.compile(r"\A\n#! *py|salt\[[^]]*[~+%]|salt\[\s*\w|^ {0,3}\{\{[^\n]*[^:\s]\s*$|^ +[\w.]*\{[{%]|^ +- name: *['\"]?\{\{|"
                            r"^ +- [\w.]*\{\{[^\n:]*:", re.M)


def custom_grains(opts: Document, seen: Observation, grains: Document) -> Document:
    import inspect

    import salt.loader  # type: ignore[import]

    found: Document = {}
    folder = os.path.join(opts["extension_modules"], "grains")
    if not os.path.isdir(folder) or not os.listdir(folder):
        return found
    loader = salt.loader.grain_funcs({**opts, "grains": grains})
    seen.load_custom_modules(loader)
    for name, function in list(loader._dict.items()):
        place = seen.place_of(getattr(getattr(function, "__code__", None), "co_filename", ""))
        try:
            offered = {"grains": grains, "proxy": None}
            with seen.without_watching():
                found.update(loader[name](**{key: offered[key] for key in inspect.signature(function).parameters if key in offered}) or {} if place else {})
        except Exception as error:  # noqa: BLE001 - Salt logs it, and goes on without those grains
            seen.add(Problem("grain " + name, "module-broken", name, str(place), UNLOADABLE, type(error).__name__, seen.position_of(error, str(place))[1]))
    return found


def read_grains(opts: Document, is_target: bool) -> Document:
    """Before the sandbox closes. The installed Salt does what its minion does; the target runs none of the estate's code."""
    import salt.loader

    core = {"extension_modules": "/nonexistent", "grains_dirs": []} if is_target else {}
    grains: Document = salt.loader.grains({**opts, **core})
    return grains


def grains_of_daemon(opts: Document) -> Document:
    """Those that describe the process. The master keeps the grains that it is sent, and has the running minion's."""
    try:
        main = int(text_of(opts["pidfile"]))
        python, program = text_of("/proc/%d/cmdline" % main).replace("\0", " ").split()[:2]
    except ValueError:
        return {}
    children = text_of("/proc/%d/task/%d/children" % (main, main)).split()
    return {"pid": int(children[0]) if children else main, "pythonexecutable": python,
            "pythonpath": [os.path.dirname(os.path.realpath(program)), *opts["grains"].get("pythonpath", ())]}


def complete_grains(opts: Document, seen: Observation, given: Document) -> None:
    """The target's custom grains are read in the sandbox. Those that this falsifies are taken from the installed Salt."""
    grains = opts["grains"]
    inside = custom_grains(opts, seen, grains)
    if "grains" in given:
        grains.update(inside, **unpack(given["true_grains"]))
    else:
        given.update(grains=pack({**grains, **grains_of_daemon(opts)}), true_grains=pack({key: value for key, value in grains.items() if inside.get(key, value) != value}))


def take_fix(folder: str, opts: Document) -> None:
    """As if the file server had had these modules."""
    for kind in os.listdir(folder) if folder else ():
        os.makedirs(os.path.join(opts["extension_modules"], kind[1:]), exist_ok=True)
        for name in os.listdir(os.path.join(folder, kind)):
            shutil.copyfile(os.path.join(folder, kind, name), os.path.join(opts["extension_modules"], kind[1:], name))


def states_set_up(plugins: Plugins) -> Iterator[Tuple[Reference, str, Any]]:
    """The state files that the minion runs by itself, each with the setting's place and any pillar that it gets."""
    for _, job, where in plugins.configured("schedule"):
        for reference in references.of_job("modules", job) if job.get("enabled", True) else ():
            if reference.kind == "sls":
                yield reference, where, references.split_arguments(job.get("args"), job.get("kwargs"))[1].get("pillar")
    if plugins.opts.get("startup_states") == "sls":
        for reference in references.states_named(plugins.opts.get("sls_list"), None, 0):
            yield reference, plugins.file_with("startup_states"), None


def check_other_states(highstate: Highstate, plugins: Plugins) -> None:
    seen, done = highstate.seen, set()
    waiting = list(states_set_up(plugins))
    while waiting or highstate.jobs:
        reference, seen.run_by, pillar = waiting.pop(0) if waiting else (*highstate.jobs.pop(0), None)
        environment, _, name = reference.name.partition(":")
        if (reference.name, str(pillar)) not in done:
            done.add((reference.name, str(pillar)))
            own = Highstate(seen.opts, highstate.renderer, pillar) if isinstance(pillar, dict) else highstate
            own.take_loaders()
            own.check(own.compile({environment or seen.opts["saltenv"] or "base": [name]}))
    seen.run_by = ""


def observe(opts: Document, seen: Observation, request: Document) -> Document:
    import salt.loader
    import salt.state  # type: ignore[import]

    given = request["given"]
    take_fix(request["fix"], opts)
    complete_grains(opts, seen, given)
    grains, read_again = opts["grains"], salt.loader.grains
    salt.loader.grains = lambda *_, **__: dict(grains)
    master_link.only_read_from_master(seen)
    master_link.skip_needless_work()
    opts["test"] = request["deep"]
    try:
        if request["cached"]:
            master_link.use_cached_files(opts)
        else:
            master_link.ask_for_files_once(given)
        opts = master_link.sign_in(opts)
        pillar = master_link.fix_pillar(opts, given)
    except (Exception, SystemExit):
        if opts["file_client"] == "local":
            raise
        return {"offline": True}
    # Reading them again, in the sandbox, adds only those of modules that have just been synced.
    salt.loader.grains = lambda *words, **named: {**read_again(*words, **named), **grains}
    seen.opts = opts
    checks = Checks(seen, given, pillar)
    renderer = Renderer(checks, given)
    wrap(salt.state, "compile_template", renderer.compile_template)
    highstate = Highstate(opts, renderer)
    matches = highstate.matches()
    if matches:
        highstate.salt.load_dynamic(matches)
    # The sync has removed all that the file server lacks.
    if request["fix"]:
        take_fix(request["fix"], opts)
        highstate.state.module_refresh()
    highstate.take_loaders()
    checks.catalog.forget()
    highstate.check(highstate.compile(matches) if matches else [])
    if "_errors" in pillar:
        seen.add(Problem("render pillar", "pillar-failed", "pillar", "pillar"))
    if request["deep"] and highstate.high:
        highstate.run_as_test()
    # A file that does not render leaves no state of the highstate.
    reply = {"highstate": bool(matches or renderer.broken), "sizes": {} if renderer.has_borrowed else dict(highstate.sizes),
             "managed": list(highstate.managed)}
    plugins = Plugins(checks, pillar)
    check_other_states(highstate, plugins)
    if request["plugins"]:
        plugins.check_minion(highstate.state.functions, highstate.state.utils)
        seen.load_custom_modules(highstate.state.functions, highstate.state.states)
        reply["rendered"] = [file for file, path in seen.paths.items()
                             if file.endswith((".sls", ".jinja")) and file not in seen.not_checked and COMPUTES_NAMES.search(text_of(path))]
    return reply
