"""A fleet on Salt's default settings, with whole packages whose Python changes, and a master on 3007."""

import json
import subprocess
from pathlib import Path

from fleet import FIX, GO, LAB, FleetTest

RELAY = Path(__file__).resolve().parents[2] / "resources" / "host" / "master" / "relay.py"
PYTHON = "/opt/saltstack/salt/bin/python3"
MODULES = f"{PYTHON} -c 'import sys, six, ujson; print(*sys.version_info[:2], six.__version__, ujson.__version__)'"
SOURCES = "/etc/apt/sources.list.d"


class OnDefaults(FleetTest):
    minutes = 6
    up = ("--minions", "2", "--stock", "--master-version", "3007.17")

    def test_1_none_of_200_calls_through_a_3007_master_is_lost(self) -> None:
        """Saltlift would try a lost call again, so these go to its relay directly."""
        words = [str(LAB), "--fleet", self.fleet(), "ssh", "master", PYTHON, "-B", "-c", RELAY.read_text(), "/etc/salt/master"]
        with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as relay:
            assert relay.stdin and relay.stdout
            self.assertEqual(json.loads(relay.stdout.readline()), {"ready": True})
            for number in range(100):
                request = {"n": number, "ids": ["minion1", "minion2"], "seconds": 60, "usual": 1, "script": f"echo {number}", "personal": False}
                print(json.dumps(request), file=relay.stdin, flush=True)
                replies = [json.loads(relay.stdout.readline()) for _ in range(2)]
                self.assertEqual([reply.get("ran", reply).get("stdout") for reply in replies], [f"{number}\n"] * 2, replies)

    def test_2_a_run_goes_through_it(self) -> None:
        run = self.cli(0, "upgrade", "--route", "master", "--target", "minion1", "--rehearse", "none", *GO)
        self.assertEqual((run.outcomes, run.hosts["minion1"]["route"]), ({"minion1": "upgraded"}, "master"))
        self.assert_whole("3007.17", "minion1")

    def test_3_modules_follow_salt_from_python_3_10_to_3_14(self) -> None:
        self.on("minion2", "salt-pip install six ujson==5.7.0 2>&1")
        self.assertEqual(self.on("minion2", MODULES), "3 10 1.17.0 5.7.0")
        run = self.cli(0, "upgrade", "--to", self.major, "--target", "not minion1", "--reinstall-pip", *GO)
        self.assertEqual(run.outcomes, {"master": "upgraded", "minion2": "upgraded"})
        self.assertEqual([(host["rehearsal"]["verdict"], host.get("warnings")) for host in run.hosts.values()], [("sound", None)] * 2)
        self.assertEqual(self.on("minion2", MODULES), "3 14 1.17.0 5.11.0")
        self.assert_whole(self.major, "master", "minion2")
        self.outlast_guard("minion2")
        self.assertEqual(self.guard("minion2"), "proven")

    def test_4_and_back_with_no_repository(self) -> None:
        self.on("minion2", "mv /srv/repository /srv/away; apt-get clean; rm /var/lib/apt/lists/*Packages*")
        self.assertEqual(self.cli(0, "rollback", "--target", "minion2", *GO).outcomes, {"minion2": "rolled-back"})
        self.assertEqual(self.on("minion2", MODULES), "3 10 1.17.0 5.7.0")
        self.assert_whole(self.old, "minion2")

    def test_5_a_retired_source_is_replaced_before_or_beside_the_official_file(self) -> None:
        fingerprint = self.on("minion1", f"cat /srv/repository/fingerprint; mv {SOURCES}/salt.sources /root; rm /etc/apt/keyrings/*")
        move = ("repair", "--target", "minion1", "--choose", "move-source", "--mirror", "file:/srv/repository",
                "--mirror-key", "file:///srv/repository/key", "--mirror-fingerprint", fingerprint, *FIX)
        for official in ("official.sources", "salt.sources"):
            self.write("minion1", f"{SOURCES}/old.list", "deb http://127.0.0.1:9/archive.repo.saltproject.io/py3 bookworm main\n")
            self.assertEqual(self.cli(0, *move).outcomes, {"minion1": "repaired"})
            self.assertEqual(self.on("minion1", f"cat {SOURCES}/salt.sources | grep -c ^URIs"), "1")
            self.on("minion1", f"sed s/copy:/file:/ /root/salt.sources >{SOURCES}/{official}; apt-get update --error-on=any")
            self.assertIn(self.major, self.on("minion1", "apt-cache madison salt-minion"))
