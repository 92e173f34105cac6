"""A minion's link to its master, in the sandbox: it signs in, and only reads."""

import base64
import functools
import glob
import os
import re
import shutil
import signal
import sys
from typing import Any, Callable

from observation import Observation, wrap
from references import Document

READING = re.compile(r"_(auth|serve_file|file_(envs|find|hash|list)\w*|dir_list|symlink_list|master_opts|master_tops|"
                     r"ext_nodes|mine_get)\Z")
SECONDS_TO_SIGN_IN = 120


def pack(value: object) -> str:
    import salt.payload  # type: ignore[import]

    return base64.b64encode(salt.payload.dumps(value)).decode()


def unpack(text: str) -> Any:
    import salt.payload

    return salt.payload.loads(base64.b64decode(text))


def is_reading(load: Document) -> bool:
    command = str(load.get("cmd"))
    return bool(READING.match(command)) or (command == "minion_runner" and str(load.get("fun")).startswith("vault."))


def only_read_from_master(seen: Observation) -> None:
    """No event, mine entry, job or file goes to the master. A compile with Vault always asks it for a token."""
    import salt.exceptions  # type: ignore[import]
    import salt.utils.asynchronous  # type: ignore[import]

    def send(original: Callable[..., Any], channel: Any, load: Document, *words: Any, **named: Any) -> Any:
        if not is_reading(load):
            raise salt.exceptions.SaltClientError("Refused by the rehearsal's sandbox")
        return original(channel, load, *words, **named)

    try:
        from salt.channel.client import AsyncReqChannel as Channel  # type: ignore[import]
    except ImportError:  # Before Salt 3005.
        from salt.transport.zeromq import AsyncZeroMQReqChannel as Channel  # type: ignore
    wrap(Channel, "send", send)

    # The request for a token may run in a thread of its own, whose stack does not show the caller.
    def wait_for(original: Callable[..., Any], wrapper: Any, name: str) -> Any:
        function = original(wrapper, name)

        def note(load: Any, *words: Any, **named: Any) -> Any:
            site = seen.site() if isinstance(load, dict) and not is_reading(load) else None
            if site:
                seen.refuse(site, "master")
            return function(load, *words, **named)

        return note if name == "send" else function

    wrap(salt.utils.asynchronous.SyncWrapper, "__getattr__", wait_for)


def skip_needless_work() -> None:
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
    """Uses the files that the other version has fetched, in place of the master."""
    cache = os.path.join(opts["cachedir"], "files")
    if os.path.isdir(cache) and not os.path.isdir(cache + "-fetched"):
        shutil.move(cache, cache + "-fetched")
    opts.update(file_client="local", use_master_when_local=False, fileserver_backend=["roots"],
                file_roots={os.path.basename(path): [path] for path in glob.glob(cache + "-fetched/*")})


def fix_pillar(opts: Document, given: Document) -> Any:
    """Pillar is fetched once, and always with the installed Salt's grains, since the master keeps those."""
    import salt.pillar  # type: ignore[import]
    import salt.utils.dictupdate  # type: ignore[import]

    masks = sys.modules.get("salt.utils.secret")  # From 3008 on.
    if "pillar" not in given:
        fetched = salt.pillar.get_pillar(opts, unpack(given["grains"]), opts["id"], opts["saltenv"],
                                         pillarenv=opts.get("pillarenv")).compile_pillar()
        given["pillar"] = pack(masks.expose(fetched) if masks else fetched)

    class Fetched:
        def __init__(self, override: Any) -> None:
            self.override = override if isinstance(override, dict) else {}

        def compile_pillar(self) -> Any:
            pillar = salt.utils.dictupdate.update(unpack(given["pillar"]), self.override)
            return masks.hide(pillar) if masks else pillar

    wrap(salt.pillar, "get_pillar", lambda *_, **named: Fetched(named.get("pillar_override")))
    return unpack(given["pillar"])


def ask_for_files_once(given: Document) -> None:
    """Both versions then see the same files, and the second fetches none."""
    import salt.fileclient  # type: ignore[import]

    answers = given.setdefault("file_server", {})

    def ask(original: Callable[..., Any], client: Any, *words: Any, **named: Any) -> Any:
        if words and str(words[0]).startswith("/"):
            return original(client, *words, **named)
        key = repr((original.__name__, words, named))
        if key not in answers:
            answers[key] = pack(original(client, *words, **named))
        return unpack(answers[key])

    for name in ("hash_file", "hash_and_stat_file", "file_list", "envs"):
        wrap(salt.fileclient.RemoteClient, name, ask)
