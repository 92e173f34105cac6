"""Hosts as estates have them: the real cause is named, and Salt's settings are Salt's own."""

import json

from fleet import FIX, GO, Command, FleetTest, wait_until

CONF = "/etc/salt/minion.d"
PKI = "/etc/salt/pki"
PYTHON = "/opt/saltstack/salt/bin/python3"
SECRET = "hunter2"


class Estate(FleetTest):
    minutes = 6
    up = ("--minions", "6", "--masters", "2")

    def said_of(self, command: Command, host: str, finding: str) -> str:
        (found,) = (each for each in command.hosts[host].get("findings", []) if each["id"] == finding)
        return " ".join(found.get(key, "") for key in ("summary", "evidence", "advice"))

    def address(self, host: str) -> str:
        return self.on(host, f"getent hosts {host}").split()[0]

    def assert_no_secret_here(self) -> None:
        self.assertEqual([file for file in self.folder.rglob("*") if file.is_file() and SECRET.encode() in file.read_bytes()], [])

    def test_1_settings_are_those_of_salt_s_loader_and_of_the_files_when_it_cannot_run(self) -> None:
        one, two = self.address("master"), self.address("master2")
        forms = {
            "minion1": {f"{CONF}/a.conf": f"master: [{one}]\n", f"{CONF}/z.conf": "master:\n- master2\n"},
            "minion2": {f"{CONF}/a.conf": json.dumps({"db": {"master": SECRET, "x": "a,}"}, "master": [one, two]}, indent=1)},
            "minion3": {f"{CONF}/a.conf": f"  db: {{user: {SECRET}}}\n  master: [\n    {one}, # {SECRET}\n    '{two}:4506',\n  ]\n"},
            "minion4": {f"{CONF}/a.conf": "include: /opt/site/*.yml\n", "/opt/site/b.yml": f"include: [more/c]\npass: {SECRET}\n",
                        "/opt/site/more/c": f"{{master: [{one}, {two}], pki_dir: {PKI}/minion}}\n"},
        }
        for host, files in forms.items():
            self.on(host, f"cp {CONF}/lab.conf /root; sed -i /^master:/d {CONF}/lab.conf")
            for path, text in files.items():
                self.write(host, path, text)
        target = ("--target", "L@" + ",".join(forms))
        both = dict.fromkeys(forms, ["master", "master2"])

        def masters(command: Command) -> dict[str, list[str]]:
            return {host: sorted(command.hosts[host]["masters"]) for host in forms}

        extras = "/opt/saltstack/salt/extras-3.11"
        for host in forms:
            self.write(host, f"{extras}/sitecustomize.py", "open('/run/asked', 'w')\n")
        for trace in ("/run/asked", ""):
            self.assertEqual(masters(self.start("scan", *target).ended()), both)
            self.assertEqual([self.on(host, "ls /run/asked 2>/dev/null; rm -f /run/asked") for host in forms], [trace] * len(forms))

        for host in forms:
            self.write(host, f"{extras}/yaml.py", "raise ImportError('broken')\n")
        for state in ("state", "fresh"):
            scan = self.start("scan", *target, state=state).ended()
            self.assertEqual(masters(scan), both)
            self.assertIn("ImportError", self.said_of(scan, "minion1", "restart-unsafe"))
        self.assert_no_secret_here()
        for host in forms:
            self.on(host, f"rm -r {extras} {CONF}/a.conf; rm -f {CONF}/z.conf; cp /root/lab.conf {CONF}")

    def test_2_an_agent_that_would_not_survive_a_restart_is_not_restarted(self) -> None:
        self.cause({"minion1": "id-changes"})
        self.write("minion2", f"{CONF}/z.conf", f"db:\n  pass: [{SECRET}\n")
        self.write("minion3", f"{CONF}/z.conf", "user: departed\n")
        self.on("minion4", f"cd {PKI}/minion; cp -p minion.p* /root; "
                           f" {PYTHON} -c 'import salt.crypt; salt.crypt.gen_keys(\"/tmp\", \"minion\", 2048)'; cp /tmp/minion.p* .")
        self.write("minion5", f"{CONF}/z.conf", "master: gone.invalid\n")
        self.on("minion6", "mv /usr/bin/salt-minion /root")
        causes = {"minion1": "from minion1 to minion1-renamed", "minion2": f"{CONF}/z.conf:2", "minion3": "departed, does not exist",
                  "minion4": "no longer the one that master2 has accepted", "minion5": "gone.invalid, no longer resolves",
                  "minion6": "/usr/bin/salt-minion, is missing"}
        before = [self.traces(host) for host in causes]
        scan = self.cli(0, "scan")
        repair = self.cli(1, "repair", *FIX)
        plan = self.cli(1, "plan")
        for host, cause in causes.items():
            self.assertEqual(scan.findings(host), ["restart-unsafe"], host)
            self.assertIn(cause, self.said_of(scan, host, "restart-unsafe"))
            self.assertEqual((repair.outcomes[host], plan.checks(host, "block")), ("skipped", ["restart-unsafe"]), host)
        self.assertEqual([self.traces(host) for host in causes], before)
        self.assert_no_secret_here()

        self.write("minion1", f"{CONF}/id.conf", "id: minion1\n")
        self.on("minion1", "hostname minion1")
        for host in ("minion2", "minion3", "minion5"):
            self.on(host, f"rm {CONF}/z.conf")
        self.on("minion4", f"cp -p /root/minion.p* {PKI}/minion")
        self.on("minion6", "mv /root/salt-minion /usr/bin")
        self.cli(0, "plan")

    def test_3_the_real_cause_is_named_and_only_a_repair_that_helps_is_made(self) -> None:
        self.cause({"minion1": "hung", "minion2": "cache-full", "minion3": "grains-missing", "minion4": "pip-copy", "minion5": "pip-launcher"})
        self.on("minion6", f"sed -i 's/^master: .*/&:9/' {CONF}/lab.conf")
        self.restart_agent("minion6")
        scan = self.cli(1, "scan")
        self.assertRegex(self.said_of(scan, "minion1", "agent-silent"), "^salt-minion is up but does not answer. The minion's process is suspended")
        self.assertIn("/var/cache/salt/minion", self.said_of(scan, "minion2", "disk-low"))
        self.assertEqual(scan.findings("minion3"), ["grains-missing"])
        for host in ("minion4", "minion5"):
            self.assertRegex(self.said_of(scan, host, "foreign-program"), "(?s)/usr/local/bin/salt-minion.*/etc/systemd/system/salt-minion.service")
        self.assertIn(":9 takes no connection", self.said_of(scan, "minion6", "agent-silent"))
        self.assertEqual(self.cli(1, "plan").checks("minion4", "block"), ["foreign-program"])

        beyond_help = ("minion2", "minion4", "minion5", "minion6")
        before = [self.started(host) for host in beyond_help]
        repair = self.cli(1, "repair", *FIX)
        self.assertEqual([repair.outcomes[f"minion{number}"] for number in range(1, 7)],
                         ["repaired", "skipped", "repaired", "skipped", "skipped", "skipped"])
        self.assertEqual([self.started(host) for host in beyond_help], before)
        self.assert_whole(self.old, "minion1", "minion3")
        self.assertEqual(self.on("master", "salt --out=txt minion3 grains.get os"), "minion3: Debian")

    def test_4_keys_that_differ_only_in_a_line_end_are_not_to_be_deleted(self) -> None:
        """Reports 66121 and 66219, with Salt made to compare keys as it did then."""
        site = "/opt/saltstack/salt/lib/python3.11/site-packages/salt"
        self.on("master2", f"sed -i 's/salt.crypt.clean_key(key1) == salt.crypt.clean_key(key2)/key1 == key2/' {site}/channel/server.py;"
                           f" echo >>{PKI}/master/minions/minion2; systemctl restart salt-master")
        self.on("minion2", "rm /var/cache/salt/ballast")
        self.on("minion3", f"sed -i 's/local_master_pub = clean_key(fp_.read())/local_master_pub = fp_.read()/' {site}/crypt.py;"
                           f" echo >>{PKI}/minion/minion_master.pub")
        self.restart_agent("minion2")
        self.restart_agent("minion3")
        log = "journalctl -u salt-minion"
        wait_until(lambda: "has rejected" in self.on("minion2", log) and "key has changed" in self.on("minion3", log), "both refusals")
        scan = self.cli(1, "scan", "--target", "L@minion2,minion3")
        for host in ("minion2", "minion3"):
            (finding,) = scan.hosts[host]["findings"]
            self.assertIn("same key", finding["summary"])
            self.assertNotRegex(finding["advice"], "delete|salt-key -d|ports")
        self.on("master2", f"cd {PKI}/master; cp minions_denied/minion2 minions/minion2")
        wait_until(lambda: self.answers("master2", ["minion2"]), "the advice to work")

    def test_5_an_appended_domain_and_no_master_at_all(self) -> None:
        self.write("minion1", f"{CONF}/z.conf", "append_domain: example.org\n")
        self.on("master", f"cd {PKI}/master/minions; cp -p minion1 minion1.example.org; rm minion1")
        self.restart_agent("minion1")
        wait_until(lambda: self.answers("master", ["minion1.example.org"]), "the new id")
        self.write("minion6", f"{CONF}/z.conf", "file_client: local\nmaster_type: disable\n")
        self.restart_agent("minion6")
        scan = self.cli(0, "scan", "--target", "L@minion1,minion6")
        self.assertEqual((scan.findings("minion1"), scan.findings("minion6")), ([], []))

        run = self.cli(0, "upgrade", "--target", "minion6", *GO)
        self.assertEqual((run.outcomes, run.hosts["minion6"].get("missing_proofs", [])), ({"minion6": "upgraded"}, []))
        self.assertEqual(self.on("minion6", "salt-call --local --out=txt test.version"), f"local: {self.new}")
