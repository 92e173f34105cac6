"""Timing a command, and printing a row of figures."""

import resource
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass
class Timing:
    wall: float
    cpu: float
    output: str


def timed(line: str) -> Timing:
    """Runs a shell line. The CPU time includes its children."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    done = subprocess.run(["bash", "-c", line], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Timing(time.monotonic() - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout)


def spread(values: Sequence[float]) -> str:
    return f"{statistics.median(values):.2f}" + (f" ({min(values):.2f}-{max(values):.2f})" if len(values) > 1 else "")


def compare(title: str, timings: Mapping[str, Sequence[Timing]]) -> None:
    """The first entry is the one that the others are measured against."""
    own = next(iter(timings.values()))
    print(f"\n## {title}\n\n| Client | Wall, s | Ratio | CPU, s | Ratio |\n|---|---|---|---|---|")
    for name, runs in timings.items():
        walls, cpus = [run.wall for run in runs], [run.cpu for run in runs]
        wall_ratio = statistics.median(walls) / statistics.median(run.wall for run in own)
        cpu_ratio = statistics.median(cpus) / statistics.median(run.cpu for run in own)
        print(f"| {name} | {spread(walls)} | {wall_ratio:.2f} | {spread(cpus)} | {cpu_ratio:.1f} |", flush=True)


def tabulate(title: str, rows: Mapping[str, Sequence[float]]) -> None:
    print(f"\n## {title}\n\n| Figure | Median (range) |\n|---|---|")
    for name, values in rows.items():
        print(f"| {name} | {spread(values)} |", flush=True)
