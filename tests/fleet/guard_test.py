"""Hosts that rescue themselves. Saltlift is killed once their jobs have started, and nobody logs in."""

import shutil

from fleet import GO, FleetTest, on_each, wait_until

MINIONS = tuple(f"minion{number}" for number in range(1, 9))
RPM = ("dnf1", "zypper1")
ALL = (*MINIONS, *RPM)
BAD = {"minion1": "release-exits edited-conffile held pinned", "minion2": "release-dies-soon", "minion3": "release-no-sign-in",
       "minion4": "release-postinst", **dict.fromkeys(RPM, "release-cannot-start")}
POINTS = [f"{package}-{script}" for package in ("minion", "common") for script in ("prerm", "preinst", "postrm", "postinst")]
CONFIGURATION = ("find /etc/salt /etc/apt/preferences.d -type f ! -name _schedule.conf -exec sha256sum {} + | sort;"
                 " apt-mark showhold; systemctl is-enabled salt-minion; ls /opt/saltstack/salt/extras-3.11 2>/dev/null || true")
KILL_THE_JOB_S_PROGRAMS = ("for pid in $(grep -ls /saltlift-job- /proc/[0-9]*/cgroup | cut -d/ -f3); do"
                           " grep -qa /script /proc/$pid/cmdline || echo $pid; done | xargs kill -KILL 2>/dev/null || [ $? = 123 ]")
ONE_WAVE = ("--waves", "100%", "--max-failures", "10", *GO)


class Guards(FleetTest):
    minutes = 12
    up = ("--minions", "8", "--rpm", "--disks")

    def start_and_die(self, gates: dict[str, str], *words: str) -> None:
        """Returns with each host's install held at its gate."""
        on_each(gates, lambda host: self.lab("gate", host, gates[host], "close"))
        run = self.start("upgrade", "--target", "L@" + ",".join(gates), "--lease", "5", *ONE_WAVE, *words)
        for host in gates:
            run.wait_for(f"{host}: Installing")
        on_each(gates, lambda host: self.lab("gate", host, gates[host], "wait"))
        run.kill()

    def assert_answering(self, version: str, *hosts: str) -> None:
        self.assert_whole(version, *(host for host in hosts if host not in RPM))
        for host in set(hosts) & set(RPM):
            self.assertEqual(self.on(host, "rpm -q --qf '%{VERSION} ' salt salt-minion").split(), [version] * 2, host)
            self.assertEqual(self.answers("master", [host]), {host: version})

    def assert_no_guard_left(self, host: str) -> None:
        self.assert_nothing_left(host)
        self.assertEqual(self.on(host, "ls /var/lib/saltlift/archives").removesuffix("-0"), self.old, host)
        self.assertEqual(self.on(host, "systemctl list-units --plain --no-legend 'saltlift*' | cut -d' ' -f1"), "saltlift-expire.timer", host)

    def test_1_a_master_that_cannot_start_comes_back_and_no_minion_moves(self) -> None:
        modes = "stat -c '%n %U:%G %a' /etc/salt/master.d /etc/salt/master.d/lab.conf /var/log/salt/minion"
        before = self.on("master", modes)
        self.cause({"master": "release-master-exits"})
        self.lab("gate", "master", "common-preinst", "close")
        run = self.start("upgrade", "--yes")
        self.lab("gate", "master", "common-preinst", "wait")
        run.kill()
        self.lab("gate", "master", "common-preinst", "open")
        self.assertEqual(self.wait_for_guards(["master"]), {"master": "reverted"})
        self.assert_answering(self.old, "master", *ALL)
        self.assertEqual(self.on("master", modes), before)

        run = self.cli(1, "resume", "--yes")
        self.assertEqual(run.outcomes, {"master": "failed", **dict.fromkeys(ALL, "skipped")})
        self.assertEqual([run.hosts["master"][key] for key in ("reverted", "installed", "running")], [True, self.old, self.old])
        self.assertIn("for user nosuchuser", run.hosts["master"]["reason"])
        self.assertIn("Safe on the old version: 1.", self.heading()[1])

        self.on("master", "rm -r /etc/lab/bad-release")
        self.cli(0, "upgrade", "--target", "master", *GO)
        self.assert_no_guard_left("master")

    def test_2_each_bad_release_goes_back_even_with_no_repository_and_no_power(self) -> None:
        self.cause(BAD)
        self.on("minion1", f"sed -i 's/3006.\\*/{self.old}/' /etc/apt/preferences.d/*")
        before = {host: self.on(host, CONFIGURATION) for host in BAD}
        gates = {**dict.fromkeys(BAD, "common-preinst"), **dict.fromkeys(RPM, "common-pre")}
        self.start_and_die(gates, "--change-pins", "--guard-time", "60")
        for host in BAD:
            self.on(host, "mv /srv/repository /srv/away")
        on_each(gates, lambda host: self.lab("gate", host, gates[host], "open"))

        # It loses its power on its way back.
        self.wait_for_job("minion3")
        self.lab("gate", "minion3", "common-postrm", "close")
        self.lab("gate", "minion3", "common-postrm", "wait")
        self.assertEqual(self.guard("minion3"), "reverting")
        self.lab("powercut", "minion3")

        self.assertEqual(self.wait_for_guards(BAD), dict.fromkeys(BAD, "reverted"))
        self.assertEqual({host: self.on(host, CONFIGURATION) for host in BAD}, before)
        self.on("minion1", "apt-mark unhold salt-common salt-minion")
        self.assert_answering(self.old, *BAD)
        for host in BAD:
            self.on(host, "mv /srv/away /srv/repository")
            self.assertEqual(self.on(host, "find /var/lib/saltlift/archives -name 'salt*.deb' -o -name 'salt*.rpm' | wc -l"), "4", host)

    def test_3_a_scan_and_the_run_tell_what_the_guards_did(self) -> None:
        scan = self.start("scan", state="a colleague's").ends_with(0)
        self.assertEqual([scan.hosts[host]["guard"]["cause"] for host in BAD], ["died", "died", "silent", "install-failed", "died", "died"])
        self.assertIn("reverted", scan.findings("minion2"))
        run = self.cli(1, "resume", "--yes")
        self.assertEqual({(host["outcome"], host["reverted"]) for host in run.hosts.values()}, {("failed", True)})
        self.assertIn("nosuchuser", run.hosts["minion1"]["reason"])
        self.assertIn("This release cannot be configured", run.hosts["minion4"]["reason"])
        for host in BAD:
            self.assert_nothing_left(host)

    def test_3_then_a_run_that_watches_waits_for_the_way_back_and_its_modules(self) -> None:
        before = self.on("minion2", CONFIGURATION)
        run = self.cli(1, "upgrade", "--target", "minion2", "--yes", "--install-extension", "six")
        self.assertIn("Successfully installed six", self.cli(0, "log", "minion2").hosts["minion2"]["log"])
        self.assertIn("minion2: Going back", run.said)
        self.assertEqual((run.hosts["minion2"]["reverted"], self.on("minion2", CONFIGURATION)), (True, before))
        self.assert_answering(self.old, "minion2")

    def test_4_with_no_way_back_the_plan_says_so(self) -> None:
        self.on("minion4", f"rm -r /var/lib/saltlift/archives/{self.old}; apt-get clean;"
                           f" sed -i 's/^Version: {self.old}/Version: 3006.1/' /var/lib/apt/lists/*Packages")
        plan = self.cli(0, "plan", "--target", "minion[34]")
        self.assertEqual([sorted(plan.checks(host, "warn")) for host in ("minion3", "minion4")], [["went-back"], ["way-back", "went-back"]])
        on_each(BAD, lambda host: self.on(
            host, "rm -rf /etc/lab/bad-release /etc/systemd/system/salt-minion.service.d"
                  " /etc/apt/preferences.d/* /var/lib/saltlift/archives /var/lib/apt/lists/*_*; systemctl daemon-reload"))
        for host in MINIONS[:4]:
            self.on(host, "[ ! -e /srv/sound ] || cp /srv/sound/* /srv/repository; apt-get clean; apt-get update")

    def test_6_an_install_is_finished_after_a_power_cut_at_any_point(self) -> None:
        # Hosts that are known to have failed would get a wave of their own.
        shutil.rmtree(self.folder / "state")
        gates = dict(zip(ALL, (*POINTS, "common-post", "minion-post"), strict=True))
        self.start_and_die(gates)
        on_each(ALL, lambda host: self.lab("powercut", host))
        on_each(ALL, lambda host: wait_until(lambda: self.guard(host) not in ("armed", "finishing"), f"the guard on {host}"))
        self.assert_answering(self.new, *ALL)
        self.assertEqual(self.cli(0, "resume", "--yes").outcomes, dict.fromkeys(ALL, "upgraded"))
        on_each(ALL, self.assert_no_guard_left)
        self.assertIn("the guard finished it", self.cli(0, "scan", "--target", "minion1").hosts["minion1"]["findings"][0]["summary"])

    def test_7_a_later_roll_back_needs_no_repository(self) -> None:
        wave = ("minion1", "dnf1", "zypper1")
        lists = "/var/lib/apt/lists /var/cache/dnf /var/cache/zypp /srv/repository"
        on_each(wave, lambda host: self.on(host, f"apt-get clean; for each in {lists}; do [ ! -e $each ] || mount -t tmpfs none $each; done"))
        self.cli(0, "rollback", "--target", "L@" + ",".join(wave), "--waves", "100%", *GO)
        self.assert_answering(self.old, *wave)
        for host in wave:
            kept = self.on(host, f"systemctl is-active saltlift-expire.timer; ls /var/lib/saltlift/archives/{self.old}*")
            self.assertRegex(kept, r"(?s)^active\n.*expires\n.*salt-minion", host)
        on_each(wave, lambda host: self.on(host, f"umount {lists} 2>/dev/null || true"))

    def test_7_and_the_host_removes_the_old_packages_after_seven_days(self) -> None:
        left = "ls /var/lib/saltlift/archives; find /etc/systemd /var/lib/saltlift -name '*expire.*' | wc -l"
        for hours, expected in ((7 * 24 - 1, [self.old, "4"]), (7 * 24, ["0"])):
            self.write("minion2", "/usr/local/bin/date", f'#!/bin/sh\nexec /bin/date -d "{hours} hours" "$@"\n')
            self.on("minion2", "chmod 755 /usr/local/bin/date; systemctl -q is-active saltlift-expire.timer && systemctl start saltlift-expire")
            self.assertEqual(self.on("minion2", left).split(), expected)

    def test_8_a_killed_package_manager_needs_no_boot_and_what_it_installs_outlives_a_power_cut(self) -> None:
        wave = ("minion1", "dnf1", "zypper1")
        gates = dict(zip(wave, ("common-preinst", "minion-post", "common-post"), strict=True))
        on_each(gates, lambda host: self.lab("gate", host, gates[host], "close"))
        run = self.start("upgrade", "--target", "L@" + ",".join(wave), "--after-host", "echo >>/run/after", *ONE_WAVE)
        for host, gate in gates.items():
            self.lab("gate", host, gate, "wait")
            self.on(host, KILL_THE_JOB_S_PROGRAMS)
            self.lab("gate", host, gate, "open")
        self.wait_for_job("dnf1")
        wait_until(lambda: self.guard("dnf1") == "watching", "the install", cheap=True)
        self.assertEqual(self.on("dnf1", "until [ -e /run/after ]; do sleep 0.2; done; wc -l </run/after"), "1")
        self.lab("powercut", "dnf1")
        self.assertEqual(self.on("dnf1", "rpm -V --nomtime --nomode --nouser --nogroup --noconfig salt salt-minion"), "")
        self.assertEqual(run.ends_with(0).outcomes, dict.fromkeys(wave, "upgraded"))
        self.assert_answering(self.new, *wave)
        self.assertEqual([self.on(host, "wc -l </run/after") for host in ("minion1", "zypper1")], ["1"] * 2)
        self.assertEqual([self.on(host, "cut -f8 /var/lib/saltlift/guard") for host in wave], ["1"] * 3)
