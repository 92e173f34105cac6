"""A master under one version of Salt: its plugins, the pillar that it renders for its minions, and its estate's files."""

import itertools
import json
import os
import re
from typing import Any, Callable, Dict, List

from configured_plugins import Plugins
from estate_checks import check_estate
from observation import Observation, wrap
from observe_minion import take_fix
from reference_checks import Checks
from references import Document
from rendering import Renderer

MOST_MINIONS = 100
MOVED_BANKS = ("mine", "grains", "pillar")


def chosen_grains(opts: Document) -> Document:
    """Of all minions, or of some of each sort: by system, by name without its digits, and by pillar's keys."""
    import salt.utils.minions  # type: ignore[import]

    sorts: Dict[str, List[Document]] = {}
    for minion in sorted(os.listdir(os.path.join(opts.get("cluster_pki_dir") or opts["pki_dir"], "minions"))):
        _, grains, pillar = salt.utils.minions.get_minion_data(minion, opts)
        grains = {**(grains or {}), "id": minion}
        alike = sorts.setdefault(repr((grains.get("osfinger"), re.sub(r"\d", "", minion), sorted(map(str, pillar or ())))), [])
        if len(alike) < MOST_MINIONS:
            alike.append(grains)
    in_turn = filter(None, itertools.chain.from_iterable(itertools.zip_longest(*sorts.values())))
    return {grains["id"]: json.loads(json.dumps(grains, default=str))
            for grains in itertools.islice(in_turn, MOST_MINIONS)}


def read_cache_where_it_is(given: Document) -> None:
    """Salt 3008 has other places for the mine and the cached grains. The upgrade copies them there, and the rehearsal only reads."""
    import salt.cache  # type: ignore[import]
    import salt.version  # type: ignore[import]

    def fetch(original: Callable[..., Any], cache: Any, bank: str, key: str) -> Any:
        if bank == "mine":
            return original(cache, "minions/" + key, bank)
        return (original(cache, "minions/" + key, "data") or {}).get(bank) or {} if bank in MOVED_BANKS else original(cache, bank, key)

    is_moved = salt.version.__version_info__[0] >= 3008
    if given.setdefault("cache_is_moved", is_moved) < is_moved:
        wrap(salt.cache.Cache, "fetch", fetch)
        wrap(salt.cache.Cache, "list", lambda original, cache, bank: original(cache, "minions" if bank in MOVED_BANKS else bank))
        wrap(salt.cache.Cache, "contains", lambda original, cache, bank, key=None: bool(
            cache.fetch(bank, key)) if bank in MOVED_BANKS and key else original(cache, bank, key))


def failed_pillar(renderer: Renderer, plugin: str, error: str) -> None:
    seen = renderer.seen
    file = "ext_pillar " + plugin if plugin else "pillar"
    if not any(place.startswith("_pillar/") for place in seen.refused):
        renderer.failed(file, "render " + file, error, "pillar-failed")
        seen.not_checked.pop(file, None)


def observe(opts: Document, seen: Observation, request: Document) -> Document:
    import salt.pillar  # type: ignore[import]

    given = request["given"]
    take_fix(request["fix"], opts)
    read_cache_where_it_is(given)
    checks = Checks(seen, given)
    plugins = Plugins(checks, {})
    plugins.check_master()
    renderer = Renderer(checks, given)
    wrap(salt.pillar, "compile_template", renderer.compile_pillar)
    # Both versions get the same grains, but for the dropped ones: a new major version cannot read the master's cache of them.
    grains = given["grains"] = given.get("grains") or chosen_grains(opts)
    lost = set(filter(checks.is_lost_grain, checks.grains_before))
    pillars = []
    for minion in grains:
        kept = {name: value for name, value in grains[minion].items() if name not in lost}
        pillar = dict(salt.pillar.Pillar(opts, kept, minion, "base").compile_pillar())
        pillars.append(pillar)
        for error in map(str, list.__iter__(pillar.pop("_errors", []))):
            plugin = re.match(r"Failed to load ext_pillar (\w+)", error)
            if plugin or not error.startswith("Rendering "):
                failed_pillar(renderer, plugin.group(1) if plugin else "", error)
        # With pillar_opts, the master's own settings are pillar, and each release has others.
        if opts.get("pillar_opts"):
            pillar.pop("master", None)
        for key, value in pillar.items():
            seen.add_digests(str(key), minion, value)
    return {"estate": check_estate(plugins, given, pillars)}
