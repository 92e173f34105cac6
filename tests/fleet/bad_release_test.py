"""A bad release reaches one host under the default waves, and still one when the operator tries again."""

from datetime import datetime

from fleet import FIX, GO, MASTER_AHEAD, Command, FleetTest

MINIONS = ("minion1", "minion2")


class BadMinionRelease(FleetTest):
    minutes = 6
    up = ("--minions", "2", *MASTER_AHEAD)

    def assert_stopped_at_the_canary(self, run: Command, words: str) -> None:
        self.assertEqual([run.outcomes[name] for name in MINIONS], ["failed", "skipped"])
        self.assertIn(words, run.hosts["minion1"]["reason"])
        self.assertEqual(self.reached(self.new, MINIONS), ["minion1"])

    def test_1_a_minion_that_dies_in_its_soak(self) -> None:
        self.cause({"minion1": "release-dies-later"})
        run = self.cli(1, "upgrade", "--yes", "--no-revert")
        self.assert_stopped_at_the_canary(run, "After the host had been proven: salt-minion")
        exits = self.on("minion1", "journalctl -qo short-unix -u salt-minion -g 'Main process exited' | cut -d' ' -f1").split()
        proven, seen = (datetime.fromisoformat(run.hosts["minion1"][key]).timestamp() for key in ("finished", "failed_later"))
        self.assertTrue(any(proven - 1 < float(died) <= seen for died in exits), (proven, exits, seen))
        self.assertEqual(self.wait_for_guards(["minion1"]), {"minion1": "left"})
        # Started by hand, it is up and answers when the retry is planned.
        self.on("minion1", "systemctl restart salt-minion")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")
        self.assertEqual(self.heading(), ("incomplete", "Incomplete. Stopped early. Hosts not done: 2 of 2."))

    def test_2_nobody_gets_past_it_while_it_is_down(self) -> None:
        self.assert_stopped_at_the_canary(self.start("upgrade", "--yes", state="a colleague's").ends_with(1), "is not running")
        # Nor does it pass for an agent that was stopped on purpose.
        self.on("minion1", "systemctl reset-failed salt-minion")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")

    def test_3_nor_while_it_is_up_and_hears_nothing_that_is_published(self) -> None:
        self.write("minion1", "/etc/salt/minion.d/deaf.conf", "zmq_filtering: true\n")
        self.on("minion1", "rm -r /etc/systemd/system/salt-minion.service.d; systemctl daemon-reload; systemctl start salt-minion")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--answer-timeout", "5", *FIX), "does not answer")

    def test_4_once_the_canary_passes_the_retry_goes_on(self) -> None:
        self.on("minion1", "rm /etc/salt/minion.d/deaf.conf")
        self.cli(0, "repair", *FIX)
        run = self.cli(0, "retry", "--answer-timeout", "2m", *GO)
        self.assertEqual(run.outcomes, {"minion1": "current", "minion2": "upgraded"})
        self.assertEqual([proof["state"] for proof in run.hosts["minion1"]["proofs"]], ["passed"] * 6)
        self.assert_whole(self.new, "master", *MINIONS)
        self.assertEqual(self.heading(), ("complete", "Complete. Nothing needs attention."))
