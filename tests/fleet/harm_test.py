"""An upgrade that installs well, and breaks something that worked. Numbers are issues of saltstack/salt."""

from fleet import FIX, GO, MASTER_AHEAD, FleetTest, wait_until

WANTED = "[Install]\nWantedBy=multi-user.target\n"
SOON = ("--answer-timeout", "20")
ENGINE = """import time, salt.version
from logging import getLogger
def start():
    while True:
        try:
            {"%s": 1}[salt.version.__version__]
        except KeyError:
            getLogger(__name__).exception("The ledger is unreadable: %%s", "hunter2")
        time.sleep(0.5)
"""


class Harm(FleetTest):
    minutes = 8
    up = ("--minions", "7", *MASTER_AHEAD)

    def service(self, host: str, name: str, port: int, enable: bool = True) -> None:
        address = self.on(host, "awk -F'[], ]+' '/^ipv4/ { print $3 }' /etc/salt/grains")
        self.write(host, f"/etc/systemd/system/{name}.service",
                   f"[Service]\nExecStart=/usr/bin/python3 -m http.server -b {address} {port}\n{WANTED}")
        self.on(host, f"systemctl {'enable --now' if enable else 'start'} {name} 2>&1")
        wait_until(lambda: self.on(host, f"ss -Hltn 'src {address}:{port}'"), f"{name} to listen")

    def proof(self, host: dict[str, list[dict[str, str]]], kind: str = "health") -> str:
        return next(proof["state"] for proof in host["proofs"] if proof["id"] == kind)

    def test_1_each_loss_fails_its_host_and_each_risk_is_named(self) -> None:
        """58795 and 54751"""
        self.write("master", "/srv/salt/agent.sls", "agent:\n  pkg.installed:\n    - pkgs:\n" + "".join(
            f"      - {name}: '{{{{ pillar.salt_version }}}}'\n" for name in ("salt-common", "salt-minion")))
        self.write("master", "/srv/salt/only_old.sls", f"{{% if grains.saltversion == '{self.old}' %}}\nold:\n  test.nop\n{{% endif %}}\nany:\n  test.nop\n")
        self.write("master", "/srv/salt/_engines/ledger.py", ENGINE % self.old)
        self.on("master", f"echo \"salt_version: '{self.old}'\" >>/srv/pillar/site.sls;"
                          " printf '  minion1:\\n    - agent\\n  minion4:\\n    - only_old\\n' >>/srv/salt/top.sls;"
                          " salt-run fileserver.clear_file_list_cache >/dev/null; salt minion1 saltutil.sync_engines")
        self.write("minion1", "/etc/salt/minion.d/ledger.conf", "engines: [ledger]\n")
        self.restart_agent("minion1")
        self.service("minion2", "shop", 8080)
        self.write("minion2", "/etc/systemd/system/wall.service", "[Service]\nType=oneshot\nRemainAfterExit=yes\nExecStart=/bin/true\n" + WANTED)
        self.write("minion2", "/etc/systemd/system/late.timer", "[Timer]\nOnBootSec=1\nAccuracySec=1ms\n" + WANTED)
        self.on("minion2", "systemctl enable --now wall 2>&1")
        self.service("minion2", "late", 8082, enable=False)
        self.on("minion2", "systemctl enable --now late.timer 2>&1")
        self.after_apt("minion2", "systemctl stop shop wall late.timer; systemctl kill -s KILL late || true")
        for host, proxy in (("minion3", "switch1"), ("minion5", "switch2")):
            self.on(host, f"{{ cat /etc/salt/minion.d/lab.conf; echo 'proxy: {{proxytype: dummy}}'; }} >/etc/salt/proxy; systemctl enable --now salt-proxy@{proxy} 2>&1")
            self.on("master", f"cd /etc/salt/pki/master; until [ -s minions_pre/{proxy} ]; do sleep 0.5; done; salt-key -y -a {proxy}")
        self.after_apt("minion5", "echo 'proxy: {proxytype: nosuch}' >>/etc/salt/proxy")
        self.assertEqual(len(self.answers("master", ["switch1", "switch2", "minion1"], tries=20)), 3)

        plan = self.cli(0, "plan")
        self.assertIn(f"agent.sls sets salt-minion to {self.old}", str(plan.hosts["minion1"]["checks"]))
        self.assertIn("salt-proxy@switch1", str(plan.hosts["minion3"]["checks"]))
        self.assertNotIn("unplanned", plan.document)

        run = self.cli(1, "upgrade", "--target", "minion[1-5]", "--waves", "100%", "--max-failures", "5", *SOON, *GO)
        self.assertEqual(run.outcomes, {"minion1": "upgraded", "minion2": "failed", "minion3": "upgraded", "minion4": "failed", "minion5": "failed"})
        self.assertEqual(self.proof(run.hosts["minion5"]), "failed")
        self.assertIn("The proxy minion switch2 answered before", run.hosts["minion5"]["reason"])
        warnings = " ".join(run.hosts["minion1"]["warnings"])
        self.assertRegex(warnings, r"salt-minion logs a new error over and over: KeyError in start, raised at \S*ledger.py:6")
        self.assertIn("agent.sls sets salt-minion", warnings)
        self.assertRegex(run.hosts["minion2"]["reason"], "late.timer ran .*shop.service ran before, and is stopped. wall.service ran .*TCP 8080.*TCP 8082")
        self.assertNotIn(b"hunter2", b"".join(file.read_bytes() for file in (self.folder / "state").glob("*.db*")))
        self.assertEqual(self.answers("master", ["switch1"]), {"switch1": self.new})
        self.assertIn("had 2 states from only_old.sls, and now has 1", run.hosts["minion4"]["reason"])
        self.assertNotIn("hunter2", run.printed + run.said + self.cli(0, "report").printed)

    def test_2_a_retry_is_held_to_the_record_and_a_proof_is_excused_only_by_its_id(self) -> None:
        blanket = self.cli(1, "retry", "--leave-out", "minion5", "--override", "whatever it is", "--answer-timeout", "5", *FIX)
        self.assertEqual(blanket.outcomes, {"minion2": "failed", "minion4": "failed", "minion5": "skipped"})
        self.assertIn("--override has no effect", blanket.said)
        self.on("minion2", "systemctl start wall late late.timer")
        self.cli(1, "retry", "--answer-timeout", "5", *FIX)
        self.on("minion2", "systemctl stop wall")
        wider = self.cli(1, "retry", "--override", "the shop is closed", "--accept", "health=minion2", "--answer-timeout", "5", *FIX)
        self.assertIn("covers only what its plan showed", wider.hosts["minion2"]["reason"])
        self.on("minion2", "systemctl start shop wall")
        run = self.cli(0, "retry", "--override", "that state was a workaround", "--accept", "health=minion4", *FIX)
        self.assertEqual([self.proof(run.hosts[host]) for host in ("minion2", "minion4")], ["passed", "missing"])

    def test_3_a_scan_says_that_a_state_has_downgraded_the_host(self) -> None:
        self.on("minion1", "rm /etc/salt/minion.d/ledger.conf; salt-call state.apply agent >/dev/null")
        self.assertEqual(self.installed("minion1"), {f"ii {self.old}"})
        self.assertIn("downgraded", self.start("scan", "--target", "minion1").ended().findings("minion1"))
        self.on("master", "sed -i '/minion1/,+1d' /srv/salt/top.sls")

    def test_4_hosts_in_no_group_reboot_in_turn_and_a_service_that_stays_away_fails(self) -> None:
        self.service("minion4", "cart", 8081, enable=False)
        self.cause(dict.fromkeys(("minion2", "minion4"), "reboot-required"))
        words = ("--target", "minion[24]", "--reboot", "--waves", "100%", "--after-host", "cat /proc/sys/kernel/random/boot_id >/root/after")
        plan = self.cli(0, "plan", *words)
        self.assertEqual([plan.checks(host, "warn") for host in ("minion2", "minion4")], [["reboot"], ["reboot", "not-at-boot"]])
        boots = {host: self.on(host, "cat /proc/sys/kernel/random/boot_id") for host in ("minion2", "minion4")}

        run = self.cli(1, "upgrade", *words, *SOON, *GO)
        self.assertIn("from a reboot: cart.service.", run.said)
        self.assertIn("These hosts will reboot: minion2, minion4.", run.said)
        self.assertEqual(run.outcomes, {"minion2": "current", "minion4": "failed"})
        self.assertTrue(run.hosts["minion2"]["rebooted"])
        self.assertIn("cart.service ran before", run.hosts["minion4"]["reason"])
        self.assertLessEqual(run.hosts["minion2"]["finished"], run.hosts["minion4"]["started"])
        for host, boot in boots.items():
            self.assertNotEqual(self.on(host, "cat /root/after"), boot)
            self.assertEqual(self.on(host, "cat /root/after"), self.on(host, "cat /proc/sys/kernel/random/boot_id"))
            self.assert_nothing_left(host)
        self.on("minion4", "systemctl enable --now cart 2>&1")
        self.cli(0, "retry", *FIX)
        self.assertNotIn("--reboot", self.cli(0, "plan", "--like-last", "--target", "minion2").printed)

    def test_5_further_packages_are_installed_with_salt_current_and_a_misspelt_one_blocks(self) -> None:
        self.assertEqual(self.cli(1, "plan", "--target", "minion[12]", "--also-install", "minion=lab-extar").checks("minion1", "block"), ["simulation"])
        waves = self.folder / "waves"
        words = ("upgrade", "--target", "minion2", "--also-install", "minion=lab-extra", *GO)
        run = self.cli(1, *words, "--after-wave", f"echo $SALTLIFT_WAVE >>{waves}; test -e {waves}.fixed")
        self.assertEqual((self.on("minion2", "cat /usr/share/lab-extra/version"), run.outcomes), ("1.1", {"minion2": "current"}))
        self.assertEqual(self.heading()[0], "incomplete")
        waves.with_suffix(".fixed").touch()
        self.cli(0, "resume", "--yes")
        self.assertEqual((self.heading()[0], waves.read_text()), ("complete", "1\n1\n"))
        self.assertIn("--also-install has no effect", self.cli(0, *words).said)

    def test_6_a_check_holds_a_host_back_and_fails_one_in_its_soak(self) -> None:
        for host in ("minion1", "minion7"):
            self.write(host, "/root/well", f"{host} is well\n")
        run = self.start("upgrade", "--target", "minion[167]", "--approve-waves", "--soak", "5", "--canary", "minion1",
                         "--check", "cat /root/well", "--answer-timeout", "30", *FIX)
        run.wait_for("minion1: Installing")
        self.cause({"minion7": "agent-stopped"})
        run.wait_for("Your check\n")
        self.assertIn("minion1 is well", run.said)
        self.assertIn("Broken or not responding now: minion7", run.said)
        self.on("minion1", "rm /root/well")
        run.ends_with(1)
        self.assertEqual(run.outcomes, {"minion1": "failed", "minion6": "skipped", "minion7": "skipped"})
        self.assertIn("Your check fails before the change", run.hosts["minion6"]["reason"])
        self.assertEqual(run.hosts["minion1"]["check"], {"exit_code": 1, "output": "cat: /root/well: No such file or directory"})
        self.assertEqual(self.reached(self.new, ("minion6", "minion7")), [])
