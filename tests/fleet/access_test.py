"""From a master's address to an upgrade, through a bastion and with a sudo password in a real Secret Service."""

import contextlib
import os
import re
import subprocess
from pathlib import Path
from unittest import mock

from fleet import GO, MASTER_AHEAD, FleetTest, wait_until

ALL = ("master", "minion1", "minion2")


class BehindABastion(FleetTest):
    minutes = 1
    up = ("--minions", "2", "--bastion", *MASTER_AHEAD)

    def start_keychain(self) -> None:
        home = self.folder / "home"
        home.mkdir(mode=0o700)
        bus = subprocess.Popen(["dbus-daemon", "--session", "--nofork", "--print-address", f"--address=unix:dir={home}"],
                               stdout=subprocess.PIPE, text=True)
        self.addCleanup(bus.communicate)
        self.addCleanup(bus.terminate)
        assert bus.stdout
        self.enterContext(mock.patch.dict(os.environ, HOME=str(home), XDG_RUNTIME_DIR=str(home), XDG_DATA_HOME=str(home),
                                          XDG_CURRENT_DESKTOP="GNOME", DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip()))
        keyring = subprocess.Popen(["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"],
                                   stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(keyring.wait)
        self.addCleanup(keyring.terminate)
        assert keyring.stdin
        keyring.stdin.write(b"for the test")
        keyring.stdin.close()
        owner = ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                 "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"]
        wait_until(lambda: b"true" in subprocess.check_output(owner), "the Secret Service")

    def logins(self) -> int:
        return int(self.on("bastion", "journalctl --sync; journalctl -q | grep -c 'Accepted publickey' || true"))

    def test_1_discovery_then_an_upgrade_with_a_remembered_password(self) -> None:
        self.start_keychain()
        password = (self.access / "sudo_password").read_text().strip()
        roster = self.folder / "found"
        found = self.start("hosts", "--from-master", "master", "-o", str(roster), inventory=False).ends_with(0)
        self.assertEqual(tuple(found.hosts), ALL)
        # As the operator would, say who logs in where that is not root.
        roster.write_text(re.sub(r"(minion1\W*:\n)", r"\1  user: ops\n", roster.read_text()))
        use = ("-i", str(roster), "--route", "ssh")

        self.assertEqual(self.cli(1, "scan", *use).findings("minion1"), ["no-privilege"])
        self.start("scan", *use, "--sudo-password-fd", "0", "--remember", secret=password).ends_with(0)

        before = self.logins()
        self.lab("gate", "minion1", "common-preinst", "close")
        run = self.start("upgrade", *use, "--target", "minion1", *GO)
        self.lab("gate", "minion1", "common-preinst", "wait")
        # The lab's hosts are containers, so this machine's process list holds theirs too.
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                self.assertNotIn(password.encode(), (process / "cmdline").read_bytes() + (process / "environ").read_bytes())
        self.lab("gate", "minion1", "common-preinst", "open")
        self.assertEqual(run.ends_with(0).outcomes, {"minion1": "upgraded"})
        self.assertEqual(self.logins() - before, 1)
        self.assert_whole(self.new, "minion1")

        for form in ("html", "csv", "json", "md"):
            self.cli(0, "report", "-o", str(self.folder / f"report.{form}"))
        for file in filter(Path.is_file, self.folder.rglob("*")):
            self.assertNotIn(password.encode(), file.read_bytes(), file)
        self.assertNotIn(password, self.on("minion1", "journalctl -q; find /var/lib/saltlift /var/log /tmp /home -type f"
                                           " ! -name '*.gz' -exec cat {} + | tr -cd '[:print:]'"))
        self.cli(0, "forget")
        self.assertEqual(self.cli(1, "scan", *use).findings("minion1"), ["no-privilege"])

    def test_2_a_changed_key_is_refused_before_any_login(self) -> None:
        self.cause({"minion1": "host-key-changed", "minion2": "host-key-unknown"})
        attempts = "journalctl --sync; journalctl -q | grep -cE 'Accepted|Failed|sudo' || true"
        before = self.on("minion1", attempts)
        scan = self.start("scan", "--sudo-password-fd", "0", secret="not to be sent").ends_with(1)
        self.assertEqual((scan.findings("minion1"), scan.findings("minion2")), (["host-key-changed"], ["host-key-unknown"]))
        self.assertEqual(self.on("minion1", attempts), before)

    def test_3_a_new_key_is_shown_at_the_terminal_and_trusted_only_on_yes(self) -> None:
        fingerprint = self.on("minion2", "ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub").split()[1]
        for answer, code in ((b"n\n", 1), (b"y\n", 0)):
            keyboard, terminal = os.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            os.write(keyboard, answer)
            scan = self.start("scan", "--target", "minion2", under=["sh", "-c", 'exec "$@" <"$0"', os.ttyname(terminal)])
            self.assertIn(fingerprint, scan.ends_with(code).said)
        self.cli(0, "scan", "--target", "minion2")
