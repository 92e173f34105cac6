"""A scan through the master, against Salt's own command with the same probe."""

import base64
import gzip
import os
import subprocess
from pathlib import Path

import endpoints
from endpoints import lab
from figures import Timing, compare, timed

MINIONS = 40


def through_the_master(build: Path, folder: Path, rounds: int) -> None:
    lab("up", "--minions", str(MINIONS), "--owner", str(os.getpid()))
    access = Path(lab("dir"))
    cli = f"{build}/bin/saltlift-cli"
    address = lab("ssh", "master", "hostname -i").split()[0]
    timed(f"{cli} hosts --from-master root@{address}:2222 -F {access}/ssh_config --state-dir {folder}/bus -o {folder}/found")
    probe = subprocess.check_output([build / "test-bin/saltlift-bench", "probe"])
    (folder / "probe").write_bytes(probe)
    (folder / "bare").write_text(f"salt '*' cmd.run 'base64 -d | gzip -dc | sh' stdin={base64.b64encode(gzip.compress(probe)).decode()}\n")
    port = endpoints.delaying_relay((address, 2222), 0.1)
    far = f" HostName 127.0.0.1\n Port {port}\n StrictHostKeyChecking accept-new\n UserKnownHostsFile {folder}/far.known\n"
    (folder / "far").write_text(f"Host far\n{far}Match all\nInclude {access}/ssh_config\n")
    (folder / "far.known").write_text(f"[127.0.0.1]:{port} {endpoints.host_key('master')}\n")
    (folder / "found-far").write_text((folder / "found").read_text().replace(f"host: {address}\n  port: 2222\n", "host: far\n", 1))
    (folder / "minions").write_text("".join(f"minion{number}\n" for number in range(1, MINIONS + 1)))
    shared = f"-o KexAlgorithms=curve25519-sha256 -o ControlMaster=auto -o ControlPath={folder}/shared"
    (folder / "jump").write_text(f"Host minion*\n ProxyCommand ssh -F {folder}/far {shared} -l root -W %h:%p far\nMatch all\nInclude {access}/ssh_config\n")

    def scan(roster: str, config: Path) -> str:
        return f"{cli} scan --json -i {folder}/{roster} -F {config} --state-dir $(mktemp -d -p {folder})"

    lines = {"salt '*' cmd.run": f"ssh -F {access}/ssh_config master sh <{folder}/bare",
             "Saltlift": scan("found", access / "ssh_config"),
             "Saltlift, 100 ms away": scan("found-far", folder / "far"),
             "pssh, tuned, through the master at 100 ms": f"ssh -F {folder}/far {shared} -l root -fN far; parallel-ssh -h {folder}/minions -p 32 -t 0"
             f" -x '-F {folder}/jump -o KexAlgorithms=curve25519-sha256' -i -I sh <{folder}/probe; ssh -F {folder}/far {shared} -O exit far"}
    timings: dict[str, list[Timing]] = {name: [] for name in lines}
    for _ in range(rounds):
        for name, line in lines.items():
            timing = timed(line)
            if timing.output.count('"installed"' if name.startswith("Saltlift") else "cached-id") < MINIONS:
                raise SystemExit(f"{name} missed hosts:\n{timing.output[-1500:]}")
            timings[name].append(timing)
    compare(f"A scan of {MINIONS} minions", timings)
