"""A maintenance window: preflight, waves, hooks, the deadline, and what surrounds an install."""

from fleet import GO, MASTER_AHEAD, FleetTest, wait_until

MINIONS = ("minion1", "minion2", "minion3", "minion4")
EXTRAS = "/opt/saltstack/salt/extras-3.*"


class Waves(FleetTest):
    minutes = 3
    up = ("--minions", "4", *MASTER_AHEAD)

    def test_1_a_window_that_is_too_short_leaves_hosts_whole(self) -> None:
        run = self.cli(1, "upgrade", "--target", "minion*", "--end", "+20s", *GO)
        self.assertEqual(set(run.outcomes.values()), {"skipped"})
        self.assertIn("maintenance window", run.hosts["minion1"]["reason"])
        self.assert_whole(self.old, *MINIONS)

    def test_2_a_full_disk_stops_new_starts(self) -> None:
        small = self.folder / "small"
        small.mkdir()
        on_small_disk = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs -o size=4m none "$0" && exec "$@"', str(small)]
        run = self.start("upgrade", "--before-wave", f"cat /dev/zero >{small}/ballast; true", "--lease", "1", *GO,
                         state="small/state", under=on_small_disk)
        self.assertIn("No further host starts", run.ends_with(1).document["error"]["message"])
        self.assertEqual(self.on("minion1", "ls /var/lib/saltlift/jobs"), "")
        for host in ("master", *MINIONS):
            self.wait_for_lease_to_lapse(host)

    def test_3_a_canary_whose_hook_fails_stops_its_host_and_all_later_ones(self) -> None:
        run = self.cli(1, "upgrade", "--waves", "1", "--before-host", "echo still draining; exit 7", *GO)
        self.assertEqual(run.outcomes, {"master": "current", "minion1": "failed", **dict.fromkeys(MINIONS[1:], "skipped")})
        self.assertIn("still draining", run.hosts["minion1"]["reason"])
        self.assertIn("canary", run.hosts["minion2"]["reason"])
        self.assert_whole(self.old, *MINIONS)
        self.assertEqual(self.on("minion2", "ls /var/lib/saltlift/jobs"), "")

    def test_4_a_wave_s_command_that_hangs_stops_the_run(self) -> None:
        run = self.cli(1, "upgrade", "--before-wave", "sleep 600", "--hook-timeout", "1", *GO)
        self.assertIn("did not finish within 1 s", run.document["halted"])
        self.assertEqual(self.installs("minion1"), [])

    def test_5_the_operator_steers_and_a_state_run_is_waited_for(self) -> None:
        self.cause({"minion1": "state-running"})
        waves = self.folder / "waves"
        run = self.start("upgrade", "--canary", "minion1", "--waves", "1", "--approve-waves",
                         "--after-wave", f"xargs >>{waves}", *GO, "--soak", "1")
        wait_until(lambda: self.on("minion1", "grep -s 'Waiting for a Salt job' /var/lib/saltlift/jobs/*/log || true"), "the wait")
        self.assertEqual(self.installs("minion1"), [])
        self.cli(3, "approve")
        self.lab("gate", "minion1", "state", "open")

        run.wait_for("Waiting for approval")
        self.assertEqual(self.installs("minion2"), [])
        self.cli(0, "move", "minion3", "2")
        self.cli(0, "skip", "minion2")
        self.cli(0, "approve")
        run.wait_for("Waiting for approval", 2)
        self.cli(0, "stop")
        self.assertEqual(run.ends_with(1).outcomes,
                         {"master": "current", "minion1": "upgraded", "minion2": "skipped", "minion3": "upgraded", "minion4": "skipped"})
        self.assertEqual(waves.read_text(), "minion1\nminion3\n")
        self.assertEqual(self.cli(0, "retry", "--yes").outcomes, {"minion4": "upgraded"})
        self.assert_whole(self.old, "minion2")


class AroundTheInstall(FleetTest):
    minutes = 4
    up = ("--minions", "5")

    def test_units_keep_their_state_and_the_extras_are_done(self) -> None:
        self.cause({"master": "api-running", "minion1": "masked", "minion2": "agent-stopped", "minion3": "held",
                    "minion4": "reboot-required"})
        self.on("minion5", "systemctl disable salt-minion 2>&1; salt-pip install six 2>&1;"
                " printf 'schedule:\\n  nightly:\\n    function: state.apply\\n    hours: 24\\n' >/etc/salt/minion.d/nightly.conf")
        # Its agent starts later than the run waits for an agent to stay up.
        self.on("minion4", "cd /etc/systemd/system && mkdir -p salt-minion.service.d &&"
                " printf '[Service]\\nExecStartPre=/bin/sleep 8\\n' >salt-minion.service.d/slow.conf && systemctl daemon-reload")
        boot = self.on("minion4", "cat /proc/sys/kernel/random/boot_id")
        plan = self.cli(1, "plan", "--to", self.major)
        self.assertEqual(plan.checks("minion3", "block"), ["pins"])
        self.assertLessEqual({"api", "major"}, set(plan.checks("master", "warn")))
        self.assertLessEqual({"automation", "pip-modules"}, set(plan.checks("minion5", "warn")))

        self.lab("gate", "master", "common-postinst", "close")
        self.lab("gate", "minion5", "common-postinst", "close")
        run = self.start("upgrade", "--change-pins", "--reboot", "--suspend-states", "--reinstall-pip",
                         "--also-install", "master=lab-extra", *GO)
        self.lab("gate", "master", "common-postinst", "wait")
        self.assertEqual(self.on("master", "systemctl is-active salt-api || true"), "inactive")
        self.lab("gate", "master", "common-postinst", "open")
        self.lab("gate", "minion5", "common-postinst", "wait")
        self.assertIn("highstate", self.on("minion5", "cat /etc/salt/grains"))
        self.lab("gate", "minion5", "common-postinst", "open")

        # The agent that stays stopped is still an error finding.
        self.assertEqual(set(run.ends_with(1).outcomes.values()), {"upgraded"})
        state = "systemctl is-enabled salt-minion; systemctl is-active salt-minion; true"
        self.assertEqual([self.on(host, state).split() for host in ("minion1", "minion2", "minion5")],
                         [["masked", "inactive"], ["enabled", "inactive"], ["disabled", "active"]])
        for host in ("minion1", "minion2"):
            self.assertEqual(run.hosts[host]["missing_proofs"], ["services", "answer"])
            self.assertEqual(self.installed(host), {f"ii {self.new}"})
        self.assertEqual(self.installed("minion3"), {f"hi {self.new}"})
        self.assertEqual(self.on("master", "systemctl is-active salt-api; dpkg-query -W -f '${Version}' lab-extra").split(), ["active", "1.1"])
        self.assertNotEqual(self.on("minion4", "cat /proc/sys/kernel/random/boot_id"), boot)
        self.assertNotIn("highstate", self.on("minion5", "cat /etc/salt/grains"))
        # Python stays the same here. stock_test.py has the modules reinstalled for a new one.
        self.assertIn("six.py", self.on("minion5", f"ls {EXTRAS}"))
        self.assert_whole(self.new, "master", "minion4", "minion5")
        for host in run.hosts:
            self.assert_nothing_left(host)
