"""Compares what two versions of Salt make of this host. Runs on the installed Salt's Python (3.6 or later).

Usage: rehearse.py rehearse BASELINE TREE shallow|deep ROLE=MAIN_FILE...
       rehearse.py record|compare BASELINE ROLE=MAIN_FILE

It prints "cause EFFECT ID WHAT WHERE DETAIL" for each thing that it finds, and "compared" at its end. Pillar and digests
stay in memory. BASELINE gets the names and places of what fails before the install, and the number of states in each
file. It also prints "size FILE BEFORE AFTER", and "manages FILE KIND WHAT VERSION" for states about Salt's packages.
"""

import json
import os
import signal
import sys
import tempfile
import time
from typing import Dict, Iterator, List, Optional, Tuple

import observe
import sandbox
import target_tree
from observation import FAILS, UNSEEN, Document

Cause = Tuple[str, str, str, str, str]
SECONDS_FOR_A_PASS = {False: 600, True: 1800}
MOST_CAUSES = 500


class NotMade(Exception):
    """Its arguments are a cause's id and its detail."""


def say(*fields: str) -> None:
    line = "\t".join(" ".join(field.split())[:300] for field in fields)
    sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")


def cause_of(effect: str, problem: Document) -> Cause:
    return effect, problem["id"], problem["what"], problem["where"], problem["detail"]


def judge(before: List[Document], after: List[Document]) -> Iterator[Cause]:
    levels = {problem["key"]: problem["level"] for problem in before}
    # A file that did not render has not shown what it uses, and Salt then puts no states in order.
    hidden = {key[len("render "):] for key in levels if key.startswith("render ")}
    for problem in before + after:
        if problem["id"] == "sandboxed":
            yield cause_of("unknown", problem)
    for problem in before:
        if problem["level"] == FAILS and problem["id"] != "sandboxed":
            yield cause_of("before", problem)
    worse = [problem for problem in after
             if problem["level"] > levels.get(problem["key"], 0) and problem["id"] not in ("sandboxed", UNSEEN)]
    in_use = {problem["where"] for problem in worse if not problem["key"].startswith("unused ")}
    for problem in worse:
        if problem["key"].startswith("unused "):
            if problem["where"] not in in_use:
                yield cause_of("note", problem)
        elif problem["where"] not in hidden and not (hidden and problem["id"] == "compile-failed"):
            yield cause_of("breaks", problem)


def differences(first: Document, target: Document, second: Document) -> Iterator[Tuple[str, bool]]:
    """The labels whose digests differ where two looks by the installed Salt agree, and whether they are gone."""
    for label in sorted({*first, *target}):
        one, new, other = (digests.get(label, {}) for digests in (first, target, second))
        changed = any(new.get(path) not in (value, UNSEEN) for path, value in one.items() if other.get(path) == value != UNSEEN)
        if changed or (one.keys() == other.keys() and new.keys() != one.keys()):
            yield label, not new


class Role:
    def __init__(self, word: str, own_folders: List[str], deep: bool = False, plugins: bool = False) -> None:
        self.name, main_file = word.split("=", 1)
        self.request: Document = {"role": self.name, "main_file": main_file, "deep": deep, "plugins": plugins,
                                  "own_folders": own_folders, "given": {}}
        self.sizes: Dict[str, int] = {}

    def look(self, tree: Optional[str] = None, cached: bool = False) -> Document:
        """By the target, if its tree is given."""
        with tempfile.TemporaryFile("w+") as stream:
            json.dump({**self.request, "cached": cached, "path": [target_tree.extras_of(tree)] if tree else []}, stream)
            stream.seek(0)
            child = os.fork()
            if not child:
                start_pass(stream.fileno(), tree)
            wait_for(child, SECONDS_FOR_A_PASS[self.request["deep"]])
            stream.seek(0)
            reply: Document = json.load(stream)
        if "problems" not in reply:
            raise NotMade("salt-failed", reply.get("error", "no reply"))
        if tree and not reply["salt"].startswith(tuple(target_tree.places(tree))):
            raise NotMade("salt-failed", "%s hides the target" % os.path.dirname(reply["salt"]))
        self.request["given"] = reply["given"]
        return reply

    def rehearse(self, tree: str) -> Tuple[List[Document], List[Cause]]:
        """The problems before, and the causes. A version that cannot sign in compiles what the other has fetched."""
        causes: List[Cause] = []
        first = self.look()
        cached = bool(first.get("offline"))
        target = self.look(tree)
        if cached and target.get("offline"):
            raise NotMade("no-master", "")
        if cached:
            first = self.look(cached=True)
        elif target.get("offline"):
            target = self.look(tree, cached=True)
            causes.append(("note", "no-sign-in", "", "", ""))
        causes += judge(first["problems"], target["problems"])
        # States that the target leaves out are shown by the rehearsal, and are no loss afterwards. All of them are.
        self.sizes = first.get("sizes", {})
        if target.get("highstate"):
            self.sizes = {file: min(size, target["sizes"].get(file, 0)) for file, size in self.sizes.items()}
        # Files that fail are missing from the digests, and have been named.
        failing = {problem["key"].partition(" ")[2] for problem in first["problems"] + target["problems"]}
        fails_to_render = any(cause[0] == "breaks" and cause[1] != "plugin-missing" for cause in causes)
        if first["digests"] != target["digests"] and not fails_to_render:
            second = self.look(cached=cached)
            for label, gone in differences(first["digests"], target["digests"], second.get("digests", {})):
                if self.name == "master":
                    causes.append(("breaks", "pillar-lost", label, "pillar", "") if gone else
                                  ("differs", "pillar-differs", label, "pillar", ""))
                elif label not in failing:
                    causes.append(("differs", "states-differ", label, label, ""))
        return first["problems"], causes


def start_pass(descriptor: int, tree: Optional[str]) -> None:
    try:
        # Salt logs rendered text.
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in range(3):
            os.dup2(nowhere, standard)
        if not tree:
            observe.main(descriptor)
        python = target_tree.python_of(tree)
        target_tree.put_in_place(tree)
        os.set_inheritable(descriptor, True)
        os.execv(python, [python, "-B", observe.__file__, str(descriptor)])
    finally:
        os._exit(1)


def wait_for(child: int, seconds: int) -> None:
    deadline = time.monotonic() + seconds
    while os.waitpid(child, os.WNOHANG)[0] == 0:
        if time.monotonic() > deadline:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            raise NotMade("too-slow", str(seconds))
        time.sleep(0.02)


def enter_sandbox(roles: List[str]) -> List[str]:
    """Gives the folders that Salt may write in, to no effect."""
    folders, synced = set(), []
    for role in roles:
        try:
            opts = observe.settings_of(*role.split("=", 1))
        except (Exception, SystemExit) as error:
            raise NotMade("salt-failed", "%s in %s" % (type(error).__name__, role.partition("=")[2])) from None
        folders |= {opts["cachedir"], opts["extension_modules"]}
        synced += [opts["extension_modules"]] if role.startswith("minion=") else []
        folders |= set(filter(os.path.isdir, [opts.get("gpg_keydir") or "/etc/salt/gpgkeys"]))
    try:
        sandbox.protect_files()
        for folder in sorted(folders):
            if not os.access(folder, os.W_OK) and not any(folder.startswith(other + "/") for other in folders):
                sandbox.copy_on_write(folder)
        for folder in synced:
            sandbox.private_copy(folder)
    except OSError as error:
        raise NotMade("no-sandbox", str(error)) from None
    return sorted(folders)


def rehearse(baseline: Document, tree: str, depth: str, *roles: str) -> Iterator[Cause]:
    folders = enter_sandbox(list(roles))
    for word in roles:
        role = Role(word, folders, depth == "deep", plugins=True)
        before, causes = role.rehearse(tree)
        if role.name == "minion":
            baseline.update(problems=before, sizes=role.sizes, foreseen=[cause[1:4] for cause in causes if cause[0] == "breaks"])
        yield from causes


def look_once(role: str) -> Document:
    seen = Role(role, enter_sandbox([role])).look()
    if seen.get("offline"):
        raise NotMade("no-master", "")
    for managed in seen.get("managed", [])[:MOST_CAUSES]:
        say("manages", *managed)
    return seen


def compare(baseline: Document, role: str) -> Iterator[Cause]:
    after = look_once(role)
    if not after.get("highstate", True):
        yield "note", "no-highstate", "", "", ""
    for file, size in baseline.get("sizes", {}).items():
        say("size", file, str(size), str(after.get("sizes", {}).get(file, 0)))
    if "problems" not in baseline:
        yield from (cause_of("unknown", problem) for problem in after["problems"] if problem["level"] == FAILS)
        return
    before = [problem for problem in baseline["problems"] if not problem["key"].startswith(("plugin ", "test "))]
    for cause in judge(before, after["problems"]):
        foreseen = cause[0] == "breaks" and list(cause[1:4]) in baseline.get("foreseen", [])
        yield ("foreseen", *cause[1:]) if foreseen else cause


def main(mode: str, file: str, *words: str) -> None:
    baseline: Document = {}
    causes: Dict[Cause, None] = {}
    # Opened first, since nothing can be from inside the sandbox.
    with open(file, "a+") as stream:
        try:
            if mode == "compare":
                stream.seek(0)
                baseline = json.loads(stream.read() or "{}")
                causes.update(dict.fromkeys(compare(baseline, *words)))
            elif mode == "record":
                seen = look_once(*words)
                baseline.update(problems=seen["problems"], sizes=seen.get("sizes", {}))
            else:
                for cause in rehearse(baseline, *words):
                    causes[cause] = None
        except NotMade as error:
            as_before = baseline.get("not_made") == error.args[0] != "no-master"
            causes["foreseen" if as_before else "unknown", error.args[0], "", "", error.args[1]] = None
            baseline["not_made"] = error.args[0]
        if mode != "compare":
            json.dump(baseline, stream)
    worst_first = sorted(causes, key=lambda cause: cause[0] not in ("breaks", "unknown"))
    for cause in worst_first[:MOST_CAUSES]:
        say("cause", *cause)
    say("compared")


if __name__ == "__main__":
    main(*sys.argv[1:])
