"""Says which minions the words of a target match, by Salt's own matchers. Runs on a master, on Salt's Python (3.6 or later).

Standard input has one word a line. The reply is one JSON document:

  words   each word as a list of operators and numbers of terms, which is more than one term only for a node group
  terms   for each term, the minions that it matches, those whose data is not cached, and those that lack its grain
  groups  the minions of each node group

The definition of a node group can quote a pillar value, so it stays here, as the pillar does.
"""

import json
import logging
import os
import sys
from typing import Any, Dict, List, Optional, Set, Union

import salt.config  # type: ignore[import]
import salt.utils.minions  # type: ignore[import]

OPERATORS = ("and", "or", "not", "(", ")")
Document = Dict[str, Any]


class Failures(logging.Handler):
    """Salt logs what it cannot evaluate, and then says that nothing matches."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.seen = False

    def emit(self, record: logging.LogRecord) -> None:
        self.seen = True


class Matcher:
    def __init__(self, options: Document) -> None:
        self.options = options
        self.salt = salt.utils.minions.CkMinions(options)
        self.groups = options.get("nodegroups") or {}
        self.failures = Failures()
        logging.getLogger("salt").addHandler(self.failures)
        self.accepted = self.minions("*", "glob")
        self.terms: List[Document] = []
        self.cached: Dict[str, Dict[str, Set[str]]] = {}

    def minions(self, target: Any, kind: str) -> Set[str]:
        return set(self.salt.check_minions(target, kind)["minions"])

    def cached_keys(self, bank: str) -> Dict[str, Set[str]]:
        """The top-level keys of "grains" or "pillar", for each minion that has any in the cache."""
        if bank not in self.cached:
            self.cached[bank] = {}
            for minion in self.accepted if self.options["minion_data_cache"] else ():
                _, grains, pillar = salt.utils.minions.get_minion_data(minion, self.options)
                data = grains if bank == "grains" else pillar
                # An empty pillar looks like one that is missing. It comes along with the grains.
                if grains and data is not None:
                    self.cached[bank][minion] = set(map(str, data))
        return self.cached[bank]

    def term(self, word: str) -> int:
        parsed = salt.utils.minions.parse_target(word)
        engine, pattern, delimiter = parsed["engine"], parsed["pattern"], parsed["delimiter"] or ":"
        term: Document = {"uncached": [], "lacking": []}
        if engine in ("G", "P", "S", "I", "J"):
            cached = self.cached_keys("pillar" if engine in ("I", "J") else "grains")
            term["uncached"] = sorted(self.accepted - set(cached))
            if engine in ("G", "P"):
                term["lacking"] = [minion for minion, keys in cached.items() if pattern.split(delimiter)[0] not in keys]
        self.failures.seen = False
        # With no cache, Salt's compound matcher takes every minion, whatever the word.
        plain = {None: "glob", "L": "list", "E": "pcre"}.get(engine)
        term["matched"] = sorted(self.minions(pattern, plain) if plain else self.minions([word], "compound"))
        if self.failures.seen or engine == "R":
            term.update(matched=[], uncached=sorted(self.accepted), failed=True)
        self.terms.append(term)
        return len(self.terms) - 1

    def word(self, word: str) -> Optional[List[Union[str, int]]]:
        """Nothing for a node group that this master lacks. Salt puts a group's words in its place, as they are."""
        if not word.startswith("N@"):
            return [self.term(word)]
        if word[2:] not in self.groups:
            return None
        self.failures.seen = False
        words = salt.utils.minions.nodegroup_comp(word[2:], self.groups)
        if self.failures.seen:
            return []
        return [each if each in OPERATORS else self.term(str(each)) for each in words]


def main() -> None:
    options = salt.config.master_config("/etc/salt/master")
    # Salt may create folders in its cache.
    owner = os.stat(options["cachedir"])
    os.setgid(owner.st_gid)
    os.setuid(owner.st_uid)
    matcher = Matcher(options)
    words = {word: matcher.word(word) for word in sys.stdin.buffer.read().decode().split()}
    named = matcher.groups if options["minion_data_cache"] else ()
    groups = {str(name): sorted(matcher.minions("N@%s" % name, "compound")) for name in named}
    print(json.dumps({"words": words, "terms": matcher.terms, "groups": groups}))


if __name__ == "__main__":
    main()
