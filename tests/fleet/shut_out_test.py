"""Minions too old for the new master's minimum_auth_version."""

from fleet import GO, FleetTest, wait_until

LOWERED = "grep -rl minimum_auth_version /etc/salt/master.d || true"
TO = "3006.30"
# The hosts share this machine's clock, so time passes on one of them through a `date` of its own.
DATE = "/usr/local/bin/date"
TWO_HOURS_PASS = f"""printf '#!/bin/sh\\nexec /bin/date -d "2 hours" "$@"\\n' >{DATE} && chmod 755 {DATE}"""


class OldFleet(FleetTest):
    minutes = 4
    up = ("--minions", "2", "--version", "3006.11")

    def test_0_through_the_master_they_hold_it_back_and_can_still_download(self) -> None:
        plan = self.start("plan", "--route", "master", state="routed").ended()
        (check,) = [check for check in plan.hosts["master"]["checks"] if check["id"] == "shut-out"]
        self.assertEqual(check["verdict"], "block")
        self.assertIn("no other way to them: minion1, minion2", check["text"])
        run = self.start("download", "--route", "master", "--to", "3006.29", "--yes", state="routed").ends_with(0)
        self.assertEqual(run.hosts["minion2"]["route"], "master")
        self.assertIn("salt-minion_3006.29", self.on("minion2", "find /var/cache/apt/archives /var/lib/saltlift -name '*.deb'"))

    def test_1_the_setting_is_lowered_and_stragglers_are_named(self) -> None:
        plan = self.cli(0, "plan")
        (check,) = [check for check in plan.hosts["master"]["checks"] if check["id"] == "shut-out"]
        self.assertIn("minion1, minion2", check["text"])

        run = self.start("upgrade", "--to", "3006.29", "--lower-auth", "--stragglers", "ask", "--leave-out", "minion2", *GO)
        run.wait_for("shuts out: minion2.")
        self.assertEqual(self.answers("master", ["minion2"]), {"minion2": self.old})
        self.cli(0, "stragglers", "restore")
        run.ends_with(0)
        # The target cannot sign in to the old master, and so was rehearsed on what the installed Salt had fetched.
        ahead = self.cli(0, "report", self.cli(0, "runs").document["runs"][-1]["run"]).hosts["minion1"]["rehearsal"]
        self.assertEqual((ahead["verdict"], [note["id"] for note in ahead["notes"]]), ("sound", ["no-sign-in"]))
        self.assertEqual(self.on("master", LOWERED), "")
        self.assert_nothing_left("master")
        self.assert_whole("3006.29", "master", "minion1")

    def test_2_a_shut_out_minion_is_upgraded_over_ssh(self) -> None:
        self.assertIn("shuts out", self.cli(1, "scan", "--target", "minion2").hosts["minion2"]["findings"][0]["summary"])
        self.cli(0, "upgrade", "--to", "3006.29", "--target", "minion2", *GO)
        self.assert_whole("3006.29", "minion2")

    def test_3_the_master_puts_the_setting_back_after_saltlift_is_killed(self) -> None:
        run = self.start("upgrade", "--to", TO, "--lower-auth-for", "1h", "--lease", "3", "--approve-waves", "--guard-time", "45", *GO)
        wait_until(lambda: self.on("master", LOWERED), "the setting to be lowered")
        run.kill()
        wait_until(lambda: "setting-left-changed" in self.start("scan", "--target", "master").ended().findings("master"), "the finding")
        self.assertTrue(self.on("master", LOWERED))
        self.on("master", TWO_HOURS_PASS)
        wait_until(lambda: not self.on("master", LOWERED + "; ls /var/lib/saltlift/undo"), "the setting to return")
        self.on("master", f"rm {DATE}")
        # Its guard keeps the upgrade, though each scan starts jobs on the minion that it watches.
        wait_until(lambda: not self.start("scan", "--target", "master").ended().findings("master"), "a healthy master")
