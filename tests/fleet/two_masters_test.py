"""A bad release reaches one of two masters, and a master that no minion is connected to is proven all the same."""

from functools import partial

from fleet import GO, FleetTest, wait_until

MASTERS = ("master", "master2")


class TwoMasters(FleetTest):
    minutes = 5
    up = ("--minions", "0", "--masters", "2")

    def test_1_a_failed_master_stops_the_next_and_is_never_current(self) -> None:
        self.cause(dict.fromkeys(MASTERS, "release-master-exits"))
        first = self.cli(1, "upgrade", "--yes", "--no-revert")
        for run in (first, self.cli(1, "retry", "--yes"), self.start("upgrade", "--yes", state="a colleague's").ends_with(1)):
            self.assertEqual(run.outcomes, {"master": "failed", "master2": "skipped", "failover": "skipped"})
            # The guard starts it once more, and a probe may fall into that.
            self.assertRegex(run.hosts["master"]["proofs"][2]["detail"], "salt-master (is not running|did not stay up)")
            self.assertEqual(self.reached(self.new, (*MASTERS, "failover")), ["master"])
        self.assertEqual(self.heading()[0], "incomplete")

        self.assertEqual(self.cli(0, "rollback", *GO).outcomes, {"master": "rolled-back"})
        self.assert_whole(self.old, "master")
        for report in ((), (first.document["run"],)):
            self.assertEqual(self.heading(*report), ("backed-out", "Backed out. Hosts rolled back: 1."))
        for host in MASTERS:
            self.on(host, "rm -r /etc/lab/bad-release")

    def test_2_a_master_that_nobody_answers_through_is_held_back(self) -> None:
        self.cause(dict.fromkeys((*MASTERS, "failover"), "agent-stopped"))
        plan = self.cli(1, "plan")
        for host in MASTERS:
            self.assertEqual(plan.checks(host, "block"), ["provable"])
        self.on("failover", "systemctl start salt-minion")
        wait_until(lambda: any(self.answers(master, ["failover"], tries=1) for master in MASTERS), "the failover minion")

    def test_3_a_standby_is_proven_by_a_minion_that_signs_in(self) -> None:
        run = self.start("upgrade", "--target", "master*", *GO, state="new").ends_with(1)
        self.assertEqual(run.outcomes, dict.fromkeys(MASTERS, "upgraded"))
        answers = [run.hosts[host]["proofs"][3] for host in MASTERS]
        self.assertEqual([proof["state"] for proof in answers], ["passed"] * 2)
        self.assertIn("failover could sign in", answers[0]["detail"] + answers[1]["detail"])

    def test_4_a_minion_is_reached_through_whichever_master_has_it(self) -> None:
        self.cause({"failover": "sshd-down"})
        for master in MASTERS:
            self.on(master, "systemctl start salt-minion")
        run = self.cli(0, "upgrade", "--route", "master", "--target", "failover", *GO)
        self.assertEqual((run.outcomes, run.hosts["failover"]["route"]), ({"failover": "upgraded"}, "master"))
        self.assertEqual(self.installed("failover"), {f"ii {self.new}"})


class Cluster(FleetTest):
    minutes = 1
    up = ("--minions", "0", "--masters", "2", "--version", "3008.6")

    def test_its_minions_are_asked(self) -> None:
        known = self.cli(0, "hosts").hosts
        address = {host: known[host]["address"] for host in MASTERS}
        pairs = (MASTERS, MASTERS[::-1])
        # Each has a copy of the folder that a cluster would share, with the key that the minions already trust.
        for host, peer in pairs:
            self.write(host, "/etc/salt/master.d/cluster.conf",
                       f"id: {address[host]}\ncluster_id: lab\ncluster_pki_dir: /srv/cluster\ncluster_peers: [{address[peer]}]\n")
            self.on(host, "systemctl stop salt-master; cd /etc/salt/pki/master; mkdir -p /srv/cluster/peers; mv minions* /srv/cluster;"
                    " cp master.pem /srv/cluster/cluster.pem; cp master.pub /srv/cluster/cluster.pub;"
                    " chown -R salt: /srv/cluster; systemctl start salt-master")
        for host, peer in pairs:
            key = f"/srv/cluster/peers/{address[host]}.pub"
            self.write(peer, key, self.on(host, f"until cat {key}; do sleep 0.2; done 2>/dev/null") + "\n")
        for host in MASTERS:
            self.on(host, "systemctl restart salt-master")
        for host in MASTERS:
            wait_until(partial(self.answers, host, [host]), f"the minion on {host}")
        wait_until(lambda: any(self.answers(master, ["failover"], tries=1) for master in MASTERS), "the failover minion")
        scan = self.cli(0, "scan")
        self.assertEqual([host.get("findings", []) for host in scan.hosts.values()], [[]] * 3)
        self.assertEqual(scan.hosts["failover"]["masters"], list(MASTERS))
        self.on("failover", "systemctl kill --signal STOP salt-minion")
        self.assertEqual(self.cli(1, "scan").findings("failover"), ["agent-silent"])
