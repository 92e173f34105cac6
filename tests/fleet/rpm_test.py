"""dnf and zypper hosts below a master with apt."""

from fleet import FIX, GO, FleetTest

RPM = ("dnf1", "zypper1")
ENABLED = "cat /etc/yum.repos.d/salt.repo /etc/zypp/repos.d/salt.repo 2>/dev/null | grep '^\\[\\|^enabled'"


class MixedFleet(FleetTest):
    minutes = 8
    up = ("--minions", "0", "--rpm")

    def assert_rpm_whole(self, version: str, *hosts: str) -> None:
        for host in hosts:
            self.assertEqual(self.on(host, "rpm -q --qf '%{VERSION} ' salt salt-minion").split(), [version] * 2, host)
        self.assertEqual(self.answers("master", hosts), dict.fromkeys(hosts, version))
        for host in hosts:
            self.assertEqual(self.on(host, "stat -c %a /etc/salt/pki/minion"), "700", host)

    def test_1_a_kill_in_post_is_flagged_and_repaired(self) -> None:
        healthy = self.cli(0, "scan", "--refresh")
        for host in RPM:
            self.assertEqual(healthy.findings(host), [])
        self.assertEqual([healthy.hosts[host]["candidate"] for host in RPM], [f"{self.major}-0", f"{self.new}-0"])
        # Salt's own salt.repo enables both long-term lines, and so hides neither.
        for version in (self.new, self.major):
            self.assertEqual(self.start("plan", "--to", version).ended().checks("dnf1", "block"), [])
        for fault in ("rpm-common-post", "rpm-minion-post"):
            self.cause(dict.fromkeys(RPM, fault))
            scan = self.cli(1, "scan")
            self.assertEqual([scan.findings(host)[0] for host in RPM], ["rpm-interrupted"] * 2)
            self.cli(0, "repair", *FIX)
            self.assert_rpm_whole(self.old, *RPM)

    def test_2_with_the_master_ahead_the_repair_goes_forward(self) -> None:
        self.cli(0, "upgrade", "--target", "master", "--to", self.major, "--rehearse", "none", *GO)
        self.cause({"dnf1": "rpm-posttrans", "zypper1": "rpm-minion-post"})
        self.cli(0, "repair", "--target", "zypper1", *FIX)
        self.assert_rpm_whole(self.new, "zypper1")
        self.assertIn("An install stopped", self.cli(1, "scan").hosts["dnf1"]["findings"][0]["summary"])
        # The next test's upgrade must start that minion, and get past this repository.
        self.write("dnf1", "/etc/yum.repos.d/dead.repo", "[dead]\nbaseurl=file:///srv/gone\ngpgcheck=0\nskip_if_unavailable=1\n")

    def test_3_one_run_upgrades_both_past_stanzas_and_locks_and_back(self) -> None:
        both = ("--target", "L@dnf1,zypper1")
        self.cause(dict.fromkeys(RPM, "held"))
        # As that file was before June 2026. And a minimal system has no tar.
        self.on("dnf1", "sed -i '/3008-lts/,/^$/s/^enabled=1/enabled=0/' /etc/yum.repos.d/salt.repo; rm -f /usr/bin/tar /usr/bin/cpio")
        stanzas = [self.on(host, ENABLED) for host in RPM]
        blocked = self.cli(1, "plan", "--to", self.major)
        for host in RPM:
            self.assertIn("pins", blocked.checks(host, "block"))
        # The exit code is for the minion that is down.
        self.assertEqual(self.cli(1, "download", *both, "--to", self.major, "--change-pins", "--yes").outcomes, dict.fromkeys(RPM, "downloaded"))
        self.assertEqual([self.on(host, ENABLED) for host in RPM], stanzas)

        # As an install leaves it until the minion starts again.
        self.on("zypper1", "chmod 755 /etc/salt/pki/minion")
        run = self.cli(0, "upgrade", *both, "--to", self.major, "--change-pins", *GO)
        self.assertEqual(run.outcomes, dict.fromkeys(RPM, "upgraded"))
        self.assert_rpm_whole(self.major, *RPM)
        self.assertIn(self.major, self.on("dnf1", "cat /etc/dnf/plugins/versionlock.list /etc/dnf/versionlock.toml 2>/dev/null || true"))
        self.assertIn("minion.pem", self.on("dnf1", "ls /var/lib/saltlift/jobs/*/etc-salt/pki/minion"))
        self.assertIn("salt", self.on("zypper1", "cat /etc/zypp/locks"))
        for host in RPM:
            self.assertRegex(self.on(host, ENABLED), r"3008.*\nenabled=1")

        self.cli(0, "rollback", *both, *GO)
        self.assert_rpm_whole(self.new, *RPM)
        self.assertEqual([self.on(host, ENABLED) for host in RPM], stanzas)

    def test_4_a_marker_that_salt_s_rpm_forgot_does_not_undo_a_stop(self) -> None:
        self.on("dnf1", "touch -d '1 minute ago' /tmp/.salt-minion-upgrade-was-active")
        self.cause({"dnf1": "agent-stopped"})
        self.assertEqual(self.cli(1, "scan").hosts["dnf1"]["findings"][0]["summary"], "salt-minion is stopped.")
        self.on("dnf1", "systemctl start salt-minion")

    def test_5_suse_s_bundle_has_a_target_of_its_own(self) -> None:
        self.on("zypper1", ": >/etc/zypp/locks")
        self.cause({"zypper1": "venv-minion"})
        bundle = "rpm -q --qf '%{VERSION}-%{RELEASE}' venv-salt-minion"
        before = self.on("zypper1", bundle)
        options = ("upgrade", "--target", "zypper1", "--to", self.major, *GO)
        self.assertEqual(self.cli(0, *options).outcomes, {"zypper1": "current"})
        run = self.cli(0, *options, "--to-family", "suse=latest")
        self.assertEqual(run.outcomes, {"zypper1": "upgraded"})
        self.assertNotEqual(self.on("zypper1", bundle), before)
        self.assertEqual(self.on("zypper1", bundle), run.hosts["zypper1"]["installed"])
