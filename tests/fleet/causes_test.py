"""Public bug reports of Salt in which the cause is not where it seems to be. Numbers are issues of saltstack/salt."""

from fleet import FIX, GO, FleetTest, wait_until

MINIONS = ("minion1", "minion2", "minion3", "minion4")
SALT_PYTHON = "/opt/saltstack/salt/bin/python3"


class RealCauses(FleetTest):
    minutes = 5
    up = ("--minions", "4")

    def stop_quickly(self, host: str, unit: str) -> None:
        """systemd waits a minute and a half for a process that is suspended."""
        self.write(host, f"/run/systemd/system/{unit}.service.d/quick.conf", "[Service]\nTimeoutStopSec=8\n")
        self.on(host, "systemctl daemon-reload")

    def test_1_a_master_that_publishes_nothing_is_blamed_and_no_minion_is_restarted(self) -> None:
        """66282"""
        before = [self.started(host) for host in MINIONS]
        self.stop_quickly("master", "salt-master")
        self.on("master", "kill -STOP $(ss -Hltnp 'sport = :4505' | grep -o 'pid=[0-9]*' | head -n 1 | cut -d= -f2)")
        scan = self.cli(1, "scan")
        self.assertIn("publish nothing", scan.hosts["master"]["findings"][0]["summary"])
        self.assertEqual([scan.findings(host) for host in MINIONS], [["agent-not-asked"]] * 4)

        run = self.cli(0, "repair", *FIX)
        self.assertEqual(run.outcomes, {"master": "repaired", **dict.fromkeys(MINIONS, "current")})
        self.assertEqual([run.hosts[host].get("missing_proofs") for host in MINIONS], [None] * 4)
        self.assertEqual([self.started(host) for host in MINIONS], before)
        self.assertEqual(len(self.answers("master", ("master", *MINIONS))), 5)

    def test_2_a_name_that_does_not_resolve_is_named_and_stops_no_other_repair(self) -> None:
        """49520"""
        self.on("minion2", "cp /etc/salt/minion.d/lab.conf /root; sed -i 's/^master: \\(.*\\)/master: [retired-master, \\1]/' /etc/salt/minion.d/lab.conf")
        self.assertEqual(self.cli(0, "scan", "--target", "minion2").findings("minion2"), ["restart-unsafe"])
        self.restart_agent("minion2")
        self.cause({"minion4": "hung"})
        self.stop_quickly("minion4", "salt-minion")
        waiting = self.started("minion2")

        run = self.cli(1, "repair", "--target", "minion[24]", *FIX)
        self.assertEqual(run.outcomes, {"minion2": "skipped", "minion4": "repaired"})
        self.assertIn("retired-master, does not resolve", run.hosts["minion2"]["reason"])
        self.assertEqual(self.started("minion2"), waiting)
        self.assertNotIn("to the inventory", self.cli(1, "plan").hosts["minion2"]["reason"])
        self.on("minion2", "cp /root/lab.conf /etc/salt/minion.d; systemctl kill -s KILL salt-minion; systemctl restart salt-minion")
        self.assertIn("minion2", self.answers("master", ["minion2"]))

    def test_3_a_scan_names_each_cause(self) -> None:
        """42648, 61970, 69740, 22083 and 57619"""
        for name in ("salt", "salt-run", "salt-key"):
            self.write("master", f"/usr/local/bin/{name}", "#!/usr/bin/python3\nimport salt.scripts\n")
        self.on("master", "chmod 755 /usr/local/bin/salt*")
        self.write("minion1", "/opt/saltstack/salt/extras-3.11/jinja2/__init__.py", "__version__ = '9.0'\n")
        self.on("minion2", "cp /etc/apt/sources.list.d/salt.list /root; sed -i 's|trusted=yes|signed-by=/nonexistent.gpg|' /etc/apt/sources.list.d/salt.list")
        self.write("master", "/srv/salt/endless.sls", "endless:\n  cmd.run:\n    - name: sleep infinity\n")
        self.write("master", "/root/publish.py", "import sys, salt.client\n"
                   "salt.client.LocalClient().cmd_async('minion3', 'state.apply', ['endless'], jid=sys.argv[1])\n")
        job = self.on("master", f"id=$(date -ud '9 days ago' +%Y%m%d%H%M%S000000); {SALT_PYTHON} /root/publish.py $id; echo $id")
        self.on("minion4", "DEBIAN_FRONTEND=noninteractive apt-get -qq -y remove salt-common salt-minion")
        wait_until(lambda: self.on("minion3", "pgrep -x sleep || true"), "the state to hang")

        self.cli(0, "scan", "--refresh", "--target", "minion2")
        # Another store knows only what the hosts say.
        scan = self.start("scan", state="other").ends_with(1)
        self.assertEqual([scan.findings(host) for host in ("master", *MINIONS)],
                         [["shadowed-program"], ["restart-unsafe"], ["repo-broken"], ["job-hung"], ["salt-removed"]])
        said = {host: str(scan.hosts[host]["findings"]) for host in MINIONS}
        self.assertIn("jinja2", said["minion1"])
        self.assertRegex(said["minion3"], rf"kill_job {job}.*state.apply {job} has run for 9 days, and waits for sleep")
        self.assertRegex(said["minion4"], rf"removed salt-common {self.old}, salt-minion {self.old}, at 20\d\d-")
        self.assertEqual([offer["choice"] for offer in scan.hosts["minion4"]["offers"]], ["reinstall"])
        found = self.start("hosts", "--from-master", "master", inventory=False).ends_with(0)
        self.assertEqual(set(found.hosts), {"master", *MINIONS})

    def test_4_what_was_removed_comes_back_by_choice_and_a_refresh_clears_its_finding(self) -> None:
        self.assertEqual(self.cli(1, "repair", "--target", "minion4", *FIX).outcomes, {"minion4": "skipped"})
        self.assertEqual(self.cli(0, "repair", "--target", "minion4", "--choose", "reinstall", *FIX).outcomes, {"minion4": "repaired"})
        self.assertEqual(self.installed("minion4"), {f"ii {self.old}"})
        self.on("minion2", "cp /root/salt.list /etc/apt/sources.list.d")
        self.cli(0, "scan", "--refresh", "--target", "minion2")
        self.assertEqual(self.cli(0, "scan", "--target", "minion2").findings("minion2"), [])

    def test_5_a_salt_that_could_not_start_again_is_not_restarted(self) -> None:
        self.assertIn("shadowed-program", self.cli(1, "plan").checks("master", "warn"))
        # A library that is edited in place changes no folder, so only the job's own try can tell.
        self.on("minion2", "echo 'raise ImportError(\"edited\")' >>/opt/saltstack/salt/lib/python3.11/site-packages/salt/utils/templates.py")
        before = [self.started(host) for host in ("minion1", "minion2")]
        run = self.cli(1, "upgrade", "--waves", "100%", "--salt-jobs-timeout", "2", *GO)
        self.assertEqual(run.outcomes, {"master": "upgraded", **dict.fromkeys(MINIONS[:3], "skipped"), "minion4": "upgraded"})
        self.assertRegex(run.hosts["minion1"]["reason"], "would not survive a restart.*jinja2")
        self.assertIn("would not survive a restart", run.hosts["minion2"]["reason"])
        self.assertRegex(run.hosts["minion3"]["reason"], r"^The Salt job state.apply \d+ did not end.*kill_job")
        self.assertEqual([self.started(host) for host in ("minion1", "minion2")], before)
        self.on("master", "rm /usr/local/bin/salt*")
        self.assertEqual(self.answers("master", ["minion1"]), {"minion1": self.old})

    def test_6_a_package_manager_that_hangs_is_told_with_what_it_waits_for(self) -> None:
        self.cause({"minion4": "packages-busy"})
        self.on("minion4", "pkill -STOP -x lab-gate")
        finding = self.cli(0, "scan", "--target", "minion4").hosts["minion4"]["findings"][0]
        self.assertRegex(finding["summary"], "has run for .*, and waits for lab-gate, which is suspended")
        self.assertIn("probably hung", finding["advice"])

    def test_7_what_a_restart_would_trip_over_is_found_before_it(self) -> None:
        finger = self.on("master", "salt-key -F --out=txt | grep -o \"master.pub': '[0-9a-f:]*\" | sed \"s/.*'//\"")
        self.assertEqual(finger.count(":"), 31)
        setting, unit = "/etc/salt/minion.d/later.conf", "/etc/systemd/system/salt-minion.service.d/later.conf"
        self.on("master", "mkdir -p /etc/systemd/system/salt-minion.service.d")
        for file, text, words in (
                (setting, f"master_finger: '{finger}'", None),
                (setting, f"master_finger: 'ff:{finger[3:-3]}:00'", "master_finger"),
                (setting, "verify_master_pubkey_sign: true", "verify_master_pubkey_sign"),
                (setting, "master_port: 4507", "4507"),
                (unit, "[Service]\nEnvironmentFile=-/etc/default/gone\nExecStartPre=-/opt/gone\nExecStartPre=/bin/true", None),
                (unit, "[Service]\nEnvironmentFile=/etc/default/gone", "/etc/default/gone"),
                (unit, "[Service]\nExecStartPre=/bin/true\nExecStartPre=/opt/gone now", "/opt/gone,")):
            self.write("master", file, text + "\n")
            self.on("master", "systemctl daemon-reload")
            scan = self.cli(0, "scan", "--target", "master")
            self.assertEqual(scan.findings("master"), ["restart-unsafe"] if words else [], text)
            self.assertIn(words or "", str(scan.hosts["master"]["findings"]))
            self.on("master", f"rm {file}; systemctl daemon-reload")

    def test_8_sources_that_apt_cannot_read_are_told_in_its_words(self) -> None:
        self.on("master", "sed 's/trusted=yes/signed-by=\\/other.gpg/' /etc/apt/sources.list.d/salt.list >/etc/apt/sources.list.d/twin.list")
        self.assertIn("Conflicting values", str(self.cli(0, "scan", "--target", "master").hosts["master"]["findings"]))
        self.assertIn("Conflicting values", self.cli(1, "plan", "--to", self.major, "--target", "master").hosts["master"]["reason"])
