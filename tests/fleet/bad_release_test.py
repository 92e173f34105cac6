"""A bad release reaches one host under the default waves, and still one when the operator tries again."""

from datetime import datetime

from fleet import GO, MASTER_AHEAD, Command, FleetTest

MINIONS = tuple(f"minion{number}" for number in range(1, 5))


class BadMinionReleases(FleetTest):
    minutes = 9
    up = ("--minions", "4", *MASTER_AHEAD)

    def assert_stopped_at_the_canary(self, run: Command, words: str) -> None:
        self.assertEqual({name: run.outcomes[name] for name in MINIONS}, {"minion1": "failed", **dict.fromkeys(MINIONS[1:], "skipped")})
        self.assertIn(words, run.hosts["minion1"]["reason"])
        self.assertEqual(self.reached(self.new, MINIONS), ["minion1"])

    def take_back(self, *hosts: str) -> None:
        run = self.cli(0, "rollback", "--target", "L@" + ",".join(hosts), *GO)
        self.assertEqual(run.outcomes, dict.fromkeys(hosts, "rolled-back"))
        self.assert_whole(self.old, *hosts)
        for host in MINIONS:
            self.on(host, "rm -r /etc/lab/bad-release")

    def test_1_a_minion_that_exits(self) -> None:
        self.cause(dict.fromkeys(MINIONS, "release-exits"))
        self.assert_stopped_at_the_canary(self.cli(1, "upgrade", "--yes"), "The guard went back")
        self.assert_whole(self.old, "minion1")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes", "--no-revert"), "is not running")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")
        self.assertEqual(self.heading(), ("incomplete", "Incomplete. Stopped early. Hosts not done: 4 of 4."))
        self.assert_stopped_at_the_canary(self.cli(1, "upgrade", "--yes"), "is not running")
        self.assert_stopped_at_the_canary(self.start("upgrade", "--yes", state="a colleague's").ends_with(1), "is not running")
        # Nor does it pass for an agent that was stopped on purpose.
        self.on("minion1", "systemctl reset-failed salt-minion")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")
        self.take_back("minion1")

    def test_2_a_minion_that_dies_in_its_soak(self) -> None:
        self.cause(dict.fromkeys(MINIONS, "release-dies-later"))
        run = self.cli(1, "upgrade", "--yes", "--no-revert")
        self.assert_stopped_at_the_canary(run, "After the host had been proven: salt-minion")
        exits = self.on("minion1", "journalctl -qo short-unix -u salt-minion -g 'Main process exited' | cut -d' ' -f1").split()
        proven, seen = (datetime.fromisoformat(run.hosts["minion1"][key]).timestamp() for key in ("finished", "failed_later"))
        self.assertTrue(any(proven - 1 < float(died) <= seen for died in exits), (proven, exits, seen))
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")
        # Started by hand, it is up and answers when the retry is planned.
        self.on("minion1", "systemctl restart salt-minion")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "is not running")
        self.take_back("minion1")

    def test_3_a_minion_that_never_answers(self) -> None:
        self.cause(dict.fromkeys(MINIONS, "release-deaf"))
        self.assert_stopped_at_the_canary(self.cli(1, "upgrade", "--yes", "--answer-timeout", "20"), "does not answer")
        self.assert_stopped_at_the_canary(self.cli(1, "retry", "--yes"), "does not answer")
        self.take_back("minion1")

    def test_4_with_no_canary_the_budget_bounds_the_harm(self) -> None:
        self.cause(dict.fromkeys(MINIONS, "release-deaf"))
        one_wave = ("--waves", "100%", "--at-once", "1", "--answer-timeout", "8", *GO)
        self.assert_stopped_at_the_canary(self.cli(1, "upgrade", "--max-failures", "0", *one_wave), "does not answer")
        self.take_back("minion1")
        self.cause(dict.fromkeys(MINIONS, "release-deaf"))
        self.cli(1, "upgrade", "--max-failures", "1", *one_wave)
        self.cli(1, "retry", "--yes")
        self.assertEqual(self.reached(self.new, MINIONS), ["minion1", "minion2"])

    def test_5_once_the_canaries_pass_the_retry_goes_on(self) -> None:
        for host in MINIONS:
            self.on(host, "rm -rf /etc/lab/bad-release /etc/salt/minion.d/release.conf")
        self.cli(0, "repair", "--yes", "--stay-up", "2")
        run = self.cli(0, "retry", "--yes", "--at-once", "4")
        self.assertEqual(run.outcomes, {"minion1": "current", "minion2": "current", **dict.fromkeys(MINIONS[2:], "upgraded")})
        self.assertEqual([proof["state"] for proof in run.hosts["minion1"]["proofs"]], ["passed"] * 6)
        self.assert_whole(self.new, "master", *MINIONS)
        self.assertEqual(self.heading(), ("complete", "Complete. Nothing needs attention."))
