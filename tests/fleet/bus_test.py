"""A fleet whose minions have no SSH, from the master's address alone."""

from pathlib import Path

from fleet import FIX, GO, MASTER_AHEAD, Command, FleetTest, wait_until

MINIONS = ("minion1", "minion2", "minion3", "leaf1", "dnf1", "zypper1")
SAME = ("installed", "candidate", "roles", "masters", "os", "findings", "steps", "offers", "behind")


class ThroughTheMaster(FleetTest):
    minutes = 11
    up = ("--minions", "3", "--syndic", "--rpm", *MASTER_AHEAD)

    def bus(self, *words: str) -> Command:
        return self.start(*words, "-i", str(self.folder / "discovered"), inventory=False)

    def assert_running(self, version: str, *hosts: str) -> None:
        self.assertEqual(self.answers("master", hosts), dict.fromkeys(hosts, version))

    def carry_in(self, name: str, *versions: str) -> Path:
        folder = self.folder / name
        folder.mkdir()
        for host in ("master", "dnf1"):
            for version in versions:
                self.fetch(host, f"/srv/repository.gone -name 'salt*{version}*'", folder)
        return folder

    def test_1_discovery_and_a_scan_equal_to_the_one_over_ssh(self) -> None:
        over_ssh = self.cli(0, "scan").hosts
        self.cause(dict.fromkeys(MINIONS, "sshd-down"))
        master = f"root@{over_ssh['master']['address']}:2222"
        self.start("hosts", "--from-master", master, "-o", str(self.folder / "discovered"), inventory=False).ends_with(0)
        for scan in (self.bus("scan"), self.start("scan", "--route", "master", state="fresh")):
            hosts = scan.ends_with(0).hosts
            self.assertEqual({name for name, host in hosts.items() if host["route"] == "master"}, set(MINIONS))
            for name, host in hosts.items():
                self.assertEqual([host.get(key) for key in SAME], [over_ssh[name].get(key) for key in SAME], name)

    def test_2_each_minion_that_cannot_be_worked_on_is_named_for_what_it_is(self) -> None:
        self.write("minion1", "/etc/salt/minion.d/odd.conf", "disable_modules: [cmd, cmdmod]\n")
        self.write("minion2", "/etc/salt/minion.d/odd.conf", "grains: {kernel: Windows, os: Windows}\n")
        self.write("leaf1", "/etc/salt/minion.d/odd.conf", "user: salt\n")
        self.on("leaf1", "chown -R salt: /etc/salt/pki /var/cache/salt /var/log/salt /run/salt")
        odd = ("minion1", "minion2", "leaf1")
        self.cause(dict.fromkeys((*odd, "minion3"), "agent-stopped"))
        for host in odd:
            self.on(host, "systemctl start salt-minion")
        self.assert_running(self.old, *odd)
        scan = self.bus("scan").ends_with(1)
        self.assertEqual([scan.findings(host) for host in (*odd, "minion3")],
                         [["cmd-disabled"], ["not-upgraded"], ["minion-not-root"], ["minion-silent"]])
        self.assertEqual(scan.hosts["minion2"]["installed"], self.old)
        self.on("minion3", scan.hosts["minion3"]["findings"][0]["advice"].split(": ", 1)[1])
        self.cause(dict.fromkeys(odd, "agent-stopped"))
        for host in odd:
            self.on(host, "rm /etc/salt/minion.d/odd.conf; chown -R root: /etc/salt/pki /var/cache/salt /run/salt; systemctl start salt-minion")
        self.assert_running(self.old, *odd, "minion3")

    def test_3_a_dead_agent_is_repaired_over_ssh_beside_the_rest(self) -> None:
        self.on("minion1", "systemctl start ssh")
        self.cause({"minion1": "agent-stopped", "minion2": "unit-changed"})
        run = self.bus("repair", "--target", "minion[12]", *FIX).ends_with(0)
        self.assertEqual({name: (host["outcome"], host["route"]) for name, host in run.hosts.items()},
                         {"minion1": ("repaired", "ssh"), "minion2": ("repaired", "master")})
        self.assert_running(self.old, "minion1", "minion2")
        self.cause({"minion1": "sshd-down"})

    def test_4_a_rehearsal_with_the_job_cache_off(self) -> None:
        self.write("master", "/etc/salt/master.d/cache.conf", "job_cache: false\n")
        self.on("master", "systemctl restart salt-master")
        wait_until(lambda: len(self.answers("master", ["minion1", "leaf1", "dnf1"])) == 3, "the minions")
        run = self.bus("rehearse", "--target", "L@minion1,leaf1", "--rehearse", "all").ends_with(0)
        self.assertEqual([host["rehearsal"]["verdict"] for host in run.hosts.values()], ["sound"] * 2)

    def test_5_an_upgrade_in_waves_is_killed_and_resumed(self) -> None:
        hosts = ("minion1", "minion2")
        self.lab("gate", "minion1", "common-postinst", "close")
        run = self.bus("upgrade", "--target", "minion[12]", "--canary", "minion1", "--lease", "20", *GO)
        self.lab("gate", "minion1", "common-postinst", "wait")
        wait_until(lambda: "Unpacking salt-common" in self.cli(0, "log", "minion1").hosts["minion1"]["log"], "the log")
        run.kill()
        self.lab("gate", "minion1", "common-postinst", "open")
        run = self.start("resume", "--yes", inventory=False).ends_with(0)
        self.assertEqual(run.outcomes, dict.fromkeys(hosts, "upgraded"))
        self.assertNotIn("Not responding", run.said)
        self.assert_running(self.new, *hosts)
        self.assertEqual(self.installs("minion1"), [self.new])
        for host in hosts:
            self.assertNotIn("failed to return", self.on(host, "journalctl -qu salt-minion").rpartition("Stopping ")[2], "A job held up the minion's stop")

    def test_6_a_roll_back(self) -> None:
        self.bus("rollback", "--target", "minion1", *GO).ends_with(0)
        self.assert_running(self.old, "minion1")

    def test_7_with_no_package_source_on_each_route(self) -> None:
        hosts = ("minion1", "leaf1", "dnf1", "zypper1")
        self.cause(dict.fromkeys(("master", *hosts), "repository-gone"))
        for host in hosts:
            self.on(host, "rm -rf /etc/apt/sources.list.d/* /etc/yum.repos.d/* /etc/zypp/repos.d/* /var/lib/apt/lists/*_*"
                          " /var/cache/apt/archives/*.deb /var/lib/saltlift/archives")
        folder = self.carry_in("packages", self.old, self.new)
        common = next(folder.glob(f"salt-common*{self.new}*"))
        whole = common.read_bytes()
        common.write_bytes(whole[:-5000])
        self.assertIn(common.name, self.bus("upgrade", "--packages", str(folder), *GO).ends_with(2).said)
        common.write_bytes(whole)

        self.on("minion1", "systemctl start ssh")
        self.cli(0, "upgrade", "--target", "minion1", "--packages", str(folder), *GO)
        self.bus("upgrade", "--target", "L@" + ",".join(hosts[1:]), "--packages", str(folder), "--waves", "100%", *GO).ends_with(0)
        self.assert_running(self.new, *hosts)
        for host in ("master", "syndic", *hosts):
            self.outlast_guard(host)
            self.assertEqual(self.on(host, f"find /srv /var/lib/saltlift -name saltlift-packages -o -size +1M -path '*saltlift*' -name '*{self.new}*'"), "", host)

    def test_8_a_retired_repository_is_replaced_or_else_left_as_it_was(self) -> None:
        hosts = ("minion2", "dnf1", "zypper1")
        for host in hosts[1:]:
            self.on(host, "mv /srv/repository.gone /srv/repository")
        self.cause(dict.fromkeys(hosts, "retired-repository"))
        fingerprint = self.on("minion2", "cat /srv/mirror.fingerprint")
        scan = self.bus("scan").ends_with(0)
        for host in hosts:
            self.assertEqual((scan.findings(host), scan.hosts[host]["offers"][0]["choice"]), (["repo-broken"], "move-source"), host)

        def move(mirror: str, key: str, *hosts: str) -> Command:
            return self.bus("repair", "--target", "L@" + ",".join(hosts), "--choose", "move-source", "--mirror", f"file:{mirror}",
                            "--mirror-suite", "./", "--mirror-key", "file:///srv/mirror.key", "--mirror-fingerprint", key, *FIX)

        sources = "find /etc/apt /etc/yum.repos.d /etc/zypp/repos.d /etc/pki -type f -exec sha256sum {} + 2>/dev/null | sort; rpm -qa 'gpg*' 2>&1; true"
        for host in hosts:
            before = self.on(host, sources)
            for mirror, key, words in (("/srv/nowhere", fingerprint, "put back"), ("/srv/mirror", "A" * 40, "A" * 40)):
                self.assertIn(words, move(mirror, key, host).ends_with(1).hosts[host]["reason"])
                self.assertEqual(self.on(host, sources), before)
        run = move("/srv/mirror", fingerprint, *hosts).ends_with(0)
        self.assertEqual(set(run.outcomes.values()), {"repaired"})
        self.assertIn("- deb http://127.0.0.1:9/repo.saltproject.io", "\n".join(run.hosts["minion2"]["steps"]))
        self.assertEqual(self.on("minion2", "cut -c-6 /etc/apt/sources.list.d/salt.list"), "# deb")
        for host, line in zip(hosts, ("apt-cache madison salt-minion", "dnf -qC repoquery salt-minion", "zypper -q se -s salt-minion"), strict=True):
            self.assertIn(self.old, self.on(host, line), host)
