"""Scanning, planning and upgrading a fleet, and what is said of it afterwards."""

import csv
import json
import subprocess
from datetime import datetime

from fleet import FIX, GO, MASTER_AHEAD, FleetTest, wait_until

ALL = ("master", "minion1", "minion2")


class HealthyFleet(FleetTest):
    minutes = 3
    up = ("--minions", "2")

    def test_1_looking_changes_nothing(self) -> None:
        before = [self.traces(host) for host in ALL]
        scan = self.cli(0, "scan")
        for host in ALL:
            self.assertEqual(scan.findings(host), [])
            self.assertEqual((scan.hosts[host]["installed"], scan.hosts[host]["candidate"]), (self.old, self.major))
        self.assertEqual(scan.hosts["master"]["roles"], ["master", "minion"])
        self.assertEqual(scan.hosts["minion2"]["user"], "ops")
        plan = self.cli(0, "plan")
        self.assertEqual([wave["hosts"] for wave in plan.document["waves"]], [["master"], ["minion1"], ["minion2"]])
        self.assertEqual({host["to"] for host in plan.hosts.values()}, {self.new})
        self.assertEqual(self.cli(1, "check").hosts["minion1"]["objections"], ["update-pending"])
        self.assertEqual(self.cli(3, "upgrade").document["error"]["id"], "not-confirmed")
        self.assertEqual(set(self.cli(0, "repair", *FIX).outcomes.values()), {"current"})
        self.assertEqual([self.traces(host) for host in ALL], before)

    def test_2_a_minion_never_overtakes_its_master(self) -> None:
        run = self.cli(1, "upgrade", "--target", "minion1", *GO)
        self.assertEqual(run.outcomes, {"minion1": "skipped"})
        self.assertIn(f"master stays on {self.old}", run.hosts["minion1"]["reason"])
        alone = self.folder / "alone"
        alone.write_text("minion1\n")
        self.assertIn("is unknown", self.cli(1, "plan", "-i", str(alone)).hosts["minion1"]["reason"])
        self.assertEqual(self.installs("minion1"), [])

    def test_3_an_install_outlives_its_ssh_sessions_and_each_wave_is_synced_before_the_next(self) -> None:
        def synced(host: str) -> bool:
            return bool(self.on(host, "ls /var/cache/salt/minion/extmods/modules/site.py 2>/dev/null || true"))

        self.on("master", "mkdir /srv/salt/_modules; echo 'def here(): return True' >/srv/salt/_modules/site.py")
        self.replace_salt('echo "$*" >>/run/asked; exec salt.real "$@"')
        self.cause({"minion1": "edited-conffile"})
        edited = self.on("minion1", "cat /etc/salt/minion")
        self.lab("gate", "minion1", "common-preinst", "close")
        run = self.start("upgrade", "--ticket", "CHG-1", "--yes", "--canary", "minion1", "--approve-waves", "--soak", "0")
        run.wait_for("Waiting for approval")
        self.cli(0, "approve")
        self.lab("gate", "minion1", "common-preinst", "wait")
        self.cause({"minion1": "sessions-killed"})
        self.lab("gate", "minion1", "common-preinst", "open")
        run.wait_for("Waiting for approval", 2)
        wait_until(lambda: synced("minion1") and synced("master"), "the canary's modules")
        self.assertFalse(synced("minion2"))
        self.cli(0, "approve")
        run.ends_with(0)

        self.assertTrue(synced("minion2"))
        told = self.on("master", "awk '$NF == \"saltutil.sync_all\" { print $(NF - 1) }' /run/asked").replace(",", " ").split()
        self.assertEqual(sorted(told), list(ALL))
        self.assertEqual(run.outcomes, dict.fromkeys(ALL, "upgraded"))
        self.assert_whole(self.new, *ALL)
        self.assertEqual(self.on("minion1", "cat /etc/salt/minion"), edited)
        self.assertEqual(run.hosts["minion1"]["leftovers"], ["/etc/salt/minion.dpkg-dist"])
        proven = datetime.fromisoformat(run.hosts["master"]["finished"]).timestamp()
        for host in ALL:
            self.assertEqual([proof["state"] for proof in run.hosts[host]["proofs"]], ["passed"] * 6)
            self.assertIn("etc/salt/pki/minion/minion.pem", self.on(host, "tar -tf /var/lib/saltlift/jobs/*/etc-salt.tar.gz"))
            self.assertEqual(self.on(host, "stat -c %a /var/lib/saltlift/jobs/*/"), "700")
            started = self.on(host, "date -d \"$(systemctl show -P ExecMainStartTimestamp salt-minion)\" +%s")
            self.assertGreaterEqual(datetime.fromisoformat(run.hosts[host]["finished"]).timestamp() - int(started), 10, host)
            self.assert_nothing_left(host)
        for minion in ALL[1:]:
            self.assertGreater(float(self.on(minion, "stat -c %.3Y /var/lib/saltlift/jobs/*/started")), proven - 0.02)

    def test_4_the_five_reports_agree_with_the_hosts(self) -> None:
        texts = {}
        for form in ("html", "pdf", "csv", "json", "md"):
            path = self.folder / f"report.{form}"
            self.cli(0, "report", "--format", form, "-o", str(path))
            texts[form] = subprocess.check_output(["pdftotext", path, "-"], text=True) if form == "pdf" else path.read_text("utf-8-sig")
        truth = {host: ("upgraded", self.installed(host).pop().split()[1]) for host in ALL}
        for rows in (json.loads(texts["json"])["hosts"], csv.DictReader(texts["csv"].splitlines())):
            self.assertEqual({row["name"]: (row["outcome"], row["installed"]) for row in rows}, truth)
        for form in ("html", "pdf", "md"):
            for word in (*ALL, self.old, self.new, "CHG-1", "Upgraded", "minion.dpkg-dist"):
                self.assertIn(word, texts[form].replace("\\", ""), form)

    def test_5_a_second_upgrade_changes_and_restarts_nothing(self) -> None:
        before = [self.traces(host) for host in ALL]
        self.assertEqual(self.cli(0, "upgrade", "--to", self.new, *GO).outcomes, dict.fromkeys(ALL, "current"))
        self.assertEqual([self.traces(host) for host in ALL], before)
        self.cli(0, "check")

    def test_6_old_jobs_and_runs_can_be_pruned(self) -> None:
        self.assertEqual(self.cli(0, "prune", "--yes").document["pruned_jobs"], 0)
        self.assertEqual(self.cli(0, "prune", "--yes", "--older-than", "0").document["pruned_jobs"], 3)
        self.assertEqual(self.on("minion1", "ls /var/lib/saltlift/jobs"), "")

    def test_7_a_later_scan_asks_apt_again_only_after_a_change(self) -> None:
        self.on("minion1", "printf '#!/bin/sh\\necho >>/run/asked\\nexec /usr/bin/apt-cache \"$@\"\\n' >/usr/local/bin/apt-cache;"
                " chmod 755 /usr/local/bin/apt-cache")

        def scan() -> tuple[str, int, list[str]]:
            done = self.start("scan", "--target", "minion1", "--at-once", "1", state="later").ends_with(0)
            return done.hosts["minion1"]["candidate"], int(self.on("minion1", "wc -l </run/asked")), done.findings("minion1")

        self.assertEqual(scan(), (self.major, 1, []))
        self.assertEqual(scan(), (self.major, 1, []))
        self.on("minion1", f"printf 'Package: salt-*\\nPin: version {self.new}\\nPin-Priority: 1001\\n' >/etc/apt/preferences.d/salt")
        self.assertEqual(scan(), (self.new, 2, []))
        self.on("minion1", "printf 'Types: deb\\nURIs: copy:/srv/other\\nSuites: ./\\n' >/etc/apt/sources.list.d/other.sources")
        self.assertEqual(scan(), (self.new, 3, ["repo-broken"]))
        self.assertEqual(scan(), (self.new, 3, ["repo-broken"]))

    def test_8_a_later_scan_asks_dpkg_again_after_any_change_of_state(self) -> None:
        self.on("minion2", "printf '#!/bin/sh\\necho >>/run/asked\\nexec /usr/bin/dpkg-query \"$@\"\\n' >/usr/local/bin/dpkg-query;"
                " chmod 755 /usr/local/bin/dpkg-query")

        def scan() -> tuple[str, bool, list[str]]:
            self.on("minion2", ": >/run/asked")
            done = self.start("scan", "--target", "minion2", state="later").ended()
            return done.hosts["minion2"]["installed"], self.on("minion2", "wc -l </run/asked") != "0", done.findings("minion2")

        scan()
        self.assertEqual(scan(), (self.new, False, []))
        self.on("minion2", "apt-mark hold salt-minion")
        self.assertEqual(scan(), (self.new, True, ["held"]))
        self.assertEqual(scan(), (self.new, False, ["held"]))
        self.on("minion2", "apt-mark unhold salt-minion")
        self.assertEqual(scan(), (self.new, True, []))
        # A killed dpkg has written to its journal alone.
        self.cause({"minion2": "other-interrupted"})
        self.assertEqual(scan(), (self.new, True, ["dpkg-interrupted"]))
        self.assertEqual(scan(), (self.new, True, ["dpkg-interrupted"]))

    def test_9_a_foreign_architecture_hides_no_offer(self) -> None:
        self.on("master", "dpkg --add-architecture i386 && apt-get -q update")
        candidate = self.on("master", "apt-cache policy salt-common | awk '/Candidate/ { print $2 }'")
        cache = self.on("master", "stat -c %z /var/cache/apt/pkgcache.bin")
        self.assertEqual(self.cli(0, "scan", "--target", "master").hosts["master"]["candidate"], candidate)
        self.assertEqual(self.on("master", "stat -c %z /var/cache/apt/pkgcache.bin"), cache)


class TroubledFleet(FleetTest):
    minutes = 2
    up = ("--minions", "7", *MASTER_AHEAD)

    def test_each_fault_gets_its_reason_and_the_others_finish(self) -> None:
        self.cause({"minion1": "sshd-down", "minion3": "sshd-silent", "minion4": "wrong-key", "minion5": "no-salt",
                    "minion6": "repository-gone", "minion7": "failing-postinst"})
        self.on("minion6", "rm -f /var/lib/apt/lists/*Packages*")
        run = self.cli(1, "upgrade", "--connect-timeout", "12", *GO)
        for host, outcome, finding, words in (
            ("minion1", "skipped", "unreachable", "refused"),
            ("minion3", "skipped", "unreachable", "12 s"),
            ("minion4", "skipped", "auth-failed", "key"),
            ("minion5", "skipped", "salt-missing", "not installed"),
            ("minion6", "skipped", "repo-broken", "not available"),
            ("minion7", "failed", "dpkg-interrupted", "post-installation script"),
        ):
            with self.subTest(host):
                self.assertEqual(run.outcomes[host], outcome)
                self.assertIn(finding, run.findings(host))
                self.assertIn(words, run.hosts[host]["reason"])
        self.assert_whole(self.new, "master", "minion2")
        self.assertIn("did not give a working agent either", run.hosts["minion7"]["reason"])
        self.assert_nothing_left("minion7")
