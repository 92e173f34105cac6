"""The mine on a master. Runs on Salt's Python (3.6 or later).

Usage: mine.py count        prints a sign for each function, whose count is the minions that have sent it
       mine.py carry-up     copies the cache of minions to where Salt 3008 and later look for it
       mine.py carry-down   copies it to where earlier releases do

A master of the other kind starts with an empty mine, and a highstate would render from that. Cached grains and pillar go
along, since mine.get can choose minions by them.
"""

import collections
import os
import sys
from typing import Any, Counter

import salt.cache  # type: ignore[import]
import salt.config  # type: ignore[import]
import salt.utils.master  # type: ignore[import]


def count(options: Any) -> None:
    senders: Counter[str] = collections.Counter()
    for functions in salt.utils.master.MasterPillarUtil("*", "glob", opts=options).get_cached_mine_data().values():
        senders.update(" ".join(str(function).split()) for function in functions or ())
    for function, minions in senders.items():
        sys.stdout.buffer.write(("mine\t%s\tsent\t%d\n" % (function, minions)).encode("utf-8", "replace"))


def put(cache: Any, bank: str, key: str, data: Any) -> None:
    """An entry that is left from an earlier time on that side must not come back."""
    if data:
        cache.store(bank, key, data)
    elif cache.contains(bank, key):
        cache.flush(bank, key)


def carry_up(cache: Any, options: Any) -> int:
    minions = cache.list("minions")
    for minion in minions:
        data = cache.fetch("minions/" + minion, "data") or {}
        put(cache, "mine", minion, cache.fetch("minions/" + minion, "mine"))
        put(cache, "grains", minion, data.get("grains"))
        # With pillar_cache, the new master would serve this copy in place of rendering.
        if not options.get("pillar_cache"):
            put(cache, "pillar", minion, data.get("pillar"))
    return len(minions)


def carry_down(cache: Any) -> int:
    minions = {*cache.list("grains"), *cache.list("mine")}
    for minion in minions:
        put(cache, "minions/" + minion, "mine", cache.fetch("mine", minion))
        put(cache, "minions/" + minion, "data", {bank: cache.fetch(bank, minion) for bank in ("grains", "pillar")})
    return len(minions)


def main(mode: str) -> None:
    options = salt.config.master_config("/etc/salt/master")
    # What is written must belong to the master's user.
    owner = os.stat(options["cachedir"])
    os.setgid(owner.st_gid)
    os.setuid(owner.st_uid)
    os.umask(0o077)
    if mode == "count":
        count(options)
        return
    cache = salt.cache.factory(options)
    carried = carry_up(cache, options) if mode == "carry-up" else carry_down(cache)
    print("The mine and the cached grains of %d minions are ready for the other release." % carried)


if __name__ == "__main__":
    main(sys.argv[1])
