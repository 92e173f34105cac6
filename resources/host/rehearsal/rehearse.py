"""Compares what two versions of Salt make of this host. Runs on the installed Salt's Python (3.6 or later).

Usage: rehearse.py rehearse BASELINE TREE FIX shallow|deep ROLE=MAIN_FILE...
       rehearse.py record|compare BASELINE ROLE=MAIN_FILE

It prints "cause EFFECT ID WHAT WHERE DETAIL LINE HINT RUN_BY" for each thing that it finds, and "compared" at its end. Pillar
and digests stay in memory. BASELINE gets the names and places of what fails before the install, and the number of states in
each file. A rehearsal also prints "files ALL CHECKED ESTATE", "not-checked FILE WHY" and "rendered FILE". The others print
"size FILE BEFORE AFTER", and "manages FILE KIND WHAT VERSION" for states about Salt's packages.
"""

import json
import os
import sys
from typing import Dict, Iterator, List, Optional, Set, Tuple

from judging import Cause, cause_of, differences, distinct, judge, problems_in
from looks import Look, NotMade, Sandbox
from observation import FAILS
from references import Document
from salt_catalog import Catalog, module_name

MOST_LINES = 1000


def say(*fields: object) -> None:
    line = "\t".join(" ".join(str(field).split())[:300] for field in fields)
    sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")


def with_lost_file(cause: Cause, installed: str, target: str) -> Cause:
    """Several files can share a module's name. If the one with the function is gone, an extension or a copy brings it back."""
    if cause.detail != "function" or cause.effect == "before" or cause.id not in ("state-missing", "function-missing"):
        return cause
    kind = "states" if cause.id == "state-missing" else "modules"
    files = [each.file for each in Catalog(lambda _: [os.path.join(installed, kind)]).find(kind, cause.what)]
    gone = [file for file in files if not os.path.exists(os.path.join(target, os.path.relpath(file, installed)))]
    return cause._replace(detail="", hint=", ".join(sorted(map(module_name, gone)))) if gone else cause


class Role:
    def __init__(self, word: str, box: Sandbox, deep: bool = False, plugins: bool = False) -> None:
        self.name, main_file = word.split("=", 1)
        self.box = box
        self.request = {"role": self.name, "main_file": main_file, "deep": deep, "plugins": plugins, "cached": False}
        self.sizes: Dict[str, int] = {}

    def look(self, given: Document, tree: Optional[str] = None, cached: bool = False) -> Document:
        while True:
            seen = Look(self.box, {**self.request, "cached": cached}, tree).finish(given)
            if not self.box.grant(seen.get("wanted_folders", [])):
                return seen

    def look_with_both(self, tree: str) -> Tuple[Document, Document]:
        while True:
            waiting = Look(self.box, self.request, tree)
            try:
                first = Look(self.box, self.request).finish({})
                if not self.box.grant(first.get("wanted_folders", [])):
                    target = waiting.finish(first["given"])
                    if not self.box.grant(target.get("wanted_folders", [])):
                        return first, target
            finally:
                waiting.cancel()

    def rehearse(self, tree: str) -> Tuple[Document, Document, List[Cause]]:
        """Both looks, and the causes. A version that cannot sign in compiles what the other has fetched."""
        causes: List[Cause] = []
        first, target = self.look_with_both(tree)
        cached = bool(first.get("offline"))
        if cached and target.get("offline"):
            raise NotMade("no-master", "")
        if cached:
            first = self.look({"pillar": target["given"]["pillar"]}, cached=True)
            target = self.look(first["given"], tree, cached=True)
        elif target.get("offline"):
            target = self.look(first["given"], tree, cached=True)
            causes.append(Cause("note", "no-sign-in"))
        folders = os.path.dirname(first["salt"]), tree + os.path.dirname(target["salt"])
        causes += [with_lost_file(cause, *folders) for cause in judge(problems_in(first), problems_in(target))]
        # States that the target leaves out are shown by the rehearsal, and are no loss afterwards. All of them are.
        self.sizes = first.get("sizes", {})
        if target.get("highstate"):
            self.sizes = {file: min(size, target["sizes"].get(file, 0)) for file, size in self.sizes.items()}
        return first, target, causes + list(self.differences(first, target, cached))

    def differences(self, first: Document, target: Document, cached: bool) -> Iterator[Cause]:
        problems = problems_in(first) + problems_in(target)
        if any(problem.id == "settings-refused" for problem in problems):
            return
        # Files that fail are missing from the digests, and have been named.
        failing = {problem.key.partition(" ")[2].partition("#")[0] for problem in problems
                   if problem.key.startswith(("render ", "compile ", "mask render "))}
        failing |= {problem.where for problem in problems if problem.id.startswith("argument-") and problem.certain}
        digests = [{label: each for label, each in look["digests"].items() if label not in failing} for look in (first, target)]
        if digests[0] == digests[1]:
            return
        second = self.look(first["given"], cached=cached)
        for label, gone in differences(digests[0], digests[1], second.get("digests", {})):
            if self.name == "minion":
                yield Cause("differs", "states-differ", label, label)
            else:
                yield Cause("breaks", "pillar-lost", label, "pillar") if gone else Cause("differs", "pillar-differs", label, "pillar")


def rehearse(baseline: Document, tree: str, fix: str, depth: str, *roles: str) -> Iterator[Cause]:
    box = Sandbox(list(roles), fix)
    files: Set[str] = set()
    rendered: Set[str] = set()
    not_checked: Dict[str, str] = {}
    estate = ""
    for word in roles:
        role = Role(word, box, depth == "deep", plugins=True)
        first, target, causes = role.rehearse(tree)
        if role.name == "minion":
            baseline.update(problems=first["problems"], sizes=role.sizes, foreseen=[cause[1:4] for cause in causes if cause.effect == "breaks"])
        yield from causes
        estate = first.get("estate", estate)
        files.update(first.get("files", ()))
        rendered.update(first.get("rendered", ()))
        not_checked.update({**target.get("not_checked", {}), **first.get("not_checked", {})})
    files.update(not_checked)
    say("files", len(files), len(files) - len(not_checked), estate)
    for file in sorted(not_checked)[:MOST_LINES]:
        say("not-checked", file, not_checked[file])
    for file in sorted(rendered)[:MOST_LINES]:
        say("rendered", file)


def look_once(role: str) -> Document:
    seen = Role(role, Sandbox([role])).look({})
    if seen.get("offline"):
        raise NotMade("no-master", "")
    for managed in seen.get("managed", [])[:MOST_LINES]:
        say("manages", *managed)
    return seen


def compare(baseline: Document, role: str) -> Iterator[Cause]:
    after = look_once(role)
    if not after.get("highstate", True):
        yield Cause("note", "no-highstate")
    for file, size in baseline.get("sizes", {}).items():
        say("size", file, size, after.get("sizes", {}).get(file, 0))
    if "problems" not in baseline:
        yield from (cause_of("unknown", problem) for problem in problems_in(after) if problem.level == FAILS and problem.certain)
        return
    before = [problem for problem in problems_in(baseline) if not problem.key.startswith(("plugin ", "test "))]
    foreseen = baseline.get("foreseen", [])
    for cause in judge(before, problems_in(after)):
        # With both versions at hand, the rehearsal can have named a closer cause for a file that does not render.
        is_known = list(cause[1:4]) in foreseen or (cause.id == "render-failed" and any(where == cause.where for _, _, where in foreseen))
        yield cause._replace(effect="foreseen") if cause.effect == "breaks" and is_known else cause


def main(mode: str, file: str, *words: str) -> None:
    baseline: Document = {}
    causes: List[Cause] = []
    # The file is opened first, because the sandbox may put an overlay on its folder.
    with open(file, "a+") as stream:
        try:
            if mode == "compare":
                stream.seek(0)
                baseline = json.loads(stream.read() or "{}")
                causes += compare(baseline, *words)
            elif mode == "record":
                seen = look_once(*words)
                baseline.update(problems=seen["problems"], sizes=seen.get("sizes", {}))
            else:
                for cause in rehearse(baseline, *words):
                    causes.append(cause)
        except NotMade as error:
            as_before = baseline.get("not_made") == error.args[0] != "no-master"
            causes.append(Cause("foreseen" if as_before else "unknown", error.args[0], detail=error.args[1]))
            baseline["not_made"] = error.args[0]
        if mode != "compare":
            json.dump(baseline, stream)
    for cause in distinct(causes)[:MOST_LINES]:
        say("cause", *cause)
    say("compared")


if __name__ == "__main__":
    main(*sys.argv[1:])
