"""One minion's rehearsal, against unpacking the target and compiling with both versions by hand."""

import json
import os
from datetime import datetime
from pathlib import Path

from endpoints import lab
from figures import Timing, compare, tabulate, timed

COMPILE = "salt-call saltutil.sync_all; salt-call state.show_lowstate; salt-call sys.list_state_functions"
LEAST = "salt-call state.show_lowstate"


def bare(version: str, compile_: str) -> str:
    return (f"set -e; cd $(mktemp -d); apt-get -qq download salt-common={version} salt-minion={version};"
            f" for deb in *.deb; do dpkg-deb -x $deb .; done; {compile_};"
            f" unshare --mount sh -ec 'mount --bind opt/saltstack/salt /opt/saltstack/salt; {compile_}'; rm -r $PWD; echo ALL-DONE")


def rehearsals(build: Path, folder: Path, rounds: int) -> None:
    lab("up", "--minions", "1", "--owner", str(os.getpid()))
    access, version = lab("dir"), lab("versions").split()[-1]
    (folder / "least").write_text(bare(version, LEAST))
    (folder / "by-hand").write_text(bare(version, COMPILE))
    ssh = f"ssh -F {access}/ssh_config minion1 sh"
    lines = {
        "Saltlift": f"{build}/bin/saltlift-cli rehearse --to {version} --target minion1 -i {access}/roster -F {access}/ssh_config"
                    f" --state-dir {folder}/state --json >{folder}/run.json && echo ALL-DONE",
        "Unpack, and show_lowstate twice": f"sh -c '{ssh} <{folder}/least'",
        "The same with sync_all and the list of functions": f"sh -c '{ssh} <{folder}/by-hand'",
    }
    timings: dict[str, list[Timing]] = {name: [] for name in lines}
    turns = []
    for _ in range(rounds):
        for name, line in lines.items():
            lab("ssh", "minion1", "rm -rf /var/lib/saltlift/archives")
            timings[name].append(timed(line))
            if "ALL-DONE" not in timings[name][-1].output:
                raise SystemExit(f"{name} failed:\n{timings[name][-1].output[-1500:]}")
        host = json.loads((folder / "run.json").read_text())["hosts"][0]
        turns.append((datetime.fromisoformat(host["finished"]) - datetime.fromisoformat(host["started"])).total_seconds())
    compare("Rehearsal of one minion", timings)
    tabulate("Without the fleet's scan and the plan", {"The host's turn, s": turns})
