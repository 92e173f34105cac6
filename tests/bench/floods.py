"""A job on a lab host that prints 1 GB, as lines or as one endless line."""

import os
import subprocess
import tempfile
from pathlib import Path

from endpoints import lab
from figures import tabulate

FLOODS = {"1 GB of lines": "yes a line of noise | head -c 1G", "One line of 1 GB": "head -c 1G /dev/zero | tr -c x x"}


def floods(build: Path, folder: Path, rounds: int) -> None:
    for title, command in FLOODS.items():
        rows: dict[str, list[float]] = {"Peak memory, MB": [], "Store, MB": []}
        for _ in range(rounds):
            lab("up", "--minions", "1", "--owner", str(os.getpid()))
            access, state = lab("dir"), Path(tempfile.mkdtemp(dir=folder))
            cli: list[str | Path] = [build / "bin/saltlift-cli"]
            common: list[str | Path] = ["-i", f"{access}/roster", "-F", f"{access}/ssh_config", "--state-dir", state]
            run = subprocess.Popen([*cli, "upgrade", "--yes", "--stay-up", "2", "--target", "master", "--before-host", command, *common],
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(run.pid, 0)
            if status != 0 or " cut" not in subprocess.check_output([*cli, "log", "master", *common], text=True):
                raise SystemExit(f"{title}: the upgrade failed, or its log does not say what was cut.")
            rows["Peak memory, MB"].append(usage.ru_maxrss / 1024)
            rows["Store, MB"].append(sum(file.stat().st_size for file in state.rglob("*")) / 1e6)
        tabulate(title, rows)
