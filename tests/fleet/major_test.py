"""Across a major version on pinned hosts, from a saved plan and downloads made ahead, and back."""

import hashlib

from fleet import GO, FleetTest

ALL = ("master", "minion1", "minion2")
PIN = "cat /etc/apt/preferences.d/*"
WOULD_CHANGE = "apt-get -s upgrade | grep '^Inst salt' || true"


class PinnedFleet(FleetTest):
    minutes = 3
    up = ("--minions", "2")
    pin = ""

    def test_1_a_pin_blocks_until_the_plan_may_change_it(self) -> None:
        self.cause(dict.fromkeys(ALL, "pinned"))
        type(self).pin = self.on("minion1", PIN)
        self.assertEqual(self.cli(1, "plan", "--to", self.major).checks("master", "block"), ["pins"])
        plan = self.cli(0, "plan", "--to", self.major, "--change-pins", "--stay-up", "2", "--soak", "0", "-o", str(self.folder / "plan"))
        self.assertIn("-Pin: version 3006.*\n+Pin: version 3008.*", plan.hosts["minion1"]["pin_diff"])

    def test_2_downloading_installs_nothing_and_writes_no_pin(self) -> None:
        run = self.cli(0, "download", "--plan", str(self.folder / "plan"), "--yes")
        self.assertEqual(run.outcomes, dict.fromkeys(ALL, "downloaded"))
        for host in ALL:
            self.assertEqual((self.installs(host), self.on(host, PIN)), ([], self.pin))

    def test_3_the_saved_plan_runs_with_the_repository_gone(self) -> None:
        for host in ALL:
            self.on(host, "mv /srv/repository /srv/away && apt-get clean")
        # One host has even lost its lists.
        self.on("minion1", "rm /var/lib/apt/lists/*Packages*")
        self.on("minion2", "echo 'startup_states: sls' >/etc/salt/minion.d/startup.conf")
        run = self.start("upgrade", "--plan", str(self.folder / "plan"), "--yes", inventory=False).ends_with(0)
        self.assertEqual(run.document["approved_digest"], hashlib.sha256((self.folder / "plan").read_bytes()).hexdigest())
        self.assertRegex(run.said, r"(?m)^Changed since the plan was saved:\n.*minion2.*startup_states")
        self.assertIn("refreshed their grains", run.said)
        self.assert_whole(self.major, *ALL)

    def test_4_a_roll_back_needs_the_old_packages(self) -> None:
        self.on("master", "echo 'schedule: {nightly: {function: state.apply, args: [hunter2], days: 9, run_on_start: false}}' >>/srv/pillar/site.sls;"
                          " salt minion1 saltutil.refresh_pillar wait=True")
        self.outlast_guard("minion1")
        self.on("minion1", "rm -r /var/lib/saltlift/archives")
        plan = self.cli(1, "rollback", "--dry-run")
        self.assertEqual([plan.checks(host, "block") for host in ("minion1", "minion2")], [["target"], []])
        for host in ALL:
            self.on(host, "mv /srv/away /srv/repository && apt-get update")
            self.assertEqual(self.on(host, WOULD_CHANGE), "")
        through_master = self.start("rollback", "--dry-run", "--route", "master", inventory=False).ends_with(0)
        self.assertEqual({name: host["route"] for name, host in through_master.hosts.items()},
                         {name: "ssh" if name == "master" else "master" for name in through_master.hosts})
        plan = self.cli(0, "rollback", "--dry-run")
        # This release masks pillar. The schedule is warned of all the same, and its arguments stay off the bus.
        self.assertIn("nightly (state.apply)", str(plan.hosts["minion1"]["checks"]))
        self.assertEqual(self.on("master", "grep -rl hunter2 /var/cache/salt/master/jobs || true"), "")

    def test_5_a_master_never_goes_back_below_a_minion(self) -> None:
        run = self.cli(1, "rollback", "--target", "master", *GO)
        self.assertIn("left newer", run.hosts["master"]["reason"])
        self.assertEqual(self.installed("master"), {f"ii {self.major}"})

    def test_6_rolling_back_takes_minions_first_even_below_a_dead_master_and_restores_the_pin(self) -> None:
        self.outlast_guard("master")
        self.on("master", "systemctl kill --signal KILL salt-master")
        run = self.cli(0, "rollback", "--max-failures", "0", *GO)
        self.assertEqual(run.outcomes, dict.fromkeys(ALL, "rolled-back"))
        self.assert_whole(self.old, *ALL)
        self.assertEqual({self.on(host, PIN) for host in ALL}, {self.pin})
        unpacked = {host: int(self.on(host, "stat -c %Y /var/lib/dpkg/info/salt-common.list")) for host in ALL}
        self.assertGreater(unpacked["master"], max(unpacked["minion1"], unpacked["minion2"]))

    def test_7_a_candidate_below_the_installed_version_is_a_finding(self) -> None:
        self.on("minion1", "sed -i 's/3006.\\*/3006.11/' /etc/apt/preferences.d/*")
        self.assertEqual(self.cli(0, "scan", "--target", "minion1").findings("minion1"), ["downgrade-pending"])
