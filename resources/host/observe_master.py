"""A master under one version of Salt: its plugins, and the pillar that it renders for its minions."""

import itertools
import json
import os
import re
from typing import Dict, List

from configured_plugins import Plugins
from observation import Document, Observation, wrap

MOST_MINIONS = 100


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


def observe(opts: Document, seen: Observation, request: Document) -> Document:
    import salt.pillar  # type: ignore[import]

    Plugins(seen, {}).check_master()
    wrap(salt.pillar, "compile_template", seen.render)
    # Both versions get the same grains: a new major version cannot read the master's cache of them.
    grains = request["given"].get("grains") or chosen_grains(opts)
    for minion in grains:
        pillar = dict(salt.pillar.Pillar(opts, dict(grains[minion]), minion, "base").compile_pillar())
        for error in map(str, list.__iter__(pillar.pop("_errors", []))):
            plugin = re.match(r"Failed to load ext_pillar (\w+)", error)
            if plugin or not error.startswith("Rendering "):
                seen.failed("ext_pillar " + plugin.group(1) if plugin else "pillar", error, "pillar-failed")
        # With pillar_opts, the master's own settings are pillar, and each release has others.
        if opts.get("pillar_opts"):
            pillar.pop("master", None)
        for key, value in pillar.items():
            seen.add_digests(str(key), minion, value)
    return {"given": {"grains": grains}}
