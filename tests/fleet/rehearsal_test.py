"""Rehearsing the move to a new major version, on an estate that uses what it drops."""

import base64
import subprocess

from fleet import GO, Command, FleetTest, wait_until

SECRET = "marked-secret-7f3a9c"
MINIONS = ("minion1", "minion2", "minion3", "minion4")
OLD_SALT = "/opt/saltstack/salt/lib/python3.11/site-packages/salt"
ESTATE = {
    "/srv/salt/top.sls": "base:\n  '*': [motd]\n  minion1: [db.users, built, called, files, custom]\n  minion2: [noisy]\n"
                         "  minion3: [broken]\n  minion4: [extension]\n",
    "/srv/salt/db/users.sls": "app:\n  mysql_user.present:\n    - password: {{ pillar.secret }}\n",
    "/srv/salt/built.sls": "web:\n  {{ 'super' ~ 'visord' }}.running: []\n",
    "/srv/salt/called.sls": "{{ pillar.secret }}{{ salt['freezer.list']() | length }}:\n  test.nop: []\n",
    "/srv/salt/files.sls": "/etc/frozen:\n  file.managed:\n    - source: salt://frozen.jinja\n    - template: jinja\n",
    "/srv/salt/frozen.jinja": "{{ pillar.secret }} {{ salt.freezer.list() }}\n",
    "/srv/salt/custom.sls": "n{{ salt['ours.value']() }}:\n  test.nop: []\n",
    "/srv/salt/_modules/ours.py": "import salt.transport.ipc\n\n\ndef value():\n    return 1\n",
    "/srv/salt/noisy.sls": "noise:\n  test.nop:\n    - at: {{ salt['cmd.run']('date +%s%N') }}\n"
                           "    - salt: '{{ grains.saltversion }} {{ grains.saltversioninfo }}'\n"
                           "    - secret: {{ salt['pillar.get']('secret') }}\n"
                           "/etc/noisy:\n  file.managed:\n    - source: salt://noisy.jinja\n    - template: jinja\n",
    "/srv/salt/noisy.jinja": "{{ pillar.secret }} by {{ salt['test.version']() }} at {{ None | strftime('%s') }}\n",
    "/srv/salt/broken.sls": "{{ pillar.secret }}: {{ no_such_name }}\n",
    "/srv/salt/extension.sls": "/etc/frozen:\n  file.managed:\n    - contents: n{{ salt['freezer.list']() | length }}\n"
                               "tell:\n  pushover.post_message:\n    - onlyif: /bin/false\n",
    "/srv/pillar/top.sls": "base:\n  '*': [site, secret]\n  minion1: [beacon]\n",
    "/srv/pillar/secret.sls": f"secret: {SECRET}\n",
    "/srv/pillar/beacon.sls": "beacons:\n  wtmp: []\n",
    "/srv/racks.csv": "id,rack\nminion2,r1\n",
    "/etc/salt/master.d/racks.conf": "ext_pillar:\n  - csv: {path: /srv/racks.csv, namespace: racks}\n  - locking: {}\n",
    "/srv/salt/_pillar/locking.py": "def ext_pillar(minion, pillar):\n    with open('/var/cache/pillar.lock', 'w'):\n        return {'locked': True}\n",
}
# What a minion does to its folders whenever it syncs its modules.
ENDLESS_SYNC = """import os, time
folders = ["/var/cache/salt/minion/extmods/" + kind for kind in "modules states grains renderers returners output utils sdb".split()]
while True:
    for act in (lambda folder: os.makedirs(folder, exist_ok=True), os.rmdir):
        list(map(act, folders))
        time.sleep(0.002)"""
VANDAL = ("{% do salt['cmd.shell']('touch /etc/written /opt/written /var/cache/salt/minion/written /tmp/written;"
          " echo >>/etc/salt/minion; systemctl stop salt-minion; kill -9 $(cat /run/salt-minion.pid); hostname other') %}\n"
          "{% do salt['cmd.shell']('sleep 3') %}\n")


def causes(run: Command, host: str) -> set[tuple[str, str, str]]:
    return {(cause["id"], cause["what"], cause["where"]) for cause in run.hosts[host]["rehearsal"]["causes"]}


def verdicts(run: Command) -> dict[str, str]:
    return {name: host["rehearsal"]["verdict"] for name, host in run.hosts.items()}


class Estate(FleetTest):
    minutes = 8
    up = ("--minions", "4")

    def rehearse(self, code: int, *words: str) -> Command:
        return self.cli(code, "rehearse", "--to", self.major, *words)

    def state_of(self, host: str) -> str:
        """All but Saltlift's own folder, the logs and what the running daemons keep writing."""
        return self.on(
            host,
            "hostname; systemctl show -p MainPID,ExecMainStartTimestampMonotonic salt-minion salt-master;"
            " systemctl list-units --plain --no-legend --type service,timer 'salt*' | cut -d' ' -f1; wc -l </proc/1/mountinfo;"
            " find /etc /opt /root /srv /tmp /var/tmp /usr/sbin /var/lib/dpkg /var/cache/salt/minion -type f"
            " ! -name _schedule.conf ! -path '*/proc/*' -printf '%p %s %T@\\n' | sort | sha256sum",
        )

    def test_0_a_few_hosts_stand_in_for_their_kind(self) -> None:
        self.on("minion1", f"systemd-run --unit syncing -p Nice=10 /usr/bin/python3 -c '{ENDLESS_SYNC}'")
        run = self.rehearse(0, "--rehearse", "sample", "--target", "minion*")
        self.on("minion1", "systemctl is-active syncing && systemctl stop syncing")
        self.assertEqual(verdicts(run), dict.fromkeys(MINIONS, "sound"))
        self.assertEqual([host for host in MINIONS if self.on(host, "ls /var/lib/saltlift/archives 2>/dev/null || true")], list(MINIONS[:3]))

    def test_1_what_would_break_is_named_with_its_file(self) -> None:
        for path, text in ESTATE.items():
            self.write("master", path, text)
        # The master lists its files anew only every 20 seconds.
        self.on("master", "install -o salt /dev/null /var/cache/pillar.lock; salt-run fileserver.clear_file_list_cache; salt-run saltutil.sync_pillar;"
                          " systemctl restart salt-master")
        self.assertEqual(len(self.answers("master", MINIONS, tries=12)), 4)
        before = {host: self.state_of(host) for host in ("master", *MINIONS)}

        run = self.rehearse(1)
        self.assertEqual(verdicts(run), {"master": "breaks", "minion1": "breaks", "minion2": "sound",
                                         "minion3": "broken-before", "minion4": "breaks"}, run.printed)
        self.assertEqual(causes(run, "minion1"), {
            ("state-missing", "mysql_user.present", "db/users.sls"),
            ("state-missing", "supervisord.running", "built.sls"),
            ("function-missing", "freezer.list", "called.sls"),
            ("function-missing", "freezer", "frozen.jinja"),
            ("module-broken", "ours", "_modules/ours.py"),
            ("plugin-missing", "wtmp", "pillar"),
        })
        self.assertEqual(causes(run, "master"), {("plugin-missing", "csv", "/etc/salt/master.d/racks.conf"),
                                                 ("pillar-lost", "racks", "pillar")})
        self.assertEqual(causes(run, "minion3"), {("render-failed", "broken.sls", "broken.sls")})
        first = run.document["rehearsal"]["causes"][0]
        self.assertEqual(first["hosts"], ["minion1", "minion4"])
        self.assertIn("--install-extension saltext-freezer", first["remedy"])

        self.assertEqual({host: self.state_of(host) for host in before}, before)
        self.assertEqual(self.on("minion1", "cd /var/lib/saltlift && find . -type f ! -name '*lock' ! -path './archives/*'"), "")
        self.assertEqual(self.on("master", "salt-run cache.grains minion1 --out=txt | grep -o \"saltversion': '[0-9.]*\""),
                         f"saltversion': '{self.old}")

    def test_2_no_secret_reaches_the_desktop(self) -> None:
        for ending in ("html", "csv", "json", "md", "pdf"):
            self.cli(0, "report", "-o", str(self.folder / f"report.{ending}"))
        self.assertIn("db/users.sls", (self.folder / "report.csv").read_text())
        self.assertIn("mysql_user (state module) is gone in", (self.folder / "report.html").read_text())
        found = subprocess.run(["grep", "-rla", SECRET, self.folder], capture_output=True, text=True)
        self.assertEqual((found.returncode, found.stdout), (1, ""))

    def test_3_a_template_changes_nothing_even_if_saltlift_is_killed(self) -> None:
        # The target's test run of that package refreshes the lists, which the sandbox refuses.
        self.write("master", "/srv/salt/noisy.sls", VANDAL + ESTATE["/srv/salt/noisy.sls"] + "hello: pkg.installed\n")
        before = self.state_of("minion2")
        killed = self.start("rehearse", "--to", self.major, "--target", "minion2", "--deep", "--lease", "5")
        wait_until(lambda: self.on("minion2", "grep -lsx sleep /proc/[0-9]*/comm || true"), "the template", cheap=True)
        killed.kill()
        self.wait_for_job("minion2")
        wait_until(lambda: not self.on("minion2", "ls /run/systemd/transient | grep saltlift || true"), "its unit to end")
        self.assertEqual(self.state_of("minion2"), before)
        self.assertEqual(self.on("minion2", f"grep -rl {SECRET} /var/lib/saltlift; ls -d /var/lib/saltlift/jobs/*/work 2>/dev/null || true"), "")
        self.assertEqual(causes(self.cli(1, "resume", "--yes"), "minion2"), {("sandboxed", "cmd.shell", "noisy.sls")})

        self.write("master", "/srv/salt/noisy.sls", "{% do salt['event.fire_master']({}, 'tag') %}\n{% do salt['file.touch']('/etc/written') %}\n")
        self.assertEqual(causes(self.rehearse(1, "--target", "minion2"), "minion2"),
                         {("sandboxed", "event.fire_master", "noisy.sls"), ("sandboxed", "file.touch", "noisy.sls")})
        self.assertEqual(self.state_of("minion2"), before)
        self.write("master", "/srv/salt/noisy.sls", ESTATE["/srv/salt/noisy.sls"])

    def test_4_a_master_that_would_break_holds_back_its_minions(self) -> None:
        run = self.cli(1, "upgrade", "--to", self.major, "--target", "L@master,minion2", *GO)
        self.assertEqual(run.outcomes, {"master": "skipped", "minion2": "skipped"})
        self.assertIn("_pillar/", run.hosts["master"]["reason"])
        self.assertEqual(self.reached(self.major, ("master", "minion2")), [])

    def test_5_a_copy_in_the_file_server_makes_the_master_sound(self) -> None:
        self.on("master", f"cp {OLD_SALT}/pillar/csvpillar.py /srv/salt/_pillar")
        self.assertIn("csvpillar", self.on("master", "salt-run fileserver.clear_file_list_cache; salt-run saltutil.sync_all"))
        run = self.cli(1, "upgrade", "--to", self.major, "--target", "not minion1", "--waves", "100%", *GO)
        self.assertEqual(run.outcomes, {"master": "upgraded", "minion2": "upgraded", "minion3": "upgraded", "minion4": "skipped"}, run.said)
        self.assertEqual([proof["id"] for proof in run.hosts["minion2"]["proofs"]],
                         ["packages", "database", "services", "answer", "states", "health"])
        self.assertIn("broken before", run.hosts["minion3"]["proofs"][4]["detail"])
        self.assertEqual(self.reached(self.major, MINIONS), ["minion2", "minion3"])
        self.assertTrue(self.applies_highstate("minion2"))
        self.assertIn("r1", self.on("minion2", "salt-call pillar.get racks unmask=True"))

    def test_6_extensions_make_a_host_sound(self) -> None:
        extensions = ("--install-extension", "freezer", "--install-extension", "saltext-pushover")
        self.assertEqual(causes(self.rehearse(1, "--target", "minion4", *extensions), "minion4"),
                         {("argument-needed", "pushover.post_message", "extension.sls")})
        self.on("master", "echo '    - message: hello' >>/srv/salt/extension.sls")
        self.assertEqual(self.on("minion4", "ls /opt/saltstack/salt/extras-3.* 2>/dev/null || true"), "")

        wheels = self.folder / "wheels"
        wheels.mkdir()
        for name in self.on("minion4", "cd /srv/wheels && ls saltext*").split():
            (wheels / name).write_bytes(base64.b64decode(self.on("minion4", f"base64 /srv/wheels/{name}")))
        self.on("minion4", "rm -r /srv/wheels")
        run = self.cli(0, "upgrade", "--to", self.major, "--target", "minion4", *extensions, "--wheels", str(wheels), *GO)
        self.assertEqual((verdicts(run), run.hosts["minion4"]["proofs"][4]["state"]), ({"minion4": "sound"}, "passed"))
        self.assert_whole(self.major, "minion4")
        self.assertTrue(self.applies_highstate("minion4"))
        self.outlast_guard("minion4")
        self.assertEqual(self.on("minion4", "cat /etc/frozen; ls /var/lib/saltlift/archives").split(), ["n0", self.old])

    def test_7_without_a_rehearsal_the_proof_fails_until_the_states_compile(self) -> None:
        run = self.cli(1, "upgrade", "--to", self.major, "--target", "minion1", "--rehearse", "none", *GO)
        self.assertEqual((run.outcomes["minion1"], run.hosts["minion1"]["proofs"][4]["state"]), ("failed", "failed"))
        self.assertFalse(self.applies_highstate("minion1"))
        self.assertEqual(self.cli(1, "retry", *GO).outcomes, {"minion1": "failed"})
        self.write("master", "/srv/salt/top.sls", "base:\n  minion2: [motd]\n")
        self.assertIn("The highstate had", self.cli(1, "retry", *GO).hosts["minion1"]["reason"])
        run = self.cli(0, "retry", "--accept", "health", "--override", "its states are retired", *GO)
        self.assertEqual(run.hosts["minion1"]["proofs"][4]["detail"], "The host has no highstate.")
