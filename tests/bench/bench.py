"""Runs the benchmarks that are named, or all of them, and prints Markdown tables."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from bus import through_the_master
from endpoints import lab
from figures import tabulate
from floods import floods
from rehearsals import rehearsals
from rescues import rescues
from scans import Scans
from upgrades import upgrades

SIMULATED = {"window": ("window", "10000", "500"), "1000": ("scale", "1000"), "10000": ("scale", "10000"),
             "sample": ("sample", "10000", "20"), "publishes": ("publishes", "10000")}
SCANS = {"tuned": Scans.tuned, "first": Scans.first, "replayed": Scans.replayed, "second": Scans.second,
         "asking": Scans.asking, "obstacles": Scans.obstacles,
         "bastion": Scans.bastion, "bounds": Scans.bounds, "growth": Scans.growth}
RUNS = {"bus": through_the_master, "upgrade": upgrades, "rehearsal": rehearsals, "rescue": rescues, "flood": floods}


def main() -> None:
    everything = [*SIMULATED, *SCANS, *RUNS]
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("names", nargs="*", help=" ".join(everything))
    arguments = parser.parse_args()
    names, build = arguments.names or everything, arguments.build.resolve()
    if unknown := set(names) - set(everything):
        parser.error(f"no benchmark is called {unknown.pop()}")

    simulated = [name for name in names if name in SIMULATED]
    rounds = [[json.loads(subprocess.check_output([build / "test-bin/saltlift-bench", *SIMULATED[name]])) for name in simulated]
              for _ in range(arguments.rounds)]
    for name, *runs in zip(simulated, *rounds, strict=True):
        tabulate(f"Simulated: {' '.join(SIMULATED[name])}", {key: [run[key] for run in runs] for key in runs[0]})
    with tempfile.TemporaryDirectory() as folder:
        try:
            if wanted := [name for name in names if name in SCANS]:
                scans = Scans(build, Path(folder), arguments.rounds)
                for name in wanted:
                    SCANS[name](scans)
            for name in filter(RUNS.__contains__, names):
                RUNS[name](build, Path(folder), arguments.rounds)
        finally:
            lab("down")


if __name__ == "__main__":
    main()
