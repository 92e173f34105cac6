"""Nothing temporary stays, and no state is a dead end."""

from fleet import FIX, GO, MASTER_AHEAD, FleetTest, wait_until

# As apt locks, and in a unit of its own so that it outlives the hook that starts it.
TAKE_THE_LOCK = """import fcntl, time
lock = open("/var/lib/dpkg/lock-frontend", "w")
fcntl.lockf(lock, fcntl.LOCK_EX)
open("/run/locked", "w")
time.sleep(3600)
"""


class TemporarySettings(FleetTest):
    minutes = 3
    up = ("--minions", "3", *MASTER_AHEAD)

    def test_1_a_hold_that_cannot_be_put_back_is_flagged_and_tried_again(self) -> None:
        self.cause({"minion1": "held"})
        self.write("minion1", "/root/lock.py", TAKE_THE_LOCK)
        self.write("minion1", "/usr/local/bin/apt-mark", '#!/bin/sh\n[ "$1" = hold ] && [ ! -e /run/locked ] &&'
                   ' systemd-run -q --unit locker python3 /root/lock.py && until [ -e /run/locked ]; do sleep 0.1; done\n'
                   'exec /usr/bin/apt-mark "$@"\n')
        self.on("minion1", "chmod 755 /usr/local/bin/apt-mark")
        run = self.cli(1, "upgrade", "--target", "minion1", "--change-pins", "--lock-timeout", "2", "--guard-time", "30", *GO)
        self.assertEqual(run.outcomes, {"minion1": "failed"})
        self.assertIn("could not be put back, and the host keeps trying: apt-mark hold", run.hosts["minion1"]["reason"])
        self.assertIn("setting-left-changed", self.cli(0, "scan", "--target", "minion1").findings("minion1"))
        self.assertEqual(self.installed("minion1"), {f"ii {self.new}"})

        self.on("minion1", "systemctl stop locker")
        wait_until(lambda: not self.on("minion1", "ls /var/lib/saltlift/undo"), "the host to put the hold back")
        self.assertEqual(self.installed("minion1"), {f"hi {self.new}"})
        self.wait_for_guards(["minion1"])
        self.assert_nothing_left("minion1")
        self.assertEqual(self.cli(0, "retry", "--yes").outcomes, {"minion1": "current"})

    def test_2_so_it_is_on_a_full_disk_and_a_repair_can_do_it_at_once(self) -> None:
        self.cause({"minion2": "held"})
        self.lab("gate", "minion2", "state", "close")
        # The host frees some space by and by, so each try takes that too.
        self.write("minion2", "/usr/local/bin/apt-mark", '#!/bin/sh\n[ "$1" = hold ] && /usr/local/sbin/lab-gate state\n'
                   '[ -e /var/tmp/rest ] && cat /dev/zero >>/var/tmp/rest 2>/dev/null\nexec /usr/bin/apt-mark "$@"\n')
        self.on("minion2", "chmod 755 /usr/local/bin/apt-mark")
        run = self.start("upgrade", "--target", "minion2", "--change-pins", *GO)
        self.lab("gate", "minion2", "state", "wait")
        self.cause({"minion2": "low-disk"})
        self.on("minion2", "cat /dev/zero >/var/tmp/rest 2>/dev/null; true")
        self.lab("gate", "minion2", "state", "open")
        self.assertEqual(run.ends_with(1).outcomes, {"minion2": "failed"})
        self.assertIn("setting-left-changed", run.findings("minion2"))

        self.on("minion2", "systemctl stop saltlift-undo-job; rm /var/tmp/rest /var/tmp/ballast")
        self.assertEqual(self.installed("minion2"), {f"ii {self.new}"})
        repair = self.cli(0, "repair", "--target", "minion2", "--choose", "restore-setting", *FIX)
        self.assertEqual(repair.outcomes, {"minion2": "repaired"})
        self.assertEqual(self.installed("minion2"), {f"hi {self.new}"})
        self.assert_nothing_left("minion2")

    def test_3_suspended_states_come_back_despite_the_grains_cache(self) -> None:
        self.write("minion3", "/etc/salt/minion.d/cache.conf", "grains_cache: True\ngrains_cache_expiration: 86400\n")
        self.on("minion3", "echo '# A comment, which Salt drops when it writes this file.' >>/etc/salt/grains")
        grains = self.on("minion3", "cat /etc/salt/grains")
        self.restart_agent("minion3")
        self.assert_whole(self.old, "minion3")
        disabled = "salt --out=txt minion3 state.list_disabled"
        self.lab("gate", "minion3", "minion-prerm", "close")
        run = self.start("upgrade", "--target", "minion3", "--suspend-states", *GO)
        self.lab("gate", "minion3", "minion-prerm", "wait")
        wait_until(lambda: "highstate" in self.on("master", disabled), "the minion to suspend its states")
        self.lab("gate", "minion3", "minion-prerm", "open")
        run.ends_with(0)
        self.assertEqual(self.on("master", disabled), "minion3: []")
        self.assertIn("Succeeded: 1", self.on("master", "salt minion3 state.highstate"))
        self.assertNotIn("highstate", self.on("minion3", "cat /etc/salt/grains; salt-call --local state.list_disabled"))
        self.assertEqual(self.on("minion3", "tar -xOf /var/lib/saltlift/jobs/*/etc-salt.tar.gz etc/salt/grains"), grains)


class DeadEnds(FleetTest):
    minutes = 3
    up = ("--minions", "3")

    def test_1_a_release_that_cannot_be_configured_goes_back_as_it_is_and_so_does_the_master(self) -> None:
        self.cause({"minion1": "release-postinst", "minion2": "release-postinst"})
        for words in (("upgrade", "--no-revert", *GO), ("retry", "--yes")):
            run = self.cli(1, *words)
            self.assertEqual((run.outcomes["minion1"], run.outcomes["minion2"]), ("failed", "skipped"))
        self.assertEqual(self.installed("minion1"), {f"ii {self.new}", f"iF {self.new}"})
        self.assertEqual(self.installs("minion2"), [])

        # With no history, going back is a choice of the repair.
        self.on("minion2", f"! DEBIAN_FRONTEND=noninteractive apt-get install -y salt-minion={self.new} salt-common={self.new}")
        self.assertEqual(self.start("repair", "--target", "minion2", *FIX, state="none").ends_with(1).outcomes, {"minion2": "failed"})
        self.start("repair", "--target", "minion2", "--choose", "go-back", *FIX, state="none").ends_with(0)

        self.assertEqual(self.cli(0, "rollback", *GO).outcomes, {"master": "rolled-back", "minion1": "rolled-back"})
        self.assert_whole(self.old, "master", "minion1", "minion2")
        self.assertEqual(self.heading()[0], "backed-out")

    def test_2_one_repair_mends_a_master_and_its_minion(self) -> None:
        self.cause({"master": "dpkg-minion-postinst", "minion3": "dpkg-minion-postinst"})
        run = self.cli(0, "repair", "--target", "L@master,minion3", *FIX)
        self.assertEqual(run.outcomes, {"master": "repaired", "minion3": "repaired"})
        self.assert_whole(self.new, "master", "minion3")
