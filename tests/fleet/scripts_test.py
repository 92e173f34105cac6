"""What Salt's own maintainer scripts do to users and owners."""

from fleet import FIX, GO, FleetTest, wait_until

MASTERS = "/etc/salt/pki/master /var/cache/salt/master /var/log/salt/master"
MINIONS = "/etc/salt/pki/minion /opt/saltstack/salt"


class MaintainerScripts(FleetTest):
    minutes = 3
    up = ("--minions", "3")

    def owners(self, host: str, trees: str) -> set[str]:
        return set(self.on(host, f"find {trees} ! -name .root_key -printf '%u\\n' | sort -u").split())

    def test_1_the_home_of_salt_moves_while_the_master_runs_as_that_user(self) -> None:
        self.cause({"master": "hardened"})
        self.on("master", "systemd-run -q --unit idler --uid salt sleep infinity")
        held = self.cli(1, "plan")
        self.assertEqual(held.checks("master", "block"), ["account"])
        self.assertIn("sleep", held.hosts["master"]["reason"])
        failed = self.cli(1, "upgrade", "--target", "master", "--override", "to see it fail", "--no-revert", *GO)
        self.assertIn("usermod: user salt is currently used", failed.hosts["master"]["reason"])

        self.on("master", "systemctl stop idler")
        self.cli(0, "repair", "--target", "master", *FIX)
        self.assertEqual(self.on("master", "getent passwd salt | cut -d: -f6"), "/var/lib/salt/home")
        self.assert_whole(self.new, "master")
        self.assert_nothing_left("master")

    def test_2_a_master_s_own_user_keeps_its_files(self) -> None:
        self.cause({"master": "own-master-user"})
        self.on("master", f"chown -R salt: {MASTERS}")
        self.assertIn("files-unreadable", self.start("scan", "--target", "master").ended().findings("master"))
        self.cli(0, "repair", "--target", "master", "--choose", "restore-owner", *FIX)
        self.assertEqual(self.owners("master", MASTERS), {"saltadm"})

        wait_until(lambda: len(self.answers("master", ["minion1", "minion2", "minion3"])) == 3, "the minions")
        self.assertIn("owners", self.cli(0, "plan", "--target", "master", "--to", self.major).checks("master", "warn"))
        self.cli(0, "upgrade", "--target", "master", "--to", self.major, "--rehearse", "none", *GO)
        self.assertEqual(self.owners("master", MASTERS), {"saltadm"})
        self.assert_whole(self.major, "master")

    def test_3_a_database_s_user_does_not_get_root_s_python(self) -> None:
        self.cause({"minion1": "nested-user", "minion2": "nested-user"})
        target = ("--target", "minion1", "--to", self.new)
        held = self.cli(1, "plan", *target)
        self.assertEqual(held.checks("minion1", "block"), ["owners"])
        self.assertIn("/etc/salt/minion.d/database.conf:2", held.hosts["minion1"]["reason"])
        self.cli(0, "upgrade", *target, "--override", "appdb is trusted", *GO)
        self.assertNotIn("appdb", self.owners("minion1", MINIONS))

        self.on("minion2", f"DEBIAN_FRONTEND=noninteractive apt-get install -y salt-minion={self.new} salt-common={self.new}")
        self.assertIn("appdb", self.owners("minion2", MINIONS))
        self.assertIn("wrong-owner", self.start("scan", "--target", "minion2").ended().findings("minion2"))
        self.cli(0, "repair", "--target", "minion2", "--choose", "restore-owner", *FIX)
        self.assertEqual(self.owners("minion2", MINIONS), {"root"})
        self.assert_whole(self.new, "minion1", "minion2")

    def test_4_salt_s_own_kill_mode_is_advised_against_where_it_has_killed_dpkg(self) -> None:
        self.cause({"minion3": "killed-by-restart"})
        scan = self.cli(1, "scan")
        self.assertIn("unsafe-kill-mode", scan.findings("minion3"))
        self.assertNotIn("unsafe-kill-mode", scan.findings("minion1"))
        self.assertEqual([offer["choice"] for offer in scan.hosts["minion1"]["offers"]], ["add-kill-mode"])
        self.cli(0, "repair", "--target", "minion3", "--choose", "add-kill-mode", *FIX)
        self.assertEqual(self.on("minion3", "systemctl show -p KillMode salt-minion"), "KillMode=process")
        self.assert_whole(self.new, "minion3")
