"""Records released/COMMIT with the saltlift-cli that was built from that commit.

Usage: SALTLIFT_CLI=PROGRAM python3 -B record_released.py COMMIT

| saved.plan    | A plan file                                                                  |
| store.sql     | The store of an upgrade that was killed during its first minion's install    |
| host/         | That minion's /var/lib/saltlift, just before its job was launched            |
| recorded.json | The command that launched the job, and the ids and digests that were printed |
"""

import base64
import json
import re
import shutil
import subprocess
import sys
import unittest

from fleet import GO, Command
from released import HOSTS, NETWORK, SAMPLES, STATE, ReleasedTest

COMMIT = sys.argv[1]
# Plans and leases name the operator's account and machine.
AS_OPERATOR = ("unshare", "--map-root-user", "--uts", "env", "-u", "SUDO_USER", "sh", "-c", 'hostname desktop && exec "$@"', "sh")
SYSTEMD_RUN = f"""#!/bin/sh
case $* in *saltlift-job-*) printf '%s\\n' systemd-run "$@" >/root/launch && cp -a {STATE} /root/at-launch ;; esac
exec /usr/bin/systemd-run.real "$@"
"""


class Recording(ReleasedTest):
    def operate(self, *words: str, state: str = "state") -> Command:
        return self.start(*words, "-i", str(self.folder / "roster"), state=state, inventory=False, under=AS_OPERATOR)

    def sqlite(self, command: str) -> str:
        return subprocess.check_output(["sqlite3", self.folder / "state/saltlift.db", command], text=True).strip()

    def runTest(self) -> None:
        hosts, sample = HOSTS[COMMIT], SAMPLES / COMMIT
        shutil.rmtree(sample, ignore_errors=True)
        (sample / "host").mkdir(parents=True)
        # Addresses and keys are left to ssh_config, so that the plans fit any fleet unedited and keep their digests.
        (self.folder / "roster").write_text("".join(
            f"{host}:\n  host: {host}\n  port: 2222\n" + ("  user: ops\n  sudo: true\n" if host == "minion2" else "  user: root\n")
            for host in ("master", *hosts)))

        plan = self.operate("plan", "--target", hosts.planned, *GO[1:], "-o", str(sample / "saved.plan"), state="plans").ends_with(0)

        self.on(hosts.running, "dpkg-divert --local --rename --divert /usr/bin/systemd-run.real /usr/bin/systemd-run")
        self.write(hosts.running, "/usr/bin/systemd-run", SYSTEMD_RUN)
        self.on(hosts.running, "chmod 755 /usr/bin/systemd-run")
        self.lab("gate", hosts.running, "common-preinst", "close")
        run = self.operate("upgrade", "--target", f"L@{hosts.running},{hosts.waiting}", "--canary", hosts.running, *GO)
        run.wait_for(f"{hosts.running}: Installing")
        self.lab("gate", hosts.running, "common-preinst", "wait")
        run.kill()

        pragmas = [f"PRAGMA {name} = {self.sqlite(f'PRAGMA {name}')};" for name in ("application_id", "user_version")]
        dump = self.sqlite(".dump").replace(f"{self.network()}.", f"{NETWORK}.").replace(str(self.folder), "/etc/salt")
        # The hosts share this machine's interfaces, and a master's scan lists their addresses.
        dump = re.sub(r'"addresses":\[[^]]*](?=,"architecture")', f'"addresses":["{NETWORK}.1"]', dump)
        (sample / "store.sql").write_text("\n".join([*pragmas, dump, ""]))
        packed = base64.b64decode(self.on(hosts.running, "tar -c -C /root/at-launch . | base64"))
        subprocess.run(["tar", "-x", "-C", sample / "host"], input=packed, check=True)
        report = self.operate("report").ended().document
        (sample / "recorded.json").write_text(json.dumps({
            "run": report["run"],
            "run_digest": report["digest"],
            "plan_digest": plan.document["digest"],
            "launch": self.on(hosts.running, "cat /root/launch").splitlines(),
        }, indent=4) + "\n")


if __name__ == "__main__":
    unittest.main(defaultTest="Recording", argv=sys.argv[:1])
