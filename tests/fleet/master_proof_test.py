"""A master is proven by what it serves."""

import shutil
import subprocess

from fleet import FIX, GO, LAB, Command, FleetTest, wait_until

SECRET = "correct-horse-battery"
KEYS = "/etc/salt/gpgkeys"
QUICK = ("--answer-timeout", "20", *GO)


class MasterTest(FleetTest):
    up = ("--minions", "1")

    def assert_minion_waits(self, run: Command, words: str) -> None:
        self.assertEqual(run.outcomes, {"master": "failed", "minion1": "skipped"})
        self.assertIn(words, run.hosts["master"]["reason"])
        self.assertEqual(self.installs("minion1"), [])

    def restart_master(self, meanwhile: str, version: str) -> None:
        self.on("master", f"set -e; systemctl stop salt-master; {meanwhile}; systemctl start salt-master")
        wait_until(lambda: len(self.answers("master", ("master", "minion1"))) == 2, "the minions")
        self.assert_whole(version, "master")

    def take_back(self) -> None:
        self.cli(0, "rollback", *GO)
        self.assert_whole(self.old, "master", "minion1")


class WhatItServes(MasterTest):
    minutes = 5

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
        run = self.cli(1, "upgrade", *QUICK)
        self.assertIn("BEGIN PGP", self.served())
        self.assert_minion_waits(run, f"can no longer read: {KEYS}.")
        self.assertIn(KEYS, self.cli(0, "scan").hosts["master"]["findings"][0]["evidence"])
        self.assert_minion_waits(self.cli(1, "retry", "--yes"), KEYS)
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

    def test_3_repaired_it_passes_although_some_values_always_change(self) -> None:
        self.cli(0, "repair", "--choose", "restore-owner", "--target", "master", *FIX)
        run = self.cli(0, "retry", "--yes", "--answer-timeout", "2m", "--leave-out", "minion1")
        self.assertEqual(run.outcomes["master"], "current")
        self.assertEqual(self.served(), SECRET)
        self.assertEqual(self.on("master", "ls /var/lib/saltlift/baselines"), "")
        self.take_back()

    def test_4_a_value_that_differs_fails_the_master_until_that_is_accepted(self) -> None:
        self.after_apt("master", "sed -i 's/^owner:.*/owner: nobody/' /srv/pillar/site.sls")
        self.assert_minion_waits(self.cli(1, "upgrade", *QUICK), "differs from before the install, under: owner.")
        run = self.cli(0, "retry", "--yes", "--accept-master-changes", "--answer-timeout", "2m")
        self.assertEqual(run.outcomes, {"master": "current", "minion1": "upgraded"})


class ItsKeysAndItsProcess(MasterTest):
    minutes = 5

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
        self.after_apt("master", "mv /etc/salt/master.d/pki.conf /root")
        self.assert_minion_waits(self.cli(1, "upgrade", "--no-revert", *QUICK), "no longer accepts the keys that it had for: master, minion1.")
        self.on("master", "mv /root/pki.conf /etc/salt/master.d")
        self.take_back()

    def test_2_a_clock_that_stepped_back_still_gets_a_new_process(self) -> None:
        dated = "touch -d '1 day ago' /var/lib/dpkg/info/salt-*.list"
        before = [self.started("master", unit) for unit in ("salt-master", "salt-minion")]
        self.after_apt("master", dated)
        self.cli(0, "upgrade", "--target", "master", *GO)
        for unit, process in zip(("salt-master", "salt-minion"), before, strict=True):
            self.assertNotEqual(self.started("master", unit), process)

        self.cause({"minion1": "old-code"})
        self.on("minion1", dated)
        # That code has lost its Python's library, so it also runs no job.
        scan = self.cli(1, "scan")
        self.assertEqual(scan.findings("minion1"), ["agent-silent", "agent-stale"])
        self.assertIn("replaced on disk", scan.hosts["minion1"]["findings"][1]["evidence"])
        self.on("master", "touch -d tomorrow /var/lib/dpkg/info/salt-*.list")
        self.assertEqual(self.cli(0, "scan", "--target", "master").findings("master"), [])

    def test_3_a_master_that_cannot_be_asked_makes_no_minion_healthy(self) -> None:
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
