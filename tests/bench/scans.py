"""Scans of many endpoints: Saltlift and its peers, with the same probe and as many at once."""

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

AT_ONCE = 32
DEFAULT_AT_ONCE = 1000
TUNED_OPTION = "KexAlgorithms=curve25519-sha256"
TUNED = TUNED_OPTION + "\n"


class Scans:
    def __init__(self, build: Path, folder: Path, rounds: int) -> None:
        self.build, self.folder, self.rounds = build, folder, rounds
        lab("up", "--minions", "1", "--owner", str(os.getpid()))
        self.access = Path(lab("dir"))
        self.key = endpoints.host_key("minion1")
        self.sockets = folder / "sockets"
        self.sockets.mkdir()
        self.probe = self.script("probe")

    def script(self, name: str, *stamp: str) -> Path:
        (self.folder / name).write_bytes(subprocess.check_output([self.build / "test-bin/saltlift-bench", "probe", *stamp]))
        return self.folder / name

    def probe_command(self) -> str:
        """For the peers that take a command, not a script."""
        return f"echo {base64.b64encode(self.probe.read_bytes()).decode()} | base64 -d | sh"

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def config(self, name: str, extra: str = "", known: str = "") -> Path:
        hosts = self.write(name + ".known", known + f"[127.78.*]:{PORT} {self.key}\n")
        return self.write(name, f"{extra}Host 127.78.* 127.79.*\n Port {PORT}\n User root\n UserKnownHostsFile {hosts}\n"
                                f"Host *\n IdentityFile {self.access}/id_ed25519\n IdentitiesOnly yes\n BatchMode yes\n")

    def hosts(self, count: int) -> Path:
        return self.write(f"hosts{count}", "\n".join(addresses(count)) + "\n")

    def saltlift(self, count: int, config: Path) -> str:
        return (f"{self.build}/bin/saltlift-cli scan -i {self.hosts(count)} -F {config} --connections {AT_ONCE} --at-once {AT_ONCE}"
                f" --json --state-dir $(mktemp -d -p {self.folder})")

    def parallel_shells(self, count: int, config: Path, probe: Path) -> dict[str, str]:
        return {"pssh": f"parallel-ssh -h {self.hosts(count)} -p {AT_ONCE} -t 0 -x '-F {config}' -i -I sh <{probe}",
                "clush": f"clush --hostfile {self.hosts(count)} -f {AT_ONCE} -o '-F {config}' sh <{probe}"}

    def ansible(self, count: int, config: Path) -> str:
        return (f"ANSIBLE_SSH_CONTROL_PATH_DIR={self.sockets} ansible all -i {self.hosts(count)} -f {AT_ONCE}"
                f" --ssh-common-args '-F {config}' -m raw -a '{self.probe_command()}'")

    def close_shared_connections(self) -> None:
        for path in self.sockets.iterdir():
            subprocess.run(["ssh", "-F", "none", "-S", path, "-O", "exit", "any"], capture_output=True)

    def salt_ssh(self, count: int, options: list[str]) -> str:
        home = self.build / "salt-ssh"
        if not (home / "bin/salt-ssh").exists():
            subprocess.run(f"/usr/bin/python3 -m venv {home} && {home}/bin/pip install -q 'salt==3008.*' >&2", shell=True, check=True)
        entry = {"port": PORT, "user": "root", "priv": f"{self.access}/id_ed25519", "ssh_options": options}
        roster = self.write(f"roster{len(options)}", json.dumps({address: {"host": address, **entry} for address in addresses(count)}))
        self.write("master", f"root_dir: {self.folder}\nssh_log_file: {self.folder}/log\n")
        return f"{home}/bin/salt-ssh -c {self.folder} --roster-file {roster} --max-procs {AT_ONCE} --out=json --no-host-keys -r '*' '{self.probe_command()}'"

    def whole(self, name: str, count: int, line: str) -> Timing:
        timing = timed(line)
        probed = timing.output.count('"installed"' if name == "Saltlift" else "cached-id")
        # A peer that loses the odd host is reported, and its time still counts.
        if probed < (count if name == "Saltlift" else count * 0.98):
            raise SystemExit(f"{name} probed {probed} of {count} hosts:\n{timing.output[-1500:]}")
        if probed < count:
            print(f"\nIn one round, {name} probed only {probed} of {count} hosts.", flush=True)
        return timing

    def race(self, title: str, count: int, lines: dict[str, str]) -> None:
        timings: dict[str, list[Timing]] = {name: [] for name in lines}
        for _ in range(self.rounds):
            for name, line in lines.items():
                timings[name].append(self.whole(name, count, line))
                self.close_shared_connections()
        compare(title, timings)

    def own_scans(self, hosts: list[str], config: Path, times: int, at_once: int = DEFAULT_AT_ONCE) -> Any:
        inventory = self.write("own", "\n".join(hosts) + "\n")
        line = f"ulimit -n 1024; {self.build}/test-bin/saltlift-bench scans {inventory} {config} {times} {at_once} 2>/dev/null"
        scans = json.loads(timed(line).output)["scans"]
        live = sum(host.startswith("127.78.") for host in hosts)
        if any(scan["answered"] != live for scan in scans):
            raise SystemExit(f"Saltlift did not probe all of {live} hosts: {scans}")
        return scans

    def tuned(self) -> None:
        endpoints.serve(200)
        lines = {"Saltlift": self.saltlift(200, self.config("plain")), **self.parallel_shells(200, self.config("tuned", TUNED), self.probe)}
        self.race("First scan of 200 endpoints, against the fastest peers", 200, lines)

    def first(self) -> None:
        endpoints.serve(200)
        lines = {"Saltlift": self.saltlift(200, self.config("plain"))}
        variants: dict[str, list[str]] = {"tuned": [TUNED_OPTION], "as it comes": []}
        for how, options in variants.items():
            config = self.config("tuned", TUNED) if options else self.config("plain")
            peers = {**self.parallel_shells(200, config, self.probe), "Ansible": self.ansible(200, config),
                     "salt-ssh": self.salt_ssh(200, options)}
            lines |= {f"{name}, {how}": line for name, line in peers.items()}
        self.race("First scan of 200 endpoints", 200, lines)

    def replayed(self) -> None:
        """Real hosts probe on cores of their own. Here they only log the client in, and repeat a recorded reply."""
        lab("ssh", "minion1", "sh >/run/reply", text=self.probe.read_text())
        endpoints.serve(200, "-o 'ForceCommand=echo saltlift-ready >&2; cat >/dev/null; exec cat /run/reply'")
        lines = {"Saltlift": self.saltlift(200, self.config("plain")), **self.parallel_shells(200, self.config("tuned", TUNED), self.probe)}
        self.race("First scan of 200 endpoints that replay their answer; the peers are tuned", 200, lines)

    def second(self) -> None:
        endpoints.serve(200)
        config = self.config("shared", f"{TUNED}ControlMaster auto\nControlPath {self.sockets}/%h\nControlPersist 10m\n")
        stamp = lab("ssh", "minion1", "sh | sed -n 's/.*offers-stamp.//p'", text=self.probe.read_text())
        peers = self.parallel_shells(200, config, self.script("stamped", stamp))
        timings: dict[str, list[Timing]] = {name: [] for name in ("Saltlift", "Saltlift's first scan", *peers)}
        for _ in range(self.rounds):
            for name, scan in zip(("Saltlift's first scan", "Saltlift"), self.own_scans(addresses(200), config, 2, AT_ONCE), strict=True):
                timings[name].append(Timing(scan["seconds"], scan["cpu_seconds"], ""))
            self.whole("pssh", 200, peers["pssh"])
            for name, line in peers.items():
                timings[name].append(self.whole(name, 200, line))
            self.close_shared_connections()
        compare("Second scan of 200 endpoints; the peers keep their connections too", timings)

    def asking(self) -> None:
        """An include is a reason to ask Salt for its settings."""
        endpoints.serve(20)
        reason = "/etc/salt/minion.d/reason.conf"
        rows: dict[str, list[float]] = {}
        for _ in range(self.rounds):
            for files, line in (("with an include", f"echo 'include: []' >{reason}"), ("plain", f"rm {reason}")):
                lab("ssh", "minion1", line)
                for name, scan in zip(("First", "Second"), self.own_scans(addresses(20), self.config("plain"), 2, AT_ONCE), strict=True):
                    rows.setdefault(f"{name} scan, {files}", []).append(scan["seconds"])
        tabulate("Scans of 20 endpoints, seconds", rows)

    def obstacles(self) -> None:
        endpoints.serve(200)

        def hashed(number: int) -> str:
            salt = hashlib.sha1(str(number).encode()).digest()
            name = hmac.digest(salt, f"host{number}".encode(), "sha1")
            return f"|1|{base64.b64encode(salt).decode()}|{base64.b64encode(name).decode()} {self.key}\n"

        live, plain = addresses(200), self.config("plain")
        crowded = self.config("crowded", known="".join(map(hashed, range(10_000))))
        sockets = endpoints.silent(200)
        mixed = [host for pair in zip(addresses(200, 79), live, strict=True) for host in pair]
        rows: dict[str, list[float]] = {}
        for _ in range(self.rounds):
            for name, value in (("Alone", self.own_scans(live, plain, 1)[0]["seconds"]),
                                ("With 10,000 hashed known_hosts lines", self.own_scans(live, crowded, 1)[0]["seconds"]),
                                ("Last live host, among 200 silent ones", self.own_scans(mixed, plain, 1)[0]["live_seconds"])):
                rows.setdefault(name, []).append(value)
        for each in sockets:
            each.close()
        tabulate("Scans of 200 endpoints, seconds", rows)

    def bastion(self) -> None:
        endpoints.serve(600)
        # Any lab host will forward; the minion's own sshd is busy enough.
        address = lab("ssh", "master", "sed -n 's/^ListenAddress \\(.*\\):.*/\\1/p' /etc/ssh/sshd_config.d/lab.conf")
        key = endpoints.host_key("master")
        port = endpoints.delaying_relay((address, 2222), 0.1)
        known = self.write("bastion.known", f"[127.0.0.1]:{port} {key}\n")
        config = self.config("far", f"{TUNED}Host bastion\n HostName 127.0.0.1\n Port {port}\n User root\n UserKnownHostsFile {known}\n"
                                    f" ControlMaster auto\n ControlPath {self.folder}/shared\n ControlPersist 10m\n"
                                    "Host 127.78.*\n ProxyJump bastion\n")
        jump = [TUNED_OPTION, f'ProxyCommand="ssh -F {config} -W %h:%p bastion"']
        lines = {"Saltlift": self.saltlift(600, config), **self.parallel_shells(600, config, self.probe),
                 "Ansible": self.ansible(600, config), "salt-ssh": self.salt_ssh(600, jump)}
        subprocess.run(["ssh", "-F", config, "-fN", "bastion"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            self.race("600 endpoints behind a bastion 100 ms away; peers share one login to it", 600, lines)
        finally:
            subprocess.run(["ssh", "-F", config, "-O", "exit", "bastion"], capture_output=True)

    def bounds(self) -> None:
        endpoints.serve(2000)
        (wide,) = self.own_scans(addresses(2000), self.config("plain"), 1)
        tabulate("2,000 endpoints under ulimit -n 1024", {name: [value] for name, value in wide.items()})

    def growth(self) -> None:
        endpoints.serve(2)
        scans = self.own_scans(addresses(2), self.config("plain"), 200)
        tabulate("200 scans in a row", {f"{name} after scan {number}": [scans[number - 1][name]]
                                        for name in ("resident_mb", "threads", "descriptors") for number in (20, 100, 200)})
