"""Evidence that is missing, or is about something else, never counts as a pass."""

from fleet import GO, MASTER_AHEAD, FleetTest, wait_until


class Evidence(FleetTest):
    minutes = 3
    up = ("--minions", "4", *MASTER_AHEAD)

    def test_1_a_lease_that_cannot_be_written_refuses_the_run(self) -> None:
        for spoil, cause in (("mount -t tmpfs -o ro none /var/lib/saltlift", "Read-only file system"),
                             ("mount -t tmpfs -o size=4k none /var/lib/saltlift; echo full >/var/lib/saltlift/ballast", "No space left")):
            self.on("minion1", f"mkdir -p /var/lib/saltlift; {spoil}")
            error = self.cli(3, "upgrade", *GO).document["error"]
            self.assertEqual(error["id"], "lease-failed")
            self.assertRegex(error["message"], f"minion1 .*{cause}")
            self.on("minion1", "umount /var/lib/saltlift")
        self.assertEqual(self.reached(self.new, ("minion1", "minion2")), [])
        self.assert_nothing_left("master")

    def test_2_a_host_that_is_listed_twice_is_upgraded_once(self) -> None:
        known = self.cli(0, "hosts").hosts
        master, minion = known["master"]["address"], known["minion1"]["address"]
        twice = self.folder / "twice"
        twice.write_text(f"master\nminion1\n{minion}\n{master}\n")
        scan = self.cli(0, "scan", "-i", str(twice))
        self.assertEqual((scan.findings("minion1"), scan.findings(minion), scan.hosts[minion]["same_as"]), ([], ["listed-twice"], "minion1"))
        run = self.cli(0, "upgrade", "-i", str(twice), *GO)
        self.assertEqual(run.outcomes, {"master": "current", "minion1": "upgraded"})
        self.assertIn(f"also lists this machine as {minion}", run.said)
        self.assertEqual(self.on("minion1", "ls /var/lib/saltlift/jobs | wc -l"), "1")

    def test_3_a_repair_outwaits_the_agent_s_last_lifetime(self) -> None:
        drop_in = "/etc/systemd/system/salt-minion.service.d/short.conf"
        dies = "[Service]\nExecStartPost=/bin/sh -c '(sleep 22; kill -KILL $MAINPID) &'\n"
        hosts = {"minion1": dies, "minion2": dies + "Restart=always\n"}
        for host, text in hosts.items():
            self.write(host, drop_in, text)
            self.on(host, "systemctl daemon-reload")
            self.restart_agent(host)
        wait_until(lambda: int(self.on("minion2", "systemctl show -P NRestarts salt-minion")) >= 2, "two restarts")
        self.assertEqual(self.cli(1, "repair", "--yes", "--target", "minion[12]").outcomes, dict.fromkeys(hosts, "failed"))
        for host in hosts:
            self.on(host, f"rm {drop_in}; systemctl daemon-reload")
            self.restart_agent(host)

    def test_4_a_host_is_not_proven_by_another_s_answer(self) -> None:
        self.write("minion4", "/etc/salt/minion_id", "minion3\n")
        self.restart_agent("minion4")
        wait_until(lambda: self.on("master", "ls /etc/salt/pki/master/minions_denied"), "the key to be denied")
        scan = self.cli(1, "scan", "--target", "minion[34]")
        severities = {host: [(finding["id"], finding["severity"]) for finding in scan.hosts[host]["findings"]] for host in scan.hosts}
        self.assertEqual(severities, {"minion3": [("duplicate-id", "warning")], "minion4": [("duplicate-id", "error")]})
        # The id's owner need not be in the inventory.
        without = self.folder / "without"
        without.write_text("master\nminion4\n")
        run = self.start("upgrade", "-i", str(without), *GO, state="another").ends_with(1)
        self.assertEqual((run.outcomes["minion4"], run.findings("minion4")), ("skipped", ["duplicate-id"]))

    def test_5_nor_by_that_of_its_clone(self) -> None:
        for file in ("minion.pem", "minion.pub"):
            path = f"/etc/salt/pki/minion/{file}"
            self.write("minion4", path, self.on("minion3", f"cat {path}") + "\n")
        self.restart_agent("minion4")
        plan = self.cli(1, "plan", "--target", "minion[34]")
        for host in ("minion3", "minion4"):
            self.assertEqual(plan.checks(host, "block"), ["duplicate-id"])
            self.assertIn("cannot be told apart", plan.hosts[host]["reason"])
