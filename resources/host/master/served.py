"""Records what a master serves, and compares that after its install. Runs on the master, on Salt's Python (3.6 or later).

Usage: served.py record|compare FILE USER IDS

Pillar is rendered here and not fetched from the minions, so no value crosses the bus or reaches the job cache. FILE
holds a digest of each value under a random key, for root only. All that is printed is top-level keys and paths.
"""

import errno
import hashlib
import hmac
import json
import os
import pwd
import subprocess
import sys
import time
import urllib.parse
from typing import Any, Dict, Iterator, List

# A value as digests: a dictionary or list of trees, a digest, or None for what differs from rendering to rendering.
Tree = Any
Document = Dict[str, Any]
MOST_FILES = 20000


def tree_of(value: object, key: bytes) -> Tree:
    def digest(plain: object) -> str:
        return hmac.new(key, repr(plain).encode("utf-8", "backslashreplace"), hashlib.sha256).hexdigest()[:32]

    if isinstance(value, dict):
        return {digest(name): tree_of(item, key) for name, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [tree_of(item, key) for item in value]
    if isinstance(value, (set, frozenset)):
        return sorted(digest(item) for item in value)
    return digest(value)


def in_order(trees: List[Tree]) -> List[str]:
    return sorted(json.dumps(tree, sort_keys=True) for tree in trees)


def steady_part(one: Tree, other: Tree) -> Tree:
    """What two renderings agree on. A list that was built from a set has another order in each process."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return {name: steady_part(one[name], other[name]) for name in one}
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return one if in_order(one) == in_order(other) else [steady_part(*pair) for pair in zip(one, other)]
    return one if one == other else None


def agree(one: Tree, other: Tree) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(agree(one[name], other[name]) for name in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and (in_order(one) == in_order(other) or all(map(agree, one, other)))
    return one is None or other is None or bool(one == other)


def steady_pillars(one: Document, other: Document) -> Document:
    return {
        minion: {name: steady_part(tree, other[minion][name]) for name, tree in pillar.items() if name in other[minion]}
        for minion, pillar in one.items()
    }


def changed_keys(before: Document, after: Document) -> List[List[str]]:
    return [
        [minion, name]
        for minion, pillar in sorted(before.items())
        for name in sorted({*pillar, *after[minion]})
        if name not in pillar or name not in after[minion] or not agree(pillar[name], after[minion][name])
    ]


def readable_under(folders: List[str]) -> Iterator[str]:
    for top in folders:
        for folder, _, files in os.walk(top):
            yield folder
            yield from (path for path in (os.path.join(folder, name) for name in files) if os.access(path, os.R_OK))


def is_refused(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        return error.errno == errno.EACCES
    return not os.access(path, os.R_OK | (os.X_OK if os.path.isdir(path) else 0))


def topmost(paths: List[str]) -> List[str]:
    every = set(paths)
    return sorted(path for path in every if os.path.dirname(path) not in every)


def render(request: Document) -> Document:
    """Runs in a process of its own, which gives up root first."""
    account = pwd.getpwnam(request["user"])
    os.initgroups(account.pw_name, account.pw_gid)
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)
    os.environ.update(HOME=account.pw_dir, USER=account.pw_name, LOGNAME=account.pw_name)
    reply: Document = {"refused": topmost(list(filter(is_refused, request.get("readable", []))))}
    try:
        reply.update(render_pillars(request))
    except (Exception, SystemExit) as error:
        # The exception's message is left out, because it could quote a secret.
        reply["error"] = type(error).__name__
    return reply


def unserved_files(opts: Document) -> List[str]:
    """Files that the file server lists, and does not give out. Other back ends would have to fetch each file."""
    import salt.loader  # type: ignore[import]

    if "roots" not in opts["fileserver_backend"]:
        return []
    server = salt.loader.fileserver({**opts, "fileserver_list_cache_time": 0}, ["roots"])
    return ["%s:%s" % (environment, file) for environment in server["roots.envs"]() if environment != "__env__"
            for file in server["roots.file_list"]({"saltenv": environment})[:MOST_FILES]
            if not server["roots.find_file"](file, environment)["path"]]


def render_pillars(request: Document) -> Document:
    import salt.config  # type: ignore[import]
    import salt.pillar  # type: ignore[import]
    import salt.utils.minions  # type: ignore[import]

    opts = salt.config.master_config("/etc/salt/master")
    # Both sides get the same grains: the install changes some, and a new major version drops the master's cache of them.
    grains = request.get("grains") or {
        minion: json.loads(json.dumps(salt.utils.minions.get_minion_data(minion, opts)[1] or {"id": minion}, default=str))
        for minion in request["ids"]
    }
    key = bytes.fromhex(request["key"])
    pillars = {}
    for minion in grains:
        pillar = salt.pillar.Pillar(opts, dict(grains[minion]), minion, "base").compile_pillar()
        # With pillar_opts, the master's own settings are pillar, and each release has others.
        if opts.get("pillar_opts"):
            pillar.pop("master", None)
        pillars[minion] = {str(name): tree_of(value, key) for name, value in pillar.items()}
    reply: Document = {"grains": grains, "pillars": pillars, "unserved": unserved_files(opts)}
    if "readable" not in request:
        folders = ["/etc/salt", opts["pki_dir"], opts.get("cluster_pki_dir"), opts.get("gpg_keydir")]
        folders += [root for roots in (*opts["file_roots"].values(), *opts["pillar_roots"].values()) for root in roots]
        reply["readable"] = sorted(set(readable_under(list(filter(None, folders))))) if os.getuid() else []
    return reply


def rendering(request: Document) -> Document:
    done = subprocess.run([sys.executable, "-B", __file__, "render"], input=json.dumps(request).encode(),
                          stdout=subprocess.PIPE, check=False)
    reply: Document = json.loads(done.stdout.decode() or '{"error": "exit code %d"}' % done.returncode)
    for path in reply.get("refused", [])[:20]:
        say("refused", path)
    if "error" in reply:
        say("served-error", "Salt could not render pillar on the master (%s)." % reply["error"])
        sys.exit(1)
    return reply


def second_rendering(request: Document, first: Document) -> Document:
    """Renders again a second later, and keeps what is equal, so that values which depend on the time are ignored."""
    time.sleep(1)
    return steady_pillars(first, rendering({**request, "readable": []})["pillars"])


def record(file: str, user: str, ids: List[str]) -> None:
    request = {"user": user, "ids": ids, "key": os.urandom(32).hex()}
    baseline: Document = {**request, **rendering(request)}
    baseline["pillars"] = second_rendering(baseline, baseline["pillars"])
    os.umask(0o077)
    os.makedirs(os.path.dirname(file), exist_ok=True)
    with open(file, "w") as stream:
        json.dump(baseline, stream)
        stream.flush()
        os.fsync(stream.fileno())


def compare(file: str, user: str) -> None:
    with open(file) as stream:
        baseline: Document = {**json.load(stream), "user": user}
    now = rendering(baseline)
    for file in sorted(set(now["unserved"]) - set(baseline.get("unserved", now["unserved"])))[:20]:
        say("unserved", file)
    pillars = now["pillars"]
    if changed_keys(baseline["pillars"], pillars):
        pillars = second_rendering(baseline, pillars)
    for minion, name in changed_keys(baseline["pillars"], pillars)[:100]:
        say("pillar-changed", minion, name)


def say(*fields: str) -> None:
    line = "\t".join(" ".join(field.split())[:400] for field in fields)
    sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")


def main(mode: str, file: str = "", user: str = "", ids: str = "") -> None:
    if mode == "render":
        # A pillar module may print, and a helper that it starts, such as gpg-agent, may outlive it.
        with os.fdopen(os.dup(1), "w") as reply:
            os.dup2(2, 1)
            json.dump(render(json.load(sys.stdin)), reply)
        return
    try:
        if mode == "record":
            record(file, user, [urllib.parse.unquote(minion) for minion in ids.split(",") if minion])
        else:
            compare(file, user)
    except OSError as error:
        say("served-error", str(error))
    else:
        say("served")


if __name__ == "__main__":
    main(*sys.argv[1:])
