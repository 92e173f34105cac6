"""What happens between waves, and the ways on from a run that stopped."""

import subprocess

from fleet import GO, MASTER_AHEAD, FleetTest, wait_until

MINIONS = ("minion1", "minion2", "minion3", "minion4")


class Gates(FleetTest):
    minutes = 7
    up = ("--minions", "4", *MASTER_AHEAD)

    def test_1_a_stopped_agent_is_never_the_canary(self) -> None:
        self.cause({"minion1": "agent-stopped"})
        for named in ((), ("--canary", "minion1")):
            waves = self.cli(0, "plan", *named).document["waves"]
            self.assertEqual([wave["hosts"] for wave in waves if wave["canary"]], [["minion2"]])

    def test_2_names_that_match_nothing_are_refused(self) -> None:
        for words in (("--canary", "minoin2"), ("--limit-group", "web"), ("--target", "minion3", "--canary", "minion2")):
            self.assertEqual(self.cli(2, "plan", *words).document["error"]["id"], "bad-usage")

    def test_3_a_retry_after_the_window_asks_for_a_new_end(self) -> None:
        self.cli(1, "upgrade", "--target", "minion4", "--end", "+1s", *GO)
        self.assertEqual(self.cli(2, "retry", "--yes").document["error"]["id"], "window-ended")
        self.assertEqual(self.cli(0, "retry", "--dry-run", "--end", "+1h").hosts["minion4"]["to"], self.new)

    def test_4_a_canary_that_proved_nothing_is_replaced_and_a_dead_one_stops_an_approved_wave(self) -> None:
        self.on("minion1", "systemctl start salt-minion")
        self.assert_whole(self.old, "minion1")
        calls = self.folder / "calls"
        stop = f"xargs echo before >>{calls}; ssh -F {self.access}/ssh_config minion1 systemctl stop salt-minion"
        run = self.start("upgrade", "--approve-waves", "--before-wave", stop, "--after-wave", f"xargs echo after >>{calls}", *GO)
        run.wait_for("Waiting for approval of: Wave 2")
        self.assertEqual(calls.read_text(), "before minion1\nafter minion1\nbefore minion2\nafter minion2\n")

        # Its process stays, so only a question shows that it is gone.
        self.on("minion2", "systemctl kill --signal STOP salt-minion")
        self.cli(0, "approve")
        wait_until(lambda: "minion2" in self.on("master", "pgrep -af '[t]est.version' || true"), "the question", cheap=True)
        self.on("minion2", "systemctl kill --signal KILL salt-minion")
        self.assertEqual(run.ends_with(1).outcomes,
                         {"master": "current", "minion1": "upgraded", "minion2": "failed", **dict.fromkeys(MINIONS[2:], "skipped")})
        self.assertEqual(self.reached(self.new, MINIONS), ["minion1", "minion2"])
        self.assertIn("canary-replaced", [decision["id"] for decision in run.document["decisions"]])

    def test_5_a_roll_back_runs_the_upgrade_s_commands(self) -> None:
        calls = self.folder / "calls"
        calls.write_text("")
        self.cli(0, "rollback", "--target", "minion2", *GO)
        self.assertEqual(calls.read_text(), "before minion2\nafter minion2\n")
        self.assert_whole(self.old, "minion2")
        self.assertEqual(self.heading()[0], "incomplete")

    def test_6_a_restart_by_hand_is_no_failure_but_one_by_systemd_is(self) -> None:
        self.write("minion2", "/etc/systemd/system/salt-minion.service.d/again.conf", "[Service]\nRestart=always\nRestartSec=0\n")
        run = self.start("upgrade", "--approve-waves", "--waves", "1,1", "--guard-time", "60", *GO)
        run.wait_for("Waiting for approval of: Wave 2")
        self.on("minion2", "systemctl restart salt-minion")
        self.cli(0, "approve")
        run.wait_for("Waiting for approval of: Wave 3")
        self.on("minion2", "kill -KILL $(systemctl show -P MainPID salt-minion)")
        self.assertRegex(run.ends_with(1).hosts["minion2"]["reason"], "^After the host had been proven: salt-minion (did not stay up|is not running)")
        self.assertEqual(self.reached(self.new, MINIONS[2:]), ["minion3"])

    def test_7_a_scan_that_could_not_be_stored_says_so(self) -> None:
        with subprocess.Popen(["sqlite3", self.folder / "state" / "saltlift.db"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as locker:
            assert locker.stdin and locker.stdout
            print("BEGIN IMMEDIATE; SELECT 'locked';", file=locker.stdin, flush=True)
            self.assertEqual(locker.stdout.readline(), "locked\n")
            self.assertIn("were not stored", self.cli(0, "scan", "--target", "master").said)
