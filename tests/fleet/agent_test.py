"""Faults of the daemons, their units and their keys."""

from fleet import FIX, MASTER_AHEAD, FleetTest, wait_until


class AgentFaults(FleetTest):
    minutes = 5
    up = ("--minions", "7", *MASTER_AHEAD)

    def flagged(self, code: int, cases: dict[str, tuple[str, str]]) -> None:
        self.cause({host: fault for host, (fault, _) in cases.items()})
        self.scan = self.cli(code, "scan")
        for host, (fault, finding) in cases.items():
            self.assertIn(finding, self.scan.findings(host), fault)

    def test_1_what_one_repair_mends(self) -> None:
        cases = {"minion1": ("agent-stopped", "agent-down"), "minion2": ("agent-failed", "agent-down"),
                 "minion3": ("start-limit", "agent-down"), "minion4": ("old-code", "agent-stale"),
                 "minion5": ("unit-changed", "unit-changed"), "minion6": ("two-minions", "agent-duplicated"),
                 "minion7": ("leftover-minion", "agent-duplicated")}
        self.flagged(1, cases)
        strays = {host: [line.split()[0] for finding in self.scan.hosts[host]["findings"] for line in finding["evidence"].splitlines()]
                  for host in ("minion6", "minion7")}
        self.assertEqual(self.cli(0, "repair", *FIX).outcomes, {"master": "current", **dict.fromkeys(cases, "repaired")})
        self.assertEqual(self.answers("master", cases), {host: self.installed(host).pop().split()[1] for host in cases})
        self.assertEqual(self.on("minion5", "systemctl show -p NeedDaemonReload salt-minion"), "NeedDaemonReload=no")
        for host, pids in strays.items():
            self.assertEqual(self.on(host, f"ps -o pid= -p {','.join(pids)} || true"), "")
        healthy = self.cli(0, "scan")
        self.assertEqual([finding for host in healthy.hosts for finding in healthy.findings(host)], [])

    def test_2_a_stopped_master_is_repaired_before_its_silent_minions(self) -> None:
        self.flagged(1, {"master": ("master-stopped", "agent-down")})
        self.assertIn("master master is down", self.scan.hosts["minion1"]["findings"][0]["summary"])
        run = self.cli(0, "repair", "--target", "L@master,minion1", *FIX)
        self.assertEqual(run.outcomes["master"], "repaired")
        self.assert_whole(self.old, "minion1")
        # The others come back by themselves, and the next test's repair would restart one that is still silent.
        others = [f"minion{number}" for number in range(2, 8)]
        wait_until(lambda: len(self.answers("master", others)) == len(others), "the other minions")

    def test_3_what_somebody_meant_changes_only_by_choice(self) -> None:
        cases = {"minion1": ("masked", "agent-masked"), "minion2": ("disabled", "agent-disabled"), "minion3": ("held", "held"),
                 "minion4": ("kill-mode", "unsafe-kill-mode"), "minion5": ("wrong-owner", "files-unreadable")}
        self.flagged(1, cases)
        self.assertIn("/etc/salt/pki/minion", self.scan.hosts["minion5"]["findings"][-1]["evidence"])
        before = [self.traces(host) for host in cases]
        self.cli(1, "repair", *FIX)
        self.assertEqual([self.traces(host) for host in cases], before)

        self.cli(0, "repair", "--choose", "unmask,enable,unhold,add-kill-mode,restore-owner", *FIX)
        self.assertEqual(len(self.answers("master", cases)), len(cases))
        self.assert_whole(self.old, "minion1", "minion2", "minion3", "minion5")
        self.assertEqual([self.on(host, "systemctl is-enabled salt-minion") for host in ("minion1", "minion2")], ["enabled"] * 2)
        mode = "systemctl show -p KillMode salt-minion"
        self.assertEqual(self.on("minion4", mode), "KillMode=process")
        self.cli(0, "repair", "--choose", "remove-kill-mode", "--target", "minion4", *FIX)
        self.assertEqual(self.on("minion4", mode), "KillMode=control-group")

    def test_4_what_cannot_be_mended_is_explained(self) -> None:
        self.flagged(1, {"minion1": ("key-pending", "agent-silent"), "minion2": ("key-rejected", "agent-silent"),
                         "minion3": ("key-denied", "agent-silent"), "minion4": ("master-key-changed", "agent-silent"),
                         "minion5": ("slow-crash-loop", "agent-crash-loop"), "minion6": ("crash-loop", "agent-crash-loop"),
                         "minion7": ("bad-config", "agent-crash-loop")})
        for host, words in (("minion1", "waiting to be accepted"), ("minion2", "rejected"), ("minion3", "denied"),
                            ("minion4", "not the one that the minion trusts")):
            self.assertIn(words, self.scan.hosts[host]["findings"][0]["summary"])
        keys = self.on("master", "find /etc/salt/pki/master/minions -type f | sort")
        run = self.cli(1, "repair", "--yes", "--answer-timeout", "10")
        self.assertNotIn("repaired", run.outcomes.values())
        self.assertEqual(self.on("master", "find /etc/salt/pki/master/minions -type f | sort"), keys)
        self.assertIn("Error parsing configuration", self.cli(1, "repair", "--target", "minion7", "--yes").hosts["minion7"]["reason"])


class HostFaults(FleetTest):
    minutes = 1
    up = ("--minions", "5")

    def test_each_is_flagged_with_advice(self) -> None:
        cases = {"minion1": ("dead-repository", "repo-broken"), "minion2": ("low-disk", "disk-low"),
                 "minion3": ("reboot-required", "reboot-required"), "minion4": ("not-packaged", "not-packaged"),
                 "minion5": ("shut-out", "agent-silent")}
        self.cause({host: fault for host, (fault, _) in cases.items()})
        scan = self.cli(1, "scan")
        for host, (fault, finding) in cases.items():
            self.assertEqual(scan.findings(host)[-1], finding, fault)
            self.assertTrue(scan.hosts[host]["findings"][-1]["advice"], fault)
        self.assertRegex(scan.hosts["minion5"]["findings"][0]["evidence"], "Started salt-minion|Sign-in attempt failed")
        self.assertIn("minimum_auth_version", scan.hosts["minion5"]["findings"][0]["summary"])
        self.assertIn("disk", self.cli(1, "plan").checks("minion2", "block"))
        refreshed = self.cli(0, "scan", "--refresh", "--target", "minion1")
        self.assertIn("Failed to fetch", refreshed.hosts["minion1"]["findings"][0]["evidence"])
