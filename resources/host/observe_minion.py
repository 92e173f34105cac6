"""A minion under one version of Salt: its highstate, the templates of its files, and its plugins."""

import base64
import copy
import functools
import glob
import os
import re
import shutil
import signal
import sys
from typing import Any, Callable, Dict, Iterator, List, Tuple

from configured_plugins import Plugins, listed
from observation import SANDBOX_ERRORS, UNLOADABLE, UNSEEN, Document, Observation, digest, wrap

READING = re.compile(r"_(auth|serve_file|file_(envs|find|hash|list)\w*|dir_list|symlink_list|master_opts|master_tops|"
                     r"ext_nodes|mine_get)\Z")
REQUISITES = re.compile(r"(require|watch|prereq|onchanges|onfail|listen)(_in|_any|_all)?\Z|(parallel|retry|failhard)\Z")
SALT_PACKAGE = re.compile(r"(venv-|python3\d*-)?salt(-(common|minion|master|api|syndic|ssh|cloud|proxy))?\Z")
# Anything else that is given as a version could be a secret from pillar.
SALT_VERSION = re.compile(r"[<>=]*(\d:)?[23]\d{3}[\d.*+~a-z-]{0,30}\Z|latest\Z")
PACKAGE_AT_VERSION = re.compile(r"\b(salt(?:-(?:common|minion|master|api|syndic))?)[=_-](3\d{3}\.\d+\*?)")
PIN_PLACES = ("/etc/apt/preferences", "/etc/yum.repos.d", "/etc/dnf/plugins/versionlock", "/etc/dnf/versionlock",
              "/etc/yum/pluginconf.d/versionlock", "/etc/zypp/locks")
MOST_FILES_OF_A_FOLDER = 200
SECONDS_TO_SIGN_IN = 120


def pack(value: object) -> str:
    import salt.payload  # type: ignore[import]

    return base64.b64encode(salt.payload.dumps(value)).decode()


def unpack(text: str) -> Any:
    import salt.payload

    return salt.payload.loads(base64.b64decode(text))


def only_read_from_master() -> None:
    """No event, mine entry, job or file goes to the master. A compile with Vault always asks it for a token."""
    import salt.exceptions  # type: ignore[import]

    def send(original: Callable[..., Any], channel: Any, load: Document, *words: Any, **named: Any) -> Any:
        command = str(load.get("cmd"))
        if not READING.match(command) and not (command == "minion_runner" and str(load.get("fun")).startswith("vault.")):
            raise salt.exceptions.SaltClientError("Refused by the rehearsal's sandbox")
        return original(channel, load, *words, **named)

    try:
        from salt.channel.client import AsyncReqChannel as Channel  # type: ignore[import]
    except ImportError:  # Before Salt 3005.
        from salt.transport.zeromq import AsyncZeroMQReqChannel as Channel  # type: ignore
    wrap(Channel, "send", send)


def spare_idle_work() -> None:
    """Salt waits a second for the daemon's event socket, which is hidden, and 3008 parses its key for each file client."""
    import salt.crypt  # type: ignore[import]
    import salt.utils.event  # type: ignore[import]

    wrap(salt.utils.event.SaltEvent, "connect_pull", lambda *_, **__: False)
    key = getattr(salt.crypt, "PrivateKey", None)
    if key and hasattr(key, "from_str"):
        key.from_str = staticmethod(functools.lru_cache(None)(key.from_str))


def sign_in(opts: Document) -> Document:
    """Salt only logs an error in its sign-in, such as over the reply of a master before 3006.12, and waits for ever."""
    import salt.crypt
    import salt.exceptions
    import salt.minion  # type: ignore[import]

    def read_reply(original: Callable[..., Any], *words: Any) -> Any:
        try:
            return original(*words)
        except Exception as error:
            raise salt.exceptions.SaltClientError("The master's reply cannot be read") from error

    if hasattr(salt.crypt.AsyncAuth, "handle_signin_response"):
        wrap(salt.crypt.AsyncAuth, "handle_signin_response", read_reply)
    opts.update(master_tries=1, auth_tries=min(opts["auth_tries"], 2), rejected_retry=False, retry_dns=0, caller=True,
                minion_pillar_cache=False)
    wrap(salt.minion.SMinion, "gen_modules", lambda *_, **__: None)
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(1))
    signal.alarm(SECONDS_TO_SIGN_IN)
    signed_in: Document = salt.minion.SMinion(opts).opts
    signal.alarm(0)
    return signed_in


def use_cached_files(opts: Document) -> None:
    """What the other version has fetched stands in for the master."""
    cache = os.path.join(opts["cachedir"], "files")
    if os.path.isdir(cache) and not os.path.isdir(cache + "-fetched"):
        shutil.move(cache, cache + "-fetched")
    opts.update(file_client="local", use_master_when_local=False, fileserver_backend=["roots"],
                file_roots={os.path.basename(path): [path] for path in glob.glob(cache + "-fetched/*")})


def fix_pillar(opts: Document, given: Document) -> Any:
    """Pillar is fetched once, and always with the installed Salt's grains, since the master keeps those."""
    import salt.pillar  # type: ignore[import]

    masks = sys.modules.get("salt.utils.secret")  # From 3008 on.
    if "pillar" not in given:
        fetched = salt.pillar.get_pillar(opts, unpack(given["grains"]), opts["id"], opts["saltenv"],
                                         pillarenv=opts.get("pillarenv")).compile_pillar()
        given["pillar"] = pack(masks.expose(fetched) if masks else fetched)

    class Fetched:
        def compile_pillar(self) -> Any:
            return masks.hide(unpack(given["pillar"])) if masks else unpack(given["pillar"])

    wrap(salt.pillar, "get_pillar", lambda *_, **__: Fetched())
    return unpack(given["pillar"])


def states_in(high: Document) -> Iterator[Tuple[str, Document, Document]]:
    """Each state's function, the body of its id, and its arguments."""
    for name, body in high.items():
        for module, words in body.items() if isinstance(body, dict) and not str(name).startswith("__") else ():
            if isinstance(words, list) and not module.startswith("__"):
                given = {key: value for word in words if isinstance(word, dict) for key, value in word.items()}
                for function in (word for word in words if isinstance(word, str)):
                    yield "%s.%s" % (module, function), body, {"__id__": name, "name": name, **given}


def functions_called(state: str, given: Document) -> Iterator[object]:
    if state in ("module.run", "module.wait", "module.watch"):
        yield from [key for key in given if "." in str(key)] or [given["name"]]
    if state == "schedule.present":
        yield from listed(given.get("function"))
    for condition in listed(given.get("onlyif")) + listed(given.get("unless")):
        if isinstance(condition, dict):
            yield condition.get("fun")
    yield from re.findall(r"__slot__:salt:(\w+\.\w+)\(", str(given))


def managed_by(state: str, given: Document) -> Iterator[Tuple[str, str, str]]:
    """What a state does to Salt's packages and pins: "package", its name and its version, or "file" and its path."""
    if state == "pkg.uptodate" and not given.get("pkgs"):
        return
    if state == "cmd.run" or (state.startswith("pkg.") and given.get("sources")):
        text = str(given.get("sources") or given.get("names") or given["name"])
        if state != "cmd.run" or re.search(r"\b(install|downgrade|dpkg|rpm)\b", text):
            yield from (("package", name, version) for name, version in PACKAGE_AT_VERSION.findall(text))
        return
    for item in listed(given.get("pkgs") or given.get("names") or given["name"]):
        for name, wish in item.items() if isinstance(item, dict) else [(item, given.get("version"))]:
            if state in ("pkg.latest", "pkg.uptodate"):
                wish = "latest"
            elif isinstance(wish, list):
                wish = next((word["version"] for word in wish if isinstance(word, dict) and "version" in word), None)
            if state.startswith("pkg.") and SALT_PACKAGE.match(str(name)) and SALT_VERSION.match(str(wish)):
                yield "package", name, str(wish)
            elif state == "pkgrepo.managed" and re.match(r"[\w.-]+\Z", str(name)):
                yield "file", "/etc/yum.repos.d/%s.repo" % name, ""
            elif state.startswith("file.") and str(name).startswith(PIN_PLACES) and (
                    state not in ("file.directory", "file.exists") or given.get("clean")):
                yield "file", str(name).rstrip("/"), ""


class Highstate:
    def __init__(self, opts: Document, seen: Observation) -> None:
        import salt.state  # type: ignore[import]

        wrap(salt.state, "compile_template", seen.render)
        self.seen = seen
        self.salt = salt.state.HighState(opts)
        self.salt.push_active()
        self.state = self.salt.state
        self.high: Document = {}
        self.sizes: Dict[str, int] = {}
        self.managed: List[Tuple[str, ...]] = []

    def file_of(self, body: Document) -> str:
        return self.seen.files.get("%s:%s" % (body.get("__env__"), body.get("__sls__")), "top.sls")

    def add_errors(self, errors: List[Any]) -> None:
        for error in map(str, errors):
            words = set(re.findall(r"[\w./-]*\w", error.partition("SLS")[2]))
            files = [file for name, file in self.seen.files.items() if name.partition(":")[2] in words]
            file = min(files or ["top.sls"])
            self.seen.add("compile " + file, "compile-failed", file, file)

    def compile(self) -> bool:
        """False if the host has no highstate."""
        try:
            top = self.salt.get_top()
        except Exception:
            if not self.seen.problems:
                raise
            return True
        self.add_errors(self.salt.verify_tops(top))
        matches = self.salt.top_matches(top)
        if not matches:
            return False
        self.salt.load_dynamic(matches)
        high, errors = self.salt.render_highstate(matches)
        self.add_errors([error for error in errors if not str(error).startswith("Rendering SLS")])
        high, more = self.state.reconcile_extend(high)
        self.high = self.state.apply_exclude(copy.deepcopy(high))
        # A file that failed leaves others without the states that they name, which is not their fault.
        if not errors:
            self.add_errors(more or self.state.verify_high(high) or self.order(high))
        return True

    def order(self, high: Document) -> List[Any]:
        high, errors = self.state.requisite_in(high)
        compiled = self.state.compile_high_data(self.state.apply_exclude(high))
        return list(errors) + (list(compiled[1]) if isinstance(compiled, tuple) else [])

    def check_states(self) -> None:
        for state, body, given in states_in(self.high):
            file = self.file_of(body)
            self.sizes[file] = self.sizes.get(file, 0) + max(1, len(listed(given.get("names"))))
            self.managed += [(file, *each) for each in managed_by(state, given)]
            self.seen.use(self.state.states, state, "state", file)
            self.check_arguments(state, given, file)
            for function in functions_called(state, given):
                self.seen.use(self.state.functions, function, "function", file)
            # Salt numbers the states of all files in a row.
            self.seen.add_digests(file, "%s %s" % (state, given["__id__"]), {**given, "order": None})
            if given.get("template") and state.startswith("file."):
                for source in self.sources(state, given, body["__env__"]):
                    self.render_template(source, given, body)

    def check_arguments(self, state: str, given: Document, file: str) -> None:
        """An extension may ask for more than the module that it replaces."""
        import salt.utils.args  # type: ignore[import]

        # With these, the arguments come from elsewhere.
        if state not in self.state.states or "use" in given or "names" in given:
            return
        wanted = salt.utils.args.get_function_argspec(self.state.states[state])
        for name in wanted.args[:len(wanted.args) - len(wanted.defaults or ())]:
            if name not in given:
                self.seen.add("argument %s %s %s" % (state, name, file), "argument-needed", state, file, detail=name)

    def sources(self, state: str, given: Document, environment: str) -> List[str]:
        environment = given.get("saltenv", environment)
        named = given.get("source")
        for source in named if isinstance(named, list) else [named]:
            if not str(source).startswith("salt://"):
                continue
            if state == "file.recurse":
                files = self.state.functions["cp.list_master"](environment, source[7:].split("?")[0].rstrip("/") + "/")
                if files:
                    return ["salt://" + file for file in files[:MOST_FILES_OF_A_FOLDER]]
            elif self.state.functions["cp.cache_file"](source, environment):
                return [source]
        return []

    def render_template(self, source: str, given: Document, body: Document) -> None:
        environment = given.get("saltenv", body["__env__"])
        file = ("" if environment == "base" else environment + ":") + source[7:].split("?")[0]
        self.seen.misses.clear()
        try:
            rendered, _, error = self.state.functions["file.get_managed"](
                str(given["name"]), given["template"], source, "", None, given.get("user"), given.get("group"),
                given.get("mode"), None, environment, copy.deepcopy(given.get("context")),
                copy.deepcopy(given.get("defaults")), True)
        except Exception as raised:
            rendered, error = "", raised
        if not rendered:
            self.seen.failed(file, error)
            return
        with open(rendered, "rb") as stream:
            self.seen.add_digests(file, str(given["name"]), dict(enumerate(stream)))
        os.remove(rendered)

    def run_as_test(self) -> None:
        """Each state on its own: one that fails for want of a daemon would take all that require it along."""
        high = copy.deepcopy(self.high)
        for body in high.values():
            for words in body.values() if isinstance(body, dict) else ():
                if isinstance(words, list):
                    words[:] = [word for word in words if not (isinstance(word, dict) and any(
                        REQUISITES.match(str(key)) or key == "test" for key in word))]
        results = self.state.call_high(high)
        for tag, result in results.items() if isinstance(results, dict) else ():
            file = self.file_of(self.high.get(result.get("__id__"), {}))
            state = "%s.%s" % (tag.split("_|-")[0], tag.split("_|-")[-1])
            # Such as a refresh of the package lists, which a test run of pkg.installed makes in 3008.
            unseen = result["result"] is False and bool(SANDBOX_ERRORS.search(str(result.get("comment"))))
            if result["result"] is False and state in self.state.states:
                self.seen.add("test %s %s" % (file, digest(tag)), UNSEEN if unseen else "test-failed", state, file, UNLOADABLE)
            self.seen.digests.setdefault(file, {})[digest("test " + tag)] = UNSEEN if unseen else str(result["result"])


def observe(opts: Document, seen: Observation, request: Document) -> Document:
    import salt.loader  # type: ignore[import]

    grains = opts["grains"]
    given = {"grains": pack(grains), **request["given"]}
    read_grains = salt.loader.grains
    salt.loader.grains = lambda *_, **__: dict(grains)
    only_read_from_master()
    spare_idle_work()
    opts["test"] = request["deep"]
    try:
        if request["cached"]:
            use_cached_files(opts)
        opts = sign_in(opts)
        pillar = fix_pillar(opts, given)
    except (Exception, SystemExit):
        if opts["file_client"] == "local":
            raise
        return {"offline": True, "given": given}
    # Reading them again, in the sandbox, adds only those of modules that have just been synced.
    salt.loader.grains = lambda *words, **named: {**read_grains(*words, **named), **grains}
    seen.opts = opts
    highstate = Highstate(opts, seen)
    has_highstate = highstate.compile()
    highstate.check_states()
    if "_errors" in pillar:
        seen.add("render pillar", "pillar-failed", "pillar", "pillar")
    if request["deep"] and highstate.high:
        highstate.run_as_test()
    if request["plugins"]:
        Plugins(seen, pillar).check_minion(highstate.state.functions, highstate.state.utils)
        seen.load_custom_modules(highstate.state.functions, highstate.state.states)
    return {"given": given, "highstate": has_highstate, "sizes": highstate.sizes, "managed": highstate.managed}
