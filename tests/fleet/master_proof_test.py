"""A master is proven by what it serves."""

import shutil
import subprocess

from fleet import FIX, GO, LAB, Command, FleetTest, on_each, wait_until

SECRET = "correct-horse-battery"
KEYS = "/etc/salt/gpgkeys"
ROOTS = "/opt/saltstack/salt/lib/python3.11/site-packages/salt/fileserver/roots.py"
QUICK = ("--answer-timeout", "20", *GO)
# As if the clock had stepped back.
DATED = "touch -d '1 day ago' /var/lib/dpkg/info/salt-*.list"
DAEMONS = ("salt-master", "salt-minion")
# For a master whose minions are connected.
AT_ONCE = ("--answer-timeout", "1", *GO)


class MasterTest(FleetTest):
    up = ("--minions", "1")

    def assert_minion_waits(self, run: Command, words: str) -> None:
        self.assertEqual(run.outcomes, {"master": "failed", "minion1": "skipped"})
        self.assertIn(words, run.hosts["master"]["reason"])
        self.assertEqual(self.installs("minion1"), [])

    def restart_master(self, meanwhile: str, version: str) -> None:
        self.on("master", f"set -e; systemctl stop salt-master; {meanwhile}; systemctl start salt-master")
        on_each(("master", "minion1"), self.restart_agent)
        wait_until(lambda: len(self.answers("master", ("master", "minion1"))) == 2, "the minions")
        self.assert_whole(version, "master")


class WhatItServes(MasterTest):
    minutes = 3

    def served(self) -> str:
        return self.on("minion1", "salt-call --no-return-event --out=newline_values_only pillar.get db:password")

    def bring_gpg(self) -> None:
        programs = [str(shutil.which(name)) for name in ("gpg", "gpg-agent", "gpgconf", "gpg-connect-agent")]
        libraries = [word for word in subprocess.check_output(["ldd", *programs], text=True).split() if word.startswith("/lib/")]
        archive = subprocess.run(["tar", "-chC", "/", *{f"usr{path}" for path in libraries}, *(path[1:] for path in programs)],
                                 check=True, stdout=subprocess.PIPE).stdout
        subprocess.run([LAB, "--fleet", self.fleet(), "ssh", "master", "tar -xC / --skip-old-files"], input=archive, check=True)

    def test_1_pillar_that_the_master_can_no_longer_decrypt(self) -> None:
        self.bring_gpg()
        self.on("master", "mkdir /opt/config; mv /srv/salt/top.sls /opt/config; ln -s /opt/config/top.sls /srv/salt")
        gpg = f"gpg -q --homedir {KEYS} --batch"
        self.write("master", "/srv/pillar/top.sls", "base:\n  '*': [site, secret, changing]\n")
        self.write("master", "/srv/pillar/changing.sls", "db:\n  nonce: {{ salt['random.get_str'](20, punctuation=False) }}\n"
                   "rendered: {{ None | strftime('%s') }}\n")
        self.restart_master(
            f"install -d -m 700 {KEYS}; {gpg} --passphrase '' --quick-generate-key lab@example.org future-default default never;"
            f" {{ printf '#!yaml|gpg\\ndb:\\n  password: |\\n'; printf {SECRET} | {gpg} --trust-model always -aer lab@example.org |"
            f" sed 's/^/    /'; }} >/srv/pillar/secret.sls; gpgconf --homedir {KEYS} --kill gpg-agent;"
            " echo 'user: salt' >/etc/salt/master.d/user.conf; touch /var/log/salt/master;"
            f" chown -R salt: {KEYS} /etc/salt/pki/master /var/cache/salt/master /var/log/salt/master /run/salt/master", self.old)
        self.assertEqual(self.served(), SECRET)

        # What the install itself gives away is taken back, so this happens at the restart.
        self.write("master", "/etc/systemd/system/salt-master.service.d/keys.conf",
                   f"[Service]\nExecStartPre=-+/bin/sh -c 'rm /root/now && chown -R root: {KEYS}'\n")
        self.on("master", "systemctl daemon-reload")
        self.after_apt("master", "touch /root/now")
        self.cause({"master": "orchestration-running"})
        held = self.cli(1, "upgrade", *GO)
        self.assertEqual((set(held.outcomes.values()), self.installs("master")), ({"skipped"}, []))
        self.assertIn("state.orchestrate", held.hosts["master"]["reason"])
        self.assertIn("master is held back", held.hosts["minion1"]["reason"])

        run = self.cli(1, "upgrade", "--override", "it only waits", *QUICK)
        self.lab("gate", "master", "orchestration", "open")
        (override,) = [decision for decision in run.document["decisions"] if decision["id"] == "overridden"]
        self.assertIn("it only waits", override["text"])
        self.assertIn("BEGIN PGP", self.served())
        self.assert_minion_waits(run, f"can no longer read: {KEYS}.")
        self.assertIn(KEYS, self.cli(0, "scan").hosts["master"]["findings"][0]["evidence"])
        self.assert_minion_waits(self.cli(1, "retry", *AT_ONCE), KEYS)
        self.assertIn("unproven", self.cli(1, "plan", "--target", "minion1").hosts["minion1"]["reason"])

    def test_2_no_value_and_no_digest_leaves_the_master(self) -> None:
        self.assertEqual(self.on("master", "stat -c %a /var/lib/saltlift/baselines/*"), "600")
        digests = self.on("master", "grep -ohE '[0-9a-f]{32,}' /var/lib/saltlift/baselines/*").split()
        machine = self.on("master", "cat /etc/machine-id")
        self.assertGreater(len(digests), 10)
        here = b"".join(file.read_bytes() for file in self.folder.rglob("*") if file.is_file())
        machines = {machine, self.on("minion1", "cat /etc/machine-id")}
        self.assertEqual([text for text in {SECRET, *digests} - machines if text.encode() in here], [])
        self.assertEqual(self.on("master", f"grep -rl {SECRET} /var/lib/saltlift /var/cache/salt/master/jobs /var/log /tmp || true"), "")

    def test_3_a_file_that_it_no_longer_lists(self) -> None:
        self.cli(0, "repair", "--choose", "restore-owner", "--target", "master", *FIX)
        self.on("master", "mv /srv/salt/motd.sls /root")
        self.assert_minion_waits(self.cli(1, "retry", *AT_ONCE), "file server's listing")

    def test_4_a_top_file_that_it_lists_and_no_longer_serves(self) -> None:
        """saltstack/salt 66133"""
        self.restart_master(f"mv /root/motd.sls /srv/salt; sed -i.good 's/realpath=not __opts__..fileserver_followsymlinks../realpath=True/' {ROOTS}", self.new)
        self.assert_minion_waits(self.cli(1, "retry", *AT_ONCE), "no longer serves them: base:top.sls")

    def test_5_repaired_it_passes_although_some_values_always_change(self) -> None:
        self.restart_master(f"mv {ROOTS}.good {ROOTS}", self.new)
        run = self.cli(0, "retry", "--yes", "--answer-timeout", "2m", "--leave-out", "minion1")
        self.assertEqual(run.outcomes["master"], "current")
        self.assertEqual(self.served(), SECRET)
        self.assertEqual(self.on("master", "ls /var/lib/saltlift/baselines"), "")


class ItsKeysAndItsProcess(MasterTest):
    minutes = 3

    def test_1_keys_in_a_distribution_s_folder(self) -> None:
        self.write("master", "/root/as-a-distribution", """
import pathlib, salt.config
path = pathlib.Path(salt.config.__file__)
path.write_text(path.read_text().replace('salt.syspaths.LIB_STATE_DIR, "pki", "master"', '"/var/lib/salt/pki/master"'))
""")
        self.restart_master("/opt/saltstack/salt/bin/python3 /root/as-a-distribution; mkdir -p /var/lib/salt/pki;"
                            " mv /etc/salt/pki/master /var/lib/salt/pki", self.old)
        self.assertEqual(self.cli(0, "scan").findings("minion1"), [])
        plan = self.cli(1, "plan")
        self.assertEqual(plan.checks("master", "block"), ["keys"])
        self.assertIn("pki_dir: /var/lib/salt/pki/master", plan.hosts["master"]["reason"])

        # With that setting it would be safe, but this release loses it.
        self.write("master", "/etc/salt/master.d/pki.conf", "pki_dir: /var/lib/salt/pki/master\n")
        self.after_apt("master", f"mv /etc/salt/master.d/pki.conf /root; {DATED}")
        before = [self.started("master", unit) for unit in DAEMONS]
        self.assert_minion_waits(self.cli(1, "upgrade", "--no-revert", *QUICK), "no longer accepts the keys that it had for: master, minion1.")
        for unit, process in zip(DAEMONS, before, strict=True):
            self.assertNotEqual(self.started("master", unit), process)

    def test_2_a_value_that_differs_fails_the_master_until_that_is_accepted(self) -> None:
        self.restart_master("install -m 644 /root/pki.conf /etc/salt/master.d; sed -i 's/^owner:.*/owner: nobody/' /srv/pillar/site.sls", self.new)
        self.assert_minion_waits(self.cli(1, "retry", *AT_ONCE), "differs from before the install, under: owner.")
        run = self.cli(0, "retry", "--yes", "--accept-master-changes", "--answer-timeout", "2m", "--leave-out", "minion1")
        self.assertEqual(run.outcomes["master"], "current")

    def test_3_old_code_is_known_whatever_the_clock_says(self) -> None:
        self.cause({"minion1": "old-code"})
        self.on("minion1", DATED)
        # That code has lost its Python's library, so it also runs no job.
        scan = self.cli(1, "scan")
        self.assertEqual(scan.findings("minion1"), ["agent-silent", "agent-stale"])
        self.assertIn("replaced on disk", scan.hosts["minion1"]["findings"][1]["evidence"])
        self.on("master", "touch -d tomorrow /var/lib/dpkg/info/salt-*.list")
        self.assertEqual(self.cli(0, "scan", "--target", "master").findings("master"), [])

    def test_4_a_master_that_cannot_be_asked_makes_no_minion_healthy(self) -> None:
        self.cli(0, "repair", *FIX)
        self.replace_salt("echo 'Salt request timed out.'; exit 1")
        scan = self.cli(1, "scan")
        self.assertEqual(scan.findings("minion1"), ["agent-not-asked"])
        self.assertIn("timed out", scan.hosts["minion1"]["findings"][0]["summary"])
        self.assertIn("not-asked", self.cli(0, "plan").checks("minion1", "warn"))
        self.assertEqual(self.cli(1, "upgrade", "--answer-timeout", "3", *GO).outcomes, {"master": "unknown", "minion1": "skipped"})
        self.on("master", "rm /usr/bin/salt; dpkg-divert --rename --remove /usr/bin/salt")

        alone = self.folder / "alone"
        alone.write_text("minion1\n")
        self.assertEqual(self.cli(0, "scan", "-i", str(alone)).findings("minion1"), ["agent-not-asked"])
        self.assertIn("fault", self.cli(1, "check", "-i", str(alone)).hosts["minion1"]["objections"])
