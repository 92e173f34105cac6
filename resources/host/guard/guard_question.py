"""Checks whether the minion on this host can run jobs. Runs on Salt's Python (3.6 or later), and needs no master.

Usage: guard_question.py CONFIGURATION_FOLDER [runs]

It prints "runs" if Salt's code runs a job under the host's settings, and "ready" if the running minion answers on its
own event bus, which it does only once it has signed in and has its pillar. If this program cannot put a question, it
prints "cannot-ask", which counts against nobody. The other lines are settings. The job is most of the cost, so with
the argument "runs" it is taken as shown.
"""

import hashlib
import os
import sys
import time
from typing import Any, Dict, Iterator

Options = Dict[str, Any]

SECONDS_TO_ANSWER = 5
# Salt's default for each of the waits between two tries to sign in is at most this.
USUAL_RETRY = 11


def run_a_job(folder: str) -> None:
    """Ends the process, with 0 if the job has run."""
    import salt.scripts  # type: ignore[import]

    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.argv = ["salt-call", "--local", "--config-dir", folder, "--pillar-root", "/nonexistent", "--log-file", os.devnull,
                "--out=quiet", "test.ping"]
    salt.scripts.salt_call()
    sys.exit(0)


def minion_answers(options: Options) -> bool:
    import salt.utils.event  # type: ignore[import]

    bus = salt.utils.event.get_event("minion", opts=options, listen=False)
    deadline = time.monotonic() + SECONDS_TO_ANSWER
    while time.monotonic() < deadline:
        # The answer names no job and no value. A minion that is not ready drops the question.
        if bus.connect_pub(timeout=1) and bus.connect_pull(timeout=1):
            bus.fire_event({"func": "get_next_fire_time", "name": "saltlift-guard"}, "manage_schedule")
            for _ in range(20):
                time.sleep(0.05)
                if bus.get_event(tag="/salt/minion/minion_schedule_next_fire_time_complete", no_block=True):
                    return True
        else:
            time.sleep(0.5)
    return False


def settings(options: Options) -> Iterator[str]:
    retry = max(options["acceptance_wait_time"], options["acceptance_wait_time_max"], options["random_reauth_delay"],
                (options["recon_default"] + options["recon_max"]) / 1000)
    yield "delay %d" % (options["random_startup_delay"] + max(0, retry - USUAL_RETRY))
    yield "port %s" % options["master_port"]
    yield "pidfile %s" % options["pidfile"]
    for name in options["master"] if isinstance(options["master"], list) else [options["master"]]:
        yield "name %s" % (name.partition(":")[0] if name.count(":") == 1 else name)
    with open(os.path.join(options["pki_dir"], "minion.pub"), "rb") as key:
        yield "identity %s" % hashlib.sha256(options["id"].encode() + b"".join(key.read().split())).hexdigest()


def runs_a_job(folder: str) -> bool:
    job = os.fork()
    if job == 0:
        run_a_job(folder)
    return os.waitpid(job, 0)[1] == 0


def main(folder: str, *known: str) -> None:
    sys.path[:] = filter(None, sys.path)
    import salt.config  # type: ignore[import]

    if "runs" in known or runs_a_job(folder):
        print("runs", flush=True)
    options = salt.config.minion_config(os.path.join(folder, "minion"))
    try:
        if minion_answers(options):
            print("ready", flush=True)
    except (AttributeError, ImportError, TypeError):
        print("cannot-ask", flush=True)
    for line in settings(options):
        print(line, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
