"""An upgrade of a master and 8 minions: Saltlift, a bare script and a playbook, each on a fresh fleet."""

import os
import time
from pathlib import Path

from endpoints import lab
from figures import Timing, compare, timed

STAY_UP = 10
BEAT = 5
MINIONS = [f"minion{number}" for number in range(1, 9)]


def upgrades(build: Path, folder: Path, rounds: int) -> None:
    timings: dict[str, list[Timing]] = {"Saltlift": [], "Bare script, no checks": [], "Ansible playbook": []}
    for turn in range(rounds):
        for name, runs in timings.items():
            lab("up", "--minions", "8", "--owner", str(os.getpid()))
            # Salt is busy for a while after its start, which is no part of an upgrade. And a minion exits only on a beat
            # that runs from its start, so the rounds are spread over that beat: any one place in it would favour a client.
            time.sleep(5 + BEAT * turn / rounds)
            access, version = lab("dir"), lab("versions").split()[1]
            install = f"sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -q salt-common={version} salt-minion={version}"
            ssh = f"ssh -n -F {access}/ssh_config"
            (folder / "inventory").write_text("master\n[minions]\n" + "\n".join(MINIONS) + "\n")
            runs.append(timed({
                "Saltlift": f"{build}/bin/saltlift-cli upgrade --yes --waves 100% --soak 0 --stay-up {STAY_UP} -i {access}/roster -F {access}/ssh_config"
                            f" --state-dir $(mktemp -d -p {folder})",
                "Bare script, no checks": f"{ssh} master {install} salt-master={version}; for host in {' '.join(MINIONS)}; do"
                                          f" {ssh} $host {install} & done; wait",
                "Ansible playbook": f"ansible-playbook -i {folder}/inventory -f 32 --ssh-common-args '-F {access}/ssh_config'"
                                    f" -e version={version} -e stay_up={STAY_UP} {Path(__file__).with_name('upgrade.yml')}",
            }[name] + " && echo ALL-DONE"))
            if "ALL-DONE" not in runs[-1].output:
                raise SystemExit(f"{name} failed:\n{runs[-1].output[-1500:]}")
            for host in ("master", *MINIONS):
                if lab("ssh", host, "dpkg-query -W -f '${Version}' salt-minion") != version:
                    raise SystemExit(f"{name} did not upgrade {host}:\n{runs[-1].output[-1500:]}")
    compare(f"Upgrade of a master and 8 minions; each of the two stages must stay up {STAY_UP} s", timings)
