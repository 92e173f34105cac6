"""Scans of many endpoints: Saltlift and its peers, with the same probe and 32 at once."""

import base64
import hashlib
import hmac
import json
import os
import subprocess
from pathlib import Path
from typing import Any

import endpoints
from endpoints import PORT, addresses, lab
from figures import Timing, compare, tabulate, timed

TUNED = "KexAlgorithms curve25519-sha256\n"


class Scans:
    def __init__(self, build: Path, folder: Path, rounds: int, most: int) -> None:
        self.build, self.folder, self.rounds = build, folder, rounds
        lab("up", "--minions", "1", "--owner", str(os.getpid()))
        self.access = Path(lab("dir"))
        self.key = endpoints.serve(most)
        probe = subprocess.check_output([build / "test-bin/saltlift-bench", "probe"])
        (folder / "probe").write_bytes(probe)
        # These two take a command, not a script.
        self.probe_command = f"echo {base64.b64encode(probe).decode()} | base64 -d | sh"

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def config(self, name: str, extra: str = "", known: str = "") -> Path:
        hosts = self.write(name + ".known", known + f"[127.78.*]:{PORT} {self.key}\n")
        return self.write(name, f"{extra}Host 127.78.* 127.79.*\n Port {PORT}\n User root\n UserKnownHostsFile {hosts}\n"
                                f"Host *\n IdentityFile {self.access}/id_ed25519\n IdentitiesOnly yes\n BatchMode yes\n")

    def clients(self, count: int, config: Path) -> dict[str, str]:
        hosts = self.write(f"hosts{count}", "\n".join(addresses(count)) + "\n")
        probe = self.folder / "probe"
        return {
            "Saltlift": f"{self.build}/bin/saltlift-cli scan -i {hosts} -F {config} --connections 32 --json --state-dir $(mktemp -d -p {self.folder})",
            "pssh": f"parallel-ssh -h {hosts} -p 32 -t 0 -x '-F {config}' -i -I sh <{probe}",
            "clush": f"clush --hostfile {hosts} -f 32 -o '-F {config}' sh <{probe}",
            "Ansible": f"ANSIBLE_SSH_CONTROL_PATH_DIR=$(mktemp -d) ansible all -i {hosts} -f 32 --ssh-common-args '-F {config}'"
                       f" -m raw -a '{self.probe_command}'",
        }

    def salt_ssh(self, count: int, options: list[str]) -> str:
        home = self.build / "salt-ssh"
        if not (home / "bin/salt-ssh").exists():
            subprocess.run(f"/usr/bin/python3 -m venv {home} && {home}/bin/pip install -q 'salt==3008.*' >&2", shell=True, check=True)
        entry = {"port": PORT, "user": "root", "priv": f"{self.access}/id_ed25519", "ssh_options": options}
        self.write("roster", json.dumps({address: {"host": address, **entry} for address in addresses(count)}))
        self.write("master", f"root_dir: {self.folder}\nroster_file: {self.folder}/roster\nssh_log_file: {self.folder}/log\n")
        return f"{home}/bin/salt-ssh -c {self.folder} --max-procs 32 --out=json --no-host-keys -r '*' '{self.probe_command}'"

    def race(self, title: str, count: int, lines: dict[str, str]) -> None:
        timings: dict[str, list[Timing]] = {name: [] for name in lines}
        for _ in range(self.rounds):
            for name, line in lines.items():
                timing = timed(line)
                whole = timing.output.count('"installed"' if name.startswith("Saltlift") else "installed-at")
                if whole != count:
                    raise SystemExit(f"{name} probed {whole} of {count} hosts:\n{timing.output[-1500:]}")
                timings[name].append(timing)
        compare(title, timings)

    def own_scans(self, hosts: list[str], config: Path, times: int, limit: int = 1024) -> Any:
        inventory = self.write("own", "\n".join(hosts) + "\n")
        return json.loads(timed(f"ulimit -n {limit}; {self.build}/test-bin/saltlift-bench scans {inventory} {config} {times} 2>/dev/null").output)["scans"]

    def tuned(self) -> None:
        lines = self.clients(200, self.config("tuned", TUNED))
        self.race("First scan of 200 endpoints; peers with curve25519", 200, lines)

    def untuned(self) -> None:
        self.race("First scan of 200 endpoints; peers as they come", 200, self.clients(200, self.config("plain")))

    def with_salt_ssh(self) -> None:
        own = self.clients(200, self.config("plain"))["Saltlift"]
        variants: dict[str, list[str]] = {"as it comes": [], "with curve25519": ["KexAlgorithms=curve25519-sha256"]}
        for how, options in variants.items():
            self.race(f"First scan of 200 endpoints; salt-ssh {how}", 200, {"Saltlift": own, "salt-ssh": self.salt_ssh(200, options)})

    def own(self) -> None:
        def hashed(number: int) -> str:
            salt = hashlib.sha1(str(number).encode()).digest()
            name = hmac.digest(salt, f"host{number}".encode(), "sha1")
            return f"|1|{base64.b64encode(salt).decode()}|{base64.b64encode(name).decode()} {self.key}\n"

        live, plain = addresses(200), self.config("plain")
        crowded = self.config("crowded", known="".join(map(hashed, range(10_000))))
        sockets = endpoints.silent(200)
        mixed = [host for pair in zip(addresses(200, 79), live) for host in pair]
        rows: dict[str, list[float]] = {}
        for _ in range(self.rounds):
            first, second = self.own_scans(live, plain, 2)
            for name, value in (("First scan", first["seconds"]), ("Second scan", second["seconds"]),
                                ("With 10,000 hashed known_hosts lines", self.own_scans(live, crowded, 1)[0]["seconds"]),
                                ("Last live host, among 200 silent ones", self.own_scans(mixed, plain, 1)[0]["live_seconds"])):
                rows.setdefault(name, []).append(value)
        for each in sockets:
            each.close()
        tabulate("Scans of 200 endpoints, seconds", rows)

    def bastion(self) -> None:
        # Any lab host will forward; the minion's own sshd is busy enough.
        address = lab("ssh", "master", "sed -n 's/^ListenAddress \\(.*\\):.*/\\1/p' /etc/ssh/sshd_config.d/lab.conf")
        key = " ".join(lab("ssh", "master", "cat /etc/ssh/ssh_host_ed25519_key.pub").split()[:2])
        port = endpoints.delaying_relay((address, 2222), 0.1)
        known = self.write("bastion.known", f"[127.0.0.1]:{port} {key}\n")
        config = self.config("far", f"{TUNED}Host bastion\n HostName 127.0.0.1\n Port {port}\n User root\n UserKnownHostsFile {known}\n"
                                    f" ControlMaster auto\n ControlPath {self.folder}/shared\n ControlPersist 10m\n"
                                    "Host 127.78.*\n ProxyJump bastion\n")
        lines = self.clients(600, config)
        subprocess.run(["ssh", "-F", config, "-fN", "bastion"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            self.race("600 endpoints behind a bastion 100 ms away; peers share one login to it", 600,
                      {name: lines[name] for name in ("Saltlift", "pssh", "clush")})
        finally:
            subprocess.run(["ssh", "-F", config, "-O", "exit", "bastion"], capture_output=True)

    def bounds(self) -> None:
        (wide,) = self.own_scans(addresses(2000), self.config("plain"), 1)
        tabulate("2,000 endpoints under ulimit -n 1024", {name: [value] for name, value in wide.items()})

    def growth(self) -> None:
        scans = self.own_scans(addresses(2), self.config("plain"), 200)
        tabulate("200 scans in a row", {f"{name} after scan {number}": [scans[number - 1][name]]
                                        for name in ("resident_mb", "threads", "descriptors") for number in (20, 100, 200)})
