"""Debian 11 with Salt on the system's Python, and Debian 13."""

from fleet import FIX, GO, MASTER_AHEAD, FleetTest

BOTH = ("debian11", "debian13")
CLASSIC = "3005.5+ds-1"
KEPT = "cat /etc/salt/minion_id /etc/salt/minion /etc/salt/minion.d/lab.conf /etc/salt/pki/minion/* | sha256sum"
# Serves the repository to whoever asks for it by any name.
PROXY = """import http.server, sys, urllib.parse
class Handler(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return "/srv/repository" + urllib.parse.urlparse(path).path
http.server.ThreadingHTTPServer((sys.argv[1], 3128), Handler).serve_forever()
"""


class OtherDebians(FleetTest):
    minutes = 4
    up = ("--minions", "0", "--debian", *MASTER_AHEAD)

    def assert_classic(self) -> None:
        self.assertEqual(self.installed("debian11"), {f"ii {CLASSIC}"})
        self.assertEqual(self.answers("master", ["debian11"]), {"debian11": "3005.5"})

    def assert_onedir(self) -> None:
        self.assert_whole(self.old, "debian11")
        self.assertEqual(self.on("debian11", "readlink /proc/$(systemctl show --value -p MainPID salt-minion)/exe"),
                         "/opt/saltstack/salt/bin/python3.11")

    def test_1_an_interrupted_upgrade_is_flagged_and_repaired(self) -> None:
        scan = self.cli(0, "scan")
        self.assertEqual([(scan.hosts[host]["installed"], scan.findings(host)) for host in BOTH], [(CLASSIC, []), (self.old, [])])
        self.assertEqual([scan.hosts[host]["os"].split()[2] for host in BOTH], ["11", "13"])
        self.cause({"debian11": "edited-conffile dpkg-common-preinst", "debian13": "dpkg-common-preinst"})
        scan = self.cli(1, "scan")
        self.assertEqual([scan.findings(host)[0] for host in BOTH], ["dpkg-interrupted"] * 2)
        self.cli(0, "repair", *FIX)
        self.assert_classic()
        self.assert_whole(self.old, "debian13")

    def test_2_classic_packages_move_to_a_onedir_and_back(self) -> None:
        kept = self.on("debian11", KEPT)
        move = ("--target", "debian11", "--to", self.old)
        self.assertIn("onedir", self.cli(0, "plan", *move).checks("debian11", "warn"))
        self.cli(0, "upgrade", *move, *GO)
        self.assert_onedir()
        self.assertEqual(self.on("debian11", KEPT), kept)
        self.cli(0, "rollback", *GO)
        self.assert_classic()

    def test_3_a_move_that_was_killed_half_way_is_finished(self) -> None:
        kept = self.on("debian11", KEPT)
        self.cause({"debian11": "dpkg-minion-preinst"})
        self.cli(0, "repair", "--target", "debian11", *FIX)
        self.assert_onedir()
        self.assertEqual(self.on("debian11", KEPT), kept)

    def test_4_a_job_has_the_proxy_that_preflight_had(self) -> None:
        address = self.on("debian13", "getent hosts debian13").split()[0]
        self.write("debian13", "/root/proxy.py", PROXY)
        self.on("debian13", f"systemd-run -q python3 /root/proxy.py {address}")
        self.write("debian13", "/etc/environment", f'http_proxy="http://{address}:3128"\n')
        self.write("debian13", "/etc/apt/sources.list.d/salt.list", "deb [trusted=yes] http://salt.invalid/ ./\n")
        self.cli(0, "upgrade", "--target", "debian13", "--refresh", *GO)
        self.assert_whole(self.new, "debian13")

    def test_5_failed_logins_do_not_lock_the_operator_out(self) -> None:
        address = self.on("debian13", "getent hosts debian13").split()[0]
        stranger = self.folder / "stranger.txt"
        stranger.write_text(f"ops@{address}:2222\n")
        for _ in range(6):
            (host,) = self.start("scan", "-i", str(stranger), inventory=False, state="stranger").ends_with(1).hosts.values()
            self.assertEqual(host["findings"][0]["id"], "auth-failed")
        self.assertRegex(log := self.on("debian13", "journalctl -u ssh"), "authenticating user ops")
        self.assertNotRegex(log, "drop connection|activating .* penalty")

    def test_6_sudo_s_requiretty_is_named(self) -> None:
        self.on("debian11", "cp -r /root/.ssh /home/ops && chown -R ops: /home/ops")
        self.write("debian11", "/etc/sudoers.d/ops", "Defaults requiretty\nops ALL=(ALL) NOPASSWD: ALL\n")
        ops = self.folder / "ops.txt"
        ops.write_text("ops@debian11\n")
        scan = self.start("scan", "-i", str(ops), inventory=False, state="ops").ends_with(1)
        self.assertIn('"Defaults:ops !requiretty"', scan.hosts["debian11"]["findings"][0]["summary"])
        self.on("debian11", "echo 'Defaults:ops !requiretty' >>/etc/sudoers.d/ops")
        self.start("scan", "-i", str(ops), inventory=False, state="ops").ends_with(0)
