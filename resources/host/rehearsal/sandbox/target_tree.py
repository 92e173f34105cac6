"""The target's packages, unpacked beside the installed Salt, with the Python modules that the host will have.

Usage: target_tree.py complete TREE OWNED_FILES
       target_tree.py fetch TREE WHEELS index|no-index REQUIREMENT...
"""

import glob
import json
import os
import pathlib
import shutil
import subprocess
import sys
from typing import List

import sandbox

BUNDLES = ("/opt/saltstack/salt", "/usr/lib/venv-salt-minion")


def places(tree: str) -> List[str]:
    """The folders of the host that the target's own replace."""
    patterns = (*BUNDLES, "/usr/lib*/python3*/*-packages/salt")
    return [path[len(tree):] for pattern in patterns for path in glob.glob(glob.escape(tree) + pattern)]


def python_of(tree: str) -> str:
    return next((place + "/bin/python3" for place in places(tree) if place in BUNDLES), sys.executable)


def extras_of(tree: str) -> str:
    """Where salt-pip puts modules for the target's Python."""
    version = max(glob.glob(glob.escape(tree) + BUNDLES[0] + "/lib/python3.*"), default="").rpartition("python")[2]
    return "%s/extras-%s" % (BUNDLES[0], version)


def put_in_place(tree: str, writable: bool = False) -> None:
    sandbox.own_mounts()
    for place in places(tree):
        sandbox.bind(tree + place, place, writable)


def complete(tree: str, owned_list: str) -> None:
    """What no package owns stays through an install, such as the modules from salt-pip. Bytecode is deleted."""
    with open(owned_list, "rb") as stream:
        owned = set(map(os.fsdecode, stream.read().splitlines()))
    for place in places(tree):
        for folder, folders, files in os.walk(place):
            folders[:] = [name for name in folders if name != "__pycache__"]
            for path in (os.path.join(folder, name) for name in files if not name.endswith(".pyc")):
                if path not in owned and not os.path.lexists(tree + path):
                    os.makedirs(tree + folder, exist_ok=True)
                    shutil.copy2(path, tree + path, follow_symlinks=False)
                    os.lchown(tree + path, os.lstat(path).st_uid, os.lstat(path).st_gid)


def fetch(tree: str, wheels: str, index: str, *requirements: str) -> None:
    """Leaves in WHEELS/chosen exactly what the target lacks for these, and installs that in the tree."""
    python, extras, chosen = python_of(tree), extras_of(tree), os.path.join(wheels, "chosen")
    sandbox.protect_files(sandbox.begin())
    sandbox.bind(wheels, wheels, writable=True)
    put_in_place(tree, writable=True)
    sandbox.seal("root", sandbox.daemons_to_hide([]), {})

    def pip(*words: str) -> None:
        quiet = {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_NO_CACHE_DIR": "1", "PIP_ROOT_USER_ACTION": "ignore"}
        if subprocess.call([python, "-B", "-m", "pip", *words], env={**os.environ, **quiet}) != 0:
            sys.exit(1)

    report = sandbox.scratch + "/report"
    given, request = os.path.join(wheels, "given"), pathlib.Path(wheels, "request")
    sources = ["--find-links", given] + (["--no-index"] if index == "no-index" else [])

    def at_own_version(requirement: str) -> str:
        """Of "name>=version", that very version if the target's Python can have it."""
        exact = requirement.replace(">=", "==")
        trial = [python, "-B", "-m", "pip", "wheel", "--quiet", "--no-cache-dir", "--no-deps", "--wheel-dir", sandbox.scratch + "/tried", *sources, exact]
        if exact == requirement or subprocess.call(trial, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0:
            return exact
        print("%s cannot be had for the new Python, so a later version is taken." % exact, flush=True)
        return requirement.replace(">=", ">")

    wanted = " ".join((*sorted(os.listdir(given)), *requirements))
    if not request.exists() or request.read_text() != wanted:
        request.write_text("")
        shutil.rmtree(chosen, ignore_errors=True)
        os.mkdir(chosen)
        requirements = tuple(map(at_own_version, requirements))
        # A plain download would bring a second Salt, which every extension depends on.
        pip("install", "--dry-run", "--report", report, *sources, *requirements)
        with open(report, encoding="utf-8") as stream:
            lacking = [entry["metadata"] for entry in json.load(stream)["install"]]
        if any(entry["name"] == "salt" for entry in lacking):
            sys.exit("These modules need another version of Salt than the target.")
        if lacking:
            pip("wheel", "--no-deps", "--wheel-dir", chosen, *sources, *("%(name)s==%(version)s" % one for one in lacking))
        request.write_text(wanted)
    files = glob.glob(os.path.join(glob.escape(chosen), "*.whl"))
    if files:
        pip("install", "--no-index", "--no-deps", "--no-compile", "--upgrade", "--target", extras, *files)


if __name__ == "__main__":
    if sys.argv[1] == "complete":
        complete(*sys.argv[2:])
    else:
        fetch(*sys.argv[2:])
