"""Two masters, a failover minion and a syndic."""

from fleet import FIX, GO, FleetTest, wait_until


class Estate(FleetTest):
    minutes = 8
    up = ("--minions", "2", "--masters", "2", "--syndic")

    def test_1_every_master_that_a_minion_names_must_move_first(self) -> None:
        plan = self.cli(1, "plan", "--leave-out", "master2,syndic")
        held = {name for name, host in plan.hosts.items() if host["intent"] == "held-back"}
        self.assertEqual(held, {"failover", "minion2", "leaf1"})

    def test_2_the_master_alone_finds_minions_behind_a_syndic_and_dead_ones(self) -> None:
        self.cause({"minion1": "agent-stopped", "syndic": "syndic-stopped"})
        self.assertEqual(self.cli(0, "repair", "--target", "syndic", *FIX).outcomes, {"syndic": "repaired"})
        known = self.cli(0, "hosts").hosts
        found = self.start("hosts", "--from-master", f"root@{known['master']['address']}:2222", inventory=False).ends_with(0).hosts
        self.assertEqual(set(found), {"master", "minion1", "failover", "syndic", "leaf1"})
        for name in ("minion1", "leaf1"):
            self.assertEqual(found[name]["address"], known[name]["address"])
        self.on("minion1", "systemctl start salt-minion")
        self.assert_whole(self.old, "minion1")

    def test_3_masters_go_one_at_a_time_then_the_syndic_which_forwards_once_minimum_auth_version_is_back(self) -> None:
        run = self.cli(0, "upgrade", "--leave-out", "minion1,minion2", "--lower-auth", "--waves", "100%", *GO)
        moved = ("master", "master2", "syndic", "leaf1", "failover")
        self.assertEqual([run.outcomes[host] for host in moved], ["upgraded"] * 5)
        span = 'cd "$(dirname "$(readlink -f /var/lib/saltlift/guard)")" && stat -c %.3Y started result'
        times = {host: [float(time) for time in self.on(host, span).split()] for host in moved}
        for earlier, later in (("master", "master2"), ("master2", "syndic"), ("syndic", "leaf1"), ("syndic", "failover")):
            self.assertLess(times[earlier][1], times[later][0], (earlier, later))
        self.assertIn("syndic: minimum_auth_version has its earlier value again", run.said)
        ready = self.on("syndic", "systemctl show --value -p ActiveEnterTimestampMonotonic salt-master")
        started = self.on("syndic", "systemctl show --value -p ExecMainStartTimestampMonotonic salt-syndic")
        self.assertGreater(int(started), int(ready))
        self.assert_whole(self.new, "master", "syndic", "leaf1")
        self.assert_whole(self.new, "master2", master="master2")
        wait_until(lambda: any(self.answers(master, ["failover"], tries=1) == {"failover": self.new} for master in ("master", "master2")), "failover")

    def test_4_a_syndic_that_is_up_and_forwards_nothing_is_not_proven(self) -> None:
        self.outlast_guard("syndic")
        self.on("syndic", "systemctl stop salt-syndic && echo 'syndic_master_port: 4599' >/etc/salt/master.d/zz-port.conf")
        run = self.cli(1, "repair", "--target", "syndic", *FIX, "--answer-timeout", "10s")
        self.assertEqual(run.outcomes, {"syndic": "failed"})
        self.assertIn("forwards nothing", run.hosts["syndic"]["reason"])
        self.assertEqual(self.on("syndic", "systemctl is-active salt-syndic").strip(), "active")
        self.assertEqual(self.answers("master", ["leaf1"], tries=1), {})
