"""The guard keeps a release on evidence that it works, and goes back on evidence that it is at fault."""

import time

from fleet import GO, GUARD_UNIT, MASTER_AHEAD, FleetTest, on_each, wait_until

UNIT = "/etc/systemd/system/salt-minion.service.d"
EXTRAS = "/opt/saltstack/salt/extras-3.11"
TOGETHER = ("--waves", "100%", "--max-failures", "10")
WORKERS = "pkill -%s -f '[M]Worker-'"
# A job that outlives its minion, with that minion's connections.
LINGERER = "import os, time\ndef stay():\n    if os.fork() == 0:\n        os.setsid(); time.sleep(3600)\n"
# Salt sleeps for a random part of the delay, and here for all of it.
LONGEST_DELAY = "import random\nusual = random.randint\nrandom.randint = lambda least, most: most if most == 70 else usual(least, most)\n"


class BadReleases(FleetTest):
    minutes = 6
    up = ("--minions", "6", *MASTER_AHEAD)

    def test_1_a_minion_that_is_connected_and_does_no_work_goes_back(self) -> None:
        hosts = ("minion1", "minion2", "minion3", "minion5", "minion6")
        self.write("master", "/srv/salt/_modules/linger.py", LINGERER)
        self.write("minion3", f"{UNIT}/mode.conf", "[Service]\nKillMode=process\n")
        self.on("minion3", "systemctl daemon-reload")
        self.on("master", "salt minion3 saltutil.sync_modules && salt minion3 linger.stay")
        self.cause({"minion1": "release-no-jobs sshd-down", "minion2": "release-never-ready", "minion3": "release-no-sign-in",
                    "minion5": "release-jobs-crash", "minion6": "release-worker-ends"})
        roster = self.folder / "roster"
        roster.write_text((self.access / "roster").read_text().replace("minion1:\n", "minion1:\n  route: master\n"))
        run = self.cli(1, "upgrade", "-i", str(roster), "--target", "minion[12356]", "--guard-time", "45", "--answer-timeout", "5", *TOGETHER, *GO)
        self.assertEqual([run.hosts[host].get("reverted") for host in hosts[:4]], [True] * 4, run.said)
        self.assertEqual(run.outcomes["minion6"], "failed")
        self.assertEqual(self.wait_for_guards(hosts), dict.fromkeys(hosts, "reverted"))
        self.assertRegex(run.hosts["minion5"]["reason"], r"TypeError \(\S*/minion.py")
        self.assertEqual([self.on(host, "head -n 1 /var/lib/saltlift/guard | cut -f9") for host in hosts], ["no-jobs", "silent", "silent", "no-jobs", "died"])
        self.assertIn("Executor 'nosuch' is not available", run.hosts["minion1"]["reason"])
        self.assertEqual(self.on("minion3", "ss -Htnp 'dport = :4505' | grep -c pid="), "2")
        self.assert_whole(self.old, *hosts)

    def test_2_an_agent_that_dies_after_the_run_goes_back_and_the_report_learns_of_it(self) -> None:
        self.cause({"minion4": "release-dies-on-cue"})
        self.write("minion4", f"{UNIT}/again.conf", "[Service]\nRestart=always\n")
        run = self.cli(0, "upgrade", "--target", "minion4", *GO)
        self.assertEqual((run.outcomes, run.document["guards_watching"]), ({"minion4": "upgraded"}, ["minion4"]))
        self.assertIn("Guards were still watching on minion4", self.cli(0, "report").document["verdict"])
        # A plain kill is somebody's wish, also where systemd answers it with a start.
        for _ in range(2):
            self.on("minion4", 'worked="$(dirname "$(readlink -f /var/lib/saltlift/guard)")/worked"; was=$(cat "$worked");'
                               f' kill $(systemctl show -P MainPID salt-minion); while [ "$(cat "$worked")" = "$was" -a -e {GUARD_UNIT} ]; do sleep 1; done')
        self.assertEqual(self.on("minion4", "head -n 1 /var/lib/saltlift/guard | cut -f4,9-").split(), ["watching", "none"])
        self.on("minion4", "touch /run/lab-cue")
        self.assertEqual(self.wait_for_guards(["minion4"]), {"minion4": "reverted"})
        self.assert_whole(self.old, "minion4")

        self.assertEqual(self.cli(0, "scan", "--target", "minion4").findings("minion4"), ["reverted"])
        report = self.cli(0, "report")
        self.assertEqual((report.document["ending"], report.hosts["minion4"]["reverted"]), ("incomplete", True))
        self.assertRegex(report.hosts["minion4"]["reason"], "^After the run had ended: salt-minion did not stay up")
        self.assertNotIn("still watching", report.document["verdict"])


class HardConditions(FleetTest):
    minutes = 6
    up = ("--minions", "5", *MASTER_AHEAD)

    def test_1_a_delay_a_restart_and_a_stop_are_no_deaths(self) -> None:
        self.write("minion1", f"{EXTRAS}/sitecustomize.py", LONGEST_DELAY)
        self.write("minion1", "/etc/salt/minion.d/delay.conf", "random_startup_delay: 70\n")
        self.write("master", "/srv/salt/once.sls", "restart:\n  cmd.run:\n    - name: touch /root/once; systemctl restart --no-block salt-minion\n"
                                                   "    - creates: /root/once\n")
        self.write("minion2", "/etc/salt/minion.d/start.conf", "startup_states: sls\nsls_list: [once]\n")
        self.write("minion3", f"{UNIT}/quick.conf", "[Service]\nTimeoutStopSec=2\n")
        hosts = ("minion1", "minion2", "minion3")
        run = self.start("upgrade", "--target", "minion[123]", "--yes", "--soak", "0", "--guard-time", "45", *TOGETHER)
        run.wait_for("minion3: Upgraded")
        self.on("minion3", "systemctl kill -s STOP salt-minion; systemctl stop salt-minion 2>&1; systemctl -q is-failed salt-minion")
        self.assertEqual(run.ends_with(1).outcomes, {"minion1": "upgraded", "minion2": "upgraded", "minion3": "failed"})
        self.on("minion2", "test -e /root/once")
        on_each(hosts, self.outlast_guard)
        self.assertEqual(self.wait_for_guards(hosts), {"minion1": "proven", "minion2": "proven", "minion3": "unproven"})
        self.assertEqual([self.installs(host) for host in hosts], [[self.new]] * 3)
        self.assertEqual(self.on("minion3", "systemctl show -P MainPID salt-minion"), "0")

    def test_2_a_master_that_hangs_or_is_gone_is_away_whatever_its_ports_say(self) -> None:
        wave = ("minion4", "minion5")
        self.write("minion5", "/etc/salt/minion.d/z.conf", "master: master\n")
        self.write("minion4", "/etc/salt/minion.d/z.conf", "rejected_retry: false\n")
        self.restart_agent("minion5")
        self.assert_whole(self.old, "minion5")
        on_each(wave, lambda host: self.lab("gate", host, "common-preinst", "close"))
        run = self.start("upgrade", "--target", "minion[45]", "--lease", "5", "--guard-time", "10", *TOGETHER, *GO)
        on_each(wave, lambda host: self.lab("gate", host, "common-preinst", "wait"))
        run.kill()
        self.on("master", WORKERS % "STOP")
        self.on("minion5", "cp /etc/hosts /root; sed -i '/ master$/d' /etc/hosts")
        on_each(wave, lambda host: self.lab("gate", host, "common-preinst", "open"))
        on_each(wave, self.wait_for_job)

        # Each is more than five minutes, on a clock on which ten seconds stand for two.
        time.sleep(30)
        self.on("master", "systemctl kill -s KILL salt-master; systemctl stop salt-master")
        time.sleep(20)
        self.assertEqual([self.guard(host) for host in wave], ["watching"] * 2)
        # Back, it rejects one key for a while, and on Salt's defaults that minion exits.
        self.on("master", "cd /etc/salt/pki/master; mv minions/minion4 minions_rejected; systemctl start salt-master")
        self.on("minion4", "until systemctl -q is-failed salt-minion; do sleep 0.5; done")
        self.on("master", "cd /etc/salt/pki/master; mv minions_rejected/minion4 minions")
        self.assertEqual(self.wait_for_guards(["minion4"]), {"minion4": "kept"})
        # Its master serves, but has no name on this host.
        time.sleep(40)
        self.assertEqual(self.guard("minion5"), "watching")
        self.on("minion5", "cp /root/hosts /etc")
        self.assertEqual(self.wait_for_guards(["minion5"]), {"minion5": "kept"})
        wait_until(lambda: len(self.answers("master", wave)) == 2, "the minions")
        self.assertEqual(self.cli(0, "resume", "--yes").outcomes, dict.fromkeys(wave, "upgraded"))
        self.assertEqual([self.installs(host) for host in wave], [[self.new]] * 2)
