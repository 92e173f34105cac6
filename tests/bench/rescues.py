"""How long a host with a bad release takes to answer on its old version, with Saltlift killed and the default times."""

import os
import subprocess
import time
from pathlib import Path

from endpoints import lab

RELEASES = {"minion1": "release-exits", "minion2": "release-dies-soon", "minion3": "release-no-sign-in", "minion4": "release-postinst"}


def rescues(build: Path, folder: Path, rounds: int) -> None:
    print("\nFrom the start of the job until the host answers on the old version, in seconds")
    for turn in range(rounds):
        lab("up", "--minions", "4", "--owner", str(os.getpid()))
        access, old = lab("dir"), lab("versions").split()[0]
        upgrade = [f"{build}/bin/saltlift-cli", "upgrade", "--yes", "--soak", "0", "--waves", "100%", "-i", f"{access}/roster",
                   "-F", f"{access}/ssh_config", "--state-dir", f"{folder}/rescue{turn}"]
        subprocess.run([*upgrade, "--target", "master"], check=True, capture_output=True)
        for host, release in RELEASES.items():
            lab("break", host, release)
        with subprocess.Popen(upgrade, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            for host in RELEASES:
                lab("ssh", host, "until [ -e /var/lib/saltlift/jobs/*/started ]; do sleep 0.1; done")
            started = time.monotonic()
            run.kill()
        waiting = dict(RELEASES)
        while waiting:
            if time.monotonic() - started > 600:
                raise SystemExit(f"These never came back: {waiting}")
            time.sleep(1)
            for host in list(waiting):
                state = lab("ssh", host, "head -n 1 /var/lib/saltlift/guard 2>/dev/null | cut -f4")
                if state in ("checking", "reverted") and old in lab("ssh", "master", f"salt -t 2 {host} test.version 2>&1 || true"):
                    print(f"  {waiting.pop(host):20} {time.monotonic() - started:6.0f}", flush=True)
