"""Every broken state, caused for real, is flagged and then mended or explained."""

from fleet import FIX, GO, FleetTest

POINTS = [f"dpkg-{package}-{script}" for package in ("minion", "common") for script in ("prerm", "preinst", "postrm", "postinst")]
INTERRUPTED = {f"minion{number}": fault for number, fault in enumerate([*POINTS, "powercut-unpacking"], 1)}
KEPT = "cat /etc/salt/minion /etc/salt/pki/minion/* | sha256sum"


class InterruptedUpgrades(FleetTest):
    minutes = 3
    up = ("--minions", "9")

    def test_1_with_the_master_behind_they_go_back(self) -> None:
        self.cause(dict.fromkeys(INTERRUPTED, "edited-conffile"))
        kept = {host: self.on(host, KEPT) for host in INTERRUPTED}
        self.cause(INTERRUPTED)
        before = [self.traces(host) for host in INTERRUPTED]
        dry = self.cli(1, "repair", "--dry-run")
        self.assertEqual([self.traces(host) for host in INTERRUPTED], before)
        for host in INTERRUPTED:
            self.assertEqual(dry.findings(host)[0], "dpkg-interrupted", host)

        run = self.cli(0, "repair", *FIX)
        self.assertEqual(run.outcomes, {"master": "current", **dict.fromkeys(INTERRUPTED, "repaired")})
        self.assertEqual([len(wave["hosts"]) for wave in dry.document["waves"]], [1, 8])
        self.assert_whole(self.old, "master", *INTERRUPTED)
        self.assertEqual({host: self.on(host, KEPT) for host in INTERRUPTED}, kept)

    def test_2_with_the_master_ahead_they_end_no_newer(self) -> None:
        self.cli(0, "upgrade", "--target", "master", *GO)
        kept = {host: self.on(host, KEPT) for host in INTERRUPTED}
        self.cause(INTERRUPTED)
        self.cli(0, "repair", *FIX)
        # Where nothing of the new version had been unpacked, the shortest way is to stay.
        stayed = ("minion5", "minion6", "minion7", "minion9")
        self.assert_whole(self.old, *stayed)
        self.assert_whole(self.new, *(host for host in INTERRUPTED if host not in stayed))
        self.assertEqual({host: self.on(host, KEPT) for host in INTERRUPTED}, kept)


class OtherPackageFaults(FleetTest):
    minutes = 3
    up = ("--minions", "5", "--disks")

    def test_1_salt_s_own_upgrade_other_packages_and_two_faults_at_once(self) -> None:
        self.on("minion5", f"cd /var/cache/apt/archives && apt-get download salt-minion={self.old} salt-common={self.old}")
        faults = {"minion1": "upgraded-by-cmd-run", "minion2": "other-half-installed agent-stopped",
                  "minion3": "triggers-pending", "minion4": "other-interrupted", "minion5": "dpkg-common-preinst repository-gone"}
        self.cause(faults)
        self.on("minion5", "rm -f /var/lib/apt/lists/*Packages*")
        dry = self.cli(1, "repair", "--dry-run")
        for host in faults:
            self.assertIn("dpkg-interrupted", dry.findings(host), host)
        self.assertIn("unsafe-kill-mode", dry.findings("minion1"))
        self.assertIn("agent-down", dry.findings("minion2"))
        self.assertEqual(dry.hosts["minion4"]["other_packages"], ["lab-extra"])
        self.cli(0, "repair", *FIX)
        self.assert_whole(self.old, *faults)

    def test_2_an_interrupted_repair_can_be_run_again(self) -> None:
        self.cause({"minion2": "dpkg-minion-preinst"})
        self.lab("gate", "minion2", "minion-postinst", "close")
        first = self.start("repair", "--target", "minion2", *FIX)
        self.lab("gate", "minion2", "minion-postinst", "wait")
        self.lab("powercut", "minion2")
        self.assertIn("died when the host went down", first.ends_with(1).hosts["minion2"]["reason"])
        self.assertEqual(self.cli(0, "repair", "--target", "minion2", *FIX).outcomes, {"minion2": "repaired"})
        self.assert_whole(self.old, "minion2")

    def test_3_a_one_off_repair_keeps_the_last_whole_version(self) -> None:
        self.cause({"minion3": "dpkg-minion-postinst"})
        address = self.cli(0, "hosts").hosts["minion3"]["address"]
        run = self.start("repair", "--host", f"root@{address}:2222", *FIX, inventory=False).ends_with(0)
        (host,) = run.hosts.values()
        self.assertEqual((host["outcome"], host["missing_proofs"]), ("repaired", ["answer"]))
        self.assert_whole(self.old, "minion3")

    def test_4_minions_past_their_master_s_major_go_back_only_by_choice(self) -> None:
        hosts = ("minion3", "minion4")
        self.cause(dict.fromkeys(hosts, "newer-than-master"))
        target = ("--target", "L@minion3,minion4")
        refused = self.start("repair", *target, *FIX, state="no-history").ends_with(1)
        for host in hosts:
            self.assertIn("newer-than-master", refused.findings(host))
            self.assertEqual(self.installed(host), {f"ii {self.major}"})
        self.start("repair", "--choose", "go-back", *target, *FIX, state="no-history").ends_with(0)
        self.assert_whole(self.old, *hosts)

    def test_5_a_busy_host_is_not_interrupted_and_is_left_alone(self) -> None:
        self.cause({"minion1": "packages-busy"})
        before = self.traces("minion1")
        run = self.cli(1, "repair", "--target", "minion1", *FIX)
        self.assertEqual((run.outcomes["minion1"], run.findings("minion1")), ("skipped", ["packages-busy"]))
        self.assertRegex(run.hosts["minion1"]["findings"][0]["evidence"], r"^\d+ \S*(apt-get|dpkg) ")
        self.assertEqual(self.traces("minion1"), before)
