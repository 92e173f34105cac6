"""Runs that lose their desktop, their link or a host, and runs that meet each other."""

from fleet import FIX, GO, MASTER_AHEAD, Command, FleetTest

ALL = ("master", "minion1", "minion2")


class KilledAtEachPhase(FleetTest):
    minutes = 3
    up = ("--minions", "2")

    def test_every_host_is_upgraded_exactly_once(self) -> None:
        self.lab("gate", "master", "common-postinst", "close")
        self.lab("gate", "minion1", "common-preinst", "close")
        run = self.start("upgrade", "--waves", "100%", *GO)
        said = ""
        for moment in ("master: Checking", "master: Preparing", "at the master's gate", "master: Proving",
                       "master: Asking the master", "minion1: Checking", "minion2: Preparing", "at the minion's gate",
                       "minion1: Proving", "minion1: Asking the master", "minion1: Upgraded"):
            if moment == "at the master's gate":
                self.lab("gate", "master", "common-postinst", "wait")
                run.kill()
                self.lab("gate", "master", "common-postinst", "open")
            elif moment == "at the minion's gate":
                self.lab("gate", "minion1", "common-preinst", "wait")
                run.kill()
                self.lab("gate", "minion1", "common-preinst", "open")
                # With no Saltlift alive, the host finishes by itself.
                self.wait_for_job("minion1")
                self.assert_whole(self.new, "minion1")
            else:
                # A run can pass two moments before the kill lands; then it was killed in the second.
                run.wait_for("Run " if moment in said else moment)
                run.kill()
            said += run.said
            run = self.start("resume", "--yes", inventory=False)
        self.assertEqual(run.ends_with(0).outcomes, dict.fromkeys(ALL, "upgraded"))
        self.assert_whole(self.new, *ALL)
        for host in ALL:
            self.assertEqual(self.installs(host), [self.new])
            self.assertEqual(self.on(host, "ls /var/lib/saltlift/jobs | wc -l"), "1")
            self.assert_nothing_left(host)
        log = self.cli(0, "log", "minion1").hosts["minion1"]["log"]
        self.assertEqual(log.count("Setting up salt-common"), 1)


class LostHosts(FleetTest):
    minutes = 3
    up = ("--minions", "5", "--disks", *MASTER_AHEAD)

    def hold(self, host: str, *options: str, gate: str = "common-preinst") -> Command:
        self.lab("gate", host, gate, "close")
        run = self.start("upgrade", "--target", f"L@master,{host}", *GO, *options)
        self.lab("gate", host, gate, "wait")
        return run

    def test_1_a_link_goes_silent_and_comes_back(self) -> None:
        run = self.hold("minion1")
        self.lab("link", "minion1", "cut")
        self.lab("gate", "minion1", "common-preinst", "open")
        run.wait_for("minion1: Not responding")
        self.lab("link", "minion1", "restore")
        self.assertEqual(run.ends_with(0).outcomes["minion1"], "upgraded")
        self.assertEqual(self.installs("minion1"), [self.new])

    def test_2_a_run_follows_a_host_through_a_power_cut(self) -> None:
        run = self.hold("minion2", "--no-revert", gate="minion-preinst")
        self.lab("powercut", "minion2")
        self.assertEqual(run.ends_with(0).outcomes["minion2"], "upgraded")
        self.assertIn("The guard finishes the install.", self.cli(0, "log", "minion2").hosts["minion2"]["log"])
        self.assert_nothing_left("minion2")
        self.assert_whole(self.new, "minion2")

    def test_3_an_overdue_job_is_unknown_and_resuming_replaces_that(self) -> None:
        run = self.hold("minion3", "--job-timeout", "3")
        self.assertEqual(run.ends_with(1).outcomes["minion3"], "unknown")
        self.lab("gate", "minion3", "common-preinst", "open")
        self.wait_for_job("minion3")
        self.assertEqual(self.cli(0, "resume", "--yes").outcomes["minion3"], "upgraded")
        self.assertEqual(self.installs("minion3"), [self.new])

    def test_4_a_second_operator_is_refused_until_they_take_over(self) -> None:
        first = self.hold("minion4", "--lease", "1h")
        other = ("upgrade", "--target", "minion5", *GO)
        refused = self.start(*other, state="other").ends_with(3)
        self.assertRegex(refused.document["error"]["message"], r"master is held by \S+@\S+ since 20")
        self.assertEqual(self.cli(3, "resume", "--yes").document["error"]["id"], "run-driven")
        self.assertEqual(self.installs("minion5"), [])

        first.kill()
        self.lab("gate", "minion4", "common-preinst", "open")
        self.start(*other, state="other").ends_with(3)
        self.start(*other, "--take-over", state="other").ends_with(0)
        self.assertIn("taken over", self.cli(3, "resume", "--yes").document["error"]["message"])
        self.cli(0, "resume", "--yes", "--take-over")
        self.assert_whole(self.new, "minion4", "minion5")

    def test_5_a_dead_run_s_lease_lapses_but_not_while_its_job_lives(self) -> None:
        self.cause({"minion1": "agent-stopped"})
        self.lab("gate", "minion5", "common-preinst", "close")
        dead = self.start("rollback", "--lease", "3", *GO, state="other")
        self.lab("gate", "minion5", "common-preinst", "wait")
        dead.kill()
        self.wait_for_lease_to_lapse("master")
        self.wait_for_lease_to_lapse("minion5")
        self.assertIn("minion5 is held", self.cli(3, "upgrade", "--target", "minion5", "--to", self.new, *GO).said)
        self.cli(0, "repair", "--target", "minion1", *FIX)
        self.lab("gate", "minion5", "common-preinst", "open")
