"""A lab fleet and the command line, for the tests in this folder."""

import base64
import io
import json
import os
import shlex
import subprocess
import tarfile
import tempfile
import time
import unittest
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, ClassVar

LAB = Path(__file__).resolve().parents[1] / "lab" / "lab"
CLI = os.environ["SALTLIFT_CLI"]
TIMEOUT = 1200
FIX = ("--yes", "--stay-up", "2")
GO = (*FIX, "--soak", "0")
# For a fleet in whose tests the master's own upgrade plays no part.
MASTER_AHEAD = ("--master-version", "3006.30")
GUARD_UNIT = "/etc/systemd/system/saltlift-guard.service"
# The guard's clock is the host's uptime, so its two minutes pass in a few of its looks.
GUARD_S_TIME_PASSES = f"""
[ -e {GUARD_UNIT} ] && [ -e "$(dirname "$(readlink -f /var/lib/saltlift/guard)")/confirmed" ] || exit 0
now=$(cut -d. -f1 /proc/uptime); echo "$now.0 0" >/run/uptime; mount --bind /run/uptime /proc/uptime
while [ -e {GUARD_UNIT} ] || systemctl -q is-active saltlift-guard; do echo "$((now += 16)).0 0" 1<>/run/uptime; sleep 0.5; done
umount /proc/uptime"""


def on_each(hosts: Collection[str], action: Callable[[str], object]) -> None:
    with ThreadPoolExecutor(len(hosts)) as pool:
        list(pool.map(action, hosts))


def wait_until(condition: Callable[[], object], what: str, cheap: bool = False) -> None:
    began = time.monotonic()
    while not condition():
        waited = time.monotonic() - began
        if waited > TIMEOUT:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.1 if cheap else min(1 + waited / 10, 5))


class Command:
    """A saltlift-cli that is running or has ended."""

    def __init__(self, words: Sequence[str], folder: Path, secret: str = "") -> None:
        self.files = Path(tempfile.mkdtemp(dir=folder))
        with open(self.files / "out", "w") as out, open(self.files / "err", "w") as err:
            self.process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=out, stderr=err, env={**os.environ, "LC_ALL": "C.UTF-8"}
            )
        assert self.process.stdin
        if secret:
            self.process.stdin.write(secret.encode() + b"\n")
        self.process.stdin.close()

    @property
    def said(self) -> str:
        return (self.files / "err").read_text()

    @property
    def printed(self) -> str:
        return (self.files / "out").read_text()

    @property
    def document(self) -> Any:
        return json.loads(self.printed)

    @property
    def hosts(self) -> dict[str, Any]:
        return {host["name"]: host for host in self.document["hosts"]}

    @property
    def outcomes(self) -> dict[str, str]:
        return {name: host["outcome"] for name, host in self.hosts.items()}

    def findings(self, host: str) -> list[str]:
        return [finding["id"] for finding in self.hosts[host].get("findings", [])]

    def checks(self, host: str, verdict: str) -> list[str]:
        return [check["id"] for check in self.hosts[host].get("checks", []) if check["verdict"] == verdict]

    def wait_for(self, text: str, times: int = 1) -> None:
        wait_until(lambda: self.said.count(text) >= times or self.process.poll() is not None, text, cheap=True)
        assert self.said.count(text) >= times, f"It ended without saying {text!r}:\n{self.said}"

    def ended(self) -> "Command":
        self.process.wait(TIMEOUT)
        return self

    def ends_with(self, code: int) -> "Command":
        actual = self.ended().process.returncode
        assert actual == code, f"Exit code {actual}, not {code}:\n{self.said[-3000:]}\n{self.printed[-1500:]}"
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class FleetTest(unittest.TestCase):
    """One fleet for each class. Its tests run in the order of their names, and each leaves it fit for the next."""

    minutes: ClassVar[int]
    up: ClassVar[Sequence[str]] = ()
    folder: ClassVar[Path]
    access: ClassVar[Path]
    old: ClassVar[str]
    new: ClassVar[str]
    major: ClassVar[str]
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(prefix="saltlift-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.addClassCleanup(cls.lab, "down")
        cls.lab("up", "--owner", str(os.getpid()), *cls.up)
        cls.access = Path(cls.lab("dir"))
        versions = cls.lab("versions").split()
        cls.old, cls.new, cls.major = versions[0], versions[:2][-1], versions[-1]

    def run(self, result: unittest.TestResult | None = None) -> unittest.TestResult | None:
        began, cpu = time.monotonic(), float(self.lab("cpu"))
        self.commands: list[Command] = []
        try:
            return super().run(result)
        finally:
            if result and not result.wasSuccessful():
                print(*(f"\n{command.process.args!r}\n{command.said[-8000:]}" for command in self.commands[-2:]))
            print(f"\n{self.id()}: {time.monotonic() - began:.0f} s, and {float(self.lab('cpu')) - cpu:.0f} s of the hosts' CPU", flush=True)

    @staticmethod
    def fleet() -> str:
        return f"t{os.getpid()}"

    @classmethod
    def lab(cls, *words: str) -> str:
        done = subprocess.run(
            [str(LAB), "--fleet", cls.fleet(), *words],
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=TIMEOUT,
        )
        assert done.returncode == 0, f"lab {' '.join(words)}: {done.returncode}\n{done.stdout}{done.stderr}"
        return done.stdout.strip()

    def on(self, host: str, line: str) -> str:
        return self.lab("ssh", host, line)

    def cause(self, faults: dict[str, str]) -> None:
        """Several faults of one host are separated by spaces."""

        def cause_on(host: str) -> None:
            self.outlast_guard(host)
            for fault in faults[host].split():
                self.lab("break", host, fault)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(cause_on, faults))

    def outlast_guard(self, host: str) -> None:
        """The guard of a proven host watches on after its run, and would undo what a test does next."""
        self.on(host, GUARD_S_TIME_PASSES)

    def guard(self, host: str) -> str:
        return self.on(host, "head -n 1 /var/lib/saltlift/guard 2>/dev/null | cut -f4")

    def wait_for_guards(self, hosts: Collection[str]) -> dict[str, str]:
        for host in hosts:
            self.on(host, f"while [ -e {GUARD_UNIT} ]; do sleep 1; done")
        return {host: self.guard(host) for host in hosts}

    def start(self, *words: str, state: str = "state", inventory: bool = True, secret: str = "",
              under: Sequence[str] = ()) -> Command:
        common = ["-F", str(self.access / "ssh_config"), "--state-dir", str(self.folder / state), "--json"]
        if inventory:
            common += ["-i", str(self.access / "roster")]
        command = Command([*under, CLI, words[0], *common, *words[1:]], self.folder, secret)
        self.addCleanup(command.kill)
        self.commands.append(command)
        return command

    def cli(self, code: int, *words: str) -> Command:
        return self.start(*words).ends_with(code)

    # What the hosts themselves say.

    def installed(self, host: str) -> set[str]:
        """The states and versions of Salt's packages, such as {"ii 3006.1"}."""
        lines = self.on(host, "dpkg-query -W -f '${db:Status-Abbrev}${Version}\\n' 'salt-*'").splitlines()
        return {line for line in lines if line[1] != "n"}

    def answers(self, master: str, ids: Collection[str], tries: int = 6) -> dict[str, str]:
        """A minion that is still signing in misses a question, so the silent ones are asked again."""
        heard: dict[str, str] = {}
        for _ in range(tries):
            if silent := ",".join(set(ids) - set(heard)):
                printed = self.on(master, f"salt -L {silent} test.version --static --out=json 2>/dev/null || true")
                heard |= {name: text for name, text in json.loads(printed if printed.startswith("{") else "{}").items() if str(text)[:1].isdigit()}
        return heard

    def installs(self, host: str) -> list[str]:
        """From dpkg's own log: each version that salt-common was moved to."""
        return self.on(host, "awk '$3 == \"upgrade\" && $4 ~ /^salt-common/ { print $6 }' /var/log/dpkg.log").split()

    def traces(self, host: str) -> str:
        """Changes if anything was installed, restarted or written.

        A minion writes _schedule.conf by itself, some seconds after each start.
        """
        self.outlast_guard(host)
        return self.on(
            host,
            "cat /var/lib/dpkg/status /var/log/dpkg.log | sha256sum; systemctl show -p MainPID salt-minion salt-master;"
            " find /etc /var/lib/saltlift -type f ! -name _schedule.conf -printf '%p %T@\\n' 2>/dev/null | sort",
        )

    def reached(self, version: str, hosts: Collection[str]) -> list[str]:
        """Those of the hosts on which dpkg has ever unpacked that version."""
        return [host for host in hosts if version in self.installs(host)]

    def started(self, host: str, unit: str = "salt-minion") -> str:
        return self.on(host, f"systemctl show -p MainPID,ExecMainStartTimestampMonotonic {unit}")

    def write(self, host: str, path: str, text: str) -> None:
        self.on(host, f"mkdir -p {os.path.dirname(path)} && printf %s {shlex.quote(text)} >{path}")

    def put(self, host: str, folder: str, files: dict[str, str]) -> None:
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for path, text in files.items():
                entry = tarfile.TarInfo(path)
                entry.size = len(text.encode())
                archive.addfile(entry, io.BytesIO(text.encode()))
        self.on(host, f"mkdir -p {folder}; echo {base64.b64encode(packed.getvalue()).decode()} | base64 -d | tar -xzm -C {folder}")

    def serve(self, files: dict[str, str]) -> None:
        """Adds to the master's state tree, whose list of files is otherwise made anew only every 20 seconds."""
        self.put("master", "/srv/salt", files)
        self.on("master", "rm -f /var/cache/salt/master/file_lists/roots/*")

    def applies_highstate(self, host: str) -> bool:
        return self.on(host, "salt-call --retcode-passthrough state.apply >/dev/null 2>&1; echo $?") == "0"

    def fetch(self, host: str, found_by: str, folder: Path) -> None:
        """Copies the files that find names with those words."""
        line = f"find {found_by} -type f | tar -c -T - --transform 's|.*/||' 2>/dev/null | base64"
        subprocess.run(["tar", "-x", "-C", folder], input=base64.b64decode(self.on(host, line)), check=True)

    def after_apt(self, host: str, line: str) -> None:
        """Runs that line at the end of the next install, as a package's own script could."""
        self.write(host, "/root/after-apt", f"rm /etc/apt/apt.conf.d/80after\n{line}\n")
        self.write(host, "/etc/apt/apt.conf.d/80after", 'DPkg::Post-Invoke { "sh /root/after-apt"; };\n')

    def replace_salt(self, script: str) -> None:
        """The master's salt command is that script, also after an install. The real one is /usr/bin/salt.real."""
        self.on("master", "dpkg-divert --local --rename --divert /usr/bin/salt.real /usr/bin/salt")
        self.write("master", "/usr/bin/salt", f"#!/bin/sh\n{script}\n")
        self.on("master", "chmod 755 /usr/bin/salt")

    def restart_agent(self, host: str) -> None:
        self.cause({host: "agent-stopped"})
        self.on(host, "systemctl start salt-minion")

    def heading(self, *words: str) -> tuple[str, str]:
        report = self.cli(0, "report", *words).document
        return report["ending"], report["verdict"].partition(" Guards were still watching")[0]

    def wait_for_job(self, host: str) -> None:
        """For the latest, which must have started."""
        self.on(host, 'cd /var/lib/saltlift/jobs && job=$(dirname "$(ls -t */started | head -n 1)") && until [ -e "$job/result" ]; do sleep 0.5; done')

    def wait_for_lease_to_lapse(self, host: str) -> None:
        lapsed = '[ "$(cut -f3 /var/lib/saltlift/lease)" -ge "$(date +%s)" ] || echo lapsed'
        wait_until(lambda: self.on(host, lapsed), f"the lease on {host} to lapse")

    def assert_whole(self, version: str, *hosts: str, master: str = "master") -> None:
        for host in hosts:
            self.assertEqual(self.installed(host), {f"ii {version}"}, host)
            self.assertEqual(self.on(host, "dpkg --audit; ls /var/lib/dpkg/updates"), "", host)
        self.assertEqual(self.answers(master, hosts), dict.fromkeys(hosts, version))

    def assert_nothing_left(self, host: str) -> None:
        """But for the timer that removes the old packages."""
        self.outlast_guard(host)
        left = "/var/lib/saltlift/undo/* /var/lib/saltlift/lease /etc/systemd/system/saltlift-* /usr/sbin/policy-rc.d*"
        self.assertEqual(self.on(host, f"ls -d {left} /run/systemd/system/salt*/* 2>/dev/null | grep -v saltlift-expire || true"), "", host)
