"""An estate with timers, short-lived services, a noisy log, the mine, node groups and its own modes. Nothing is wrong with it."""

import json
import random

from fleet import GO, MASTER_AHEAD, FleetTest, on_each, wait_until

MINIONS = ("minion1", "minion2", "minion3", "minion4")
ALL = ("master", *MINIONS)
COMINGS_AND_GOINGS = "tick.timer flaky.timer batches again"
UNITS = {
    "tick.service": "[Service]\nExecStart=/bin/sleep 3\n",
    "tick.timer": "[Timer]\nOnActiveSec=1\nOnUnitInactiveSec=2\nAccuracySec=1\n",
    "flaky.service": "[Service]\nExecStart=/bin/sh -c 'sleep 2; exit 1'\n",
    "flaky.timer": "[Timer]\nOnActiveSec=1\nOnUnitInactiveSec=3\nAccuracySec=1\n",
    "batch@.service": "[Service]\nExecStart=/usr/bin/perl -MIO::Socket -e '$$s = IO::Socket::INET->new(Listen => 1, LocalAddr => \"127.0.0.1\"); sleep 6'\n",
    "batches.service": "[Service]\nExecStart=/bin/sh -c 'i=0; while sleep 4; do systemctl start batch@$$((i += 1)); done'\n",
    "again.service": "[Unit]\nStartLimitIntervalSec=0\n[Service]\nExecStart=/bin/sleep 4\nRestart=always\nRestartSec=2\n",
}
NOISE = """import logging, time, uuid
def start():
    while True:
        logging.getLogger(__name__).error("No route to node %s", uuid.uuid4())
        try:
            int(str(uuid.uuid4()))
        except ValueError:
            logging.getLogger(__name__).exception("Bad serial")
        time.sleep(1)
"""
BALANCER = """/etc/backends.conf:
  file.managed:
    - contents: "{{ salt['mine.get']('G@team:web', 'address', tgt_type='compound') | sort | join(' ') }}"
"""
GRAINS = {"minion1": "team: edge\nrack: {row: a, unit: 1}", "minion2": "team: web\nrack: {row: b, unit: 2}\ntags: [blue, Old]",
          "minion3": "team: dba\ntags: [blue]", "minion4": "team: web"}
NODE_GROUPS = """nodegroups:
  db: G@team:dba
  web: [minion2, minion4]
  either: G@team:dba or I@tier:gold
  nested: N@web and not L@minion4
  secret: I@token:hunter2
"""
TERMS = ["minion*", "minion[13]", "*r", "L@minion1,minion3", "E@minion[2-4]", "E@.*(1|r)$", "G@team:dba", "G@team:W*", "G@rack:row:a", "G@rack:unit:2",
         "G@tags:old", "G@os:Debian", "G@nosuch:*", "G,@rack,row,b", "P@team:(dba|edge)", "I@tier:gold", "I@tier:*", "I@site:*", "J@tier:g.l",
         "N@db", "N@web", "N@either", "N@nested", "N@secret", "S@127.0.0.0/8", "S@10.0.0.0/8"]
# What salt -C --preview-target prints, for many targets in one process.
PREVIEW = """import json, sys, salt.client
client = salt.client.LocalClient()
print(json.dumps([sorted(client.gather_minions(target, "compound")) for target in json.load(open(sys.argv[1]))]))
"""
LISTEN = """import salt.config, salt.utils.event
options = salt.config.master_config("/etc/salt/master")
for event in salt.utils.event.get_master_event(options, options["sock_dir"]).iter_events(auto_reconnect=True):
    print(event)
"""
MODES = "stat -c '%n %U:%G %a' /var/log/salt/minion /etc/salt/minion.d /etc/salt/minion.d/lab.conf /opt/saltstack/salt/bin"
MASTER_MODES = "stat -c '%n %U:%G %a' /var/log/salt/master /etc/salt/master.d /etc/salt/master.d/groups.conf"


def expression(dice: random.Random, depth: int = 0) -> str:
    def operand() -> str:
        inner = f"( {expression(dice, depth + 1)} )" if depth < 2 and dice.random() < 0.25 else dice.choice(TERMS)
        return f"not {inner}" if dice.random() < 0.3 else inner

    text = operand()
    for _ in range(dice.randrange(3)):
        text += f" {dice.choice(['and', 'or'])} {operand()}"
    return text


class BusyEstate(FleetTest):
    minutes = 6
    up = ("--minions", "4", *MASTER_AHEAD)

    def mine(self) -> list[str]:
        return sorted(json.loads(self.on("minion1", "salt-call --out=json mine.get '*' address"))["local"])

    def assert_targets_as_salt_does(self, seed: int, count: int) -> None:
        dice = random.Random(seed)
        targets = ["not G@team:dba", "not N@db", "not N@either", *(expression(dice) for _ in range(count))]
        self.write("master", "/root/targets", json.dumps(targets))
        self.write("master", "/root/preview.py", PREVIEW)
        by_salt = json.loads(self.on("master", "/opt/saltstack/salt/bin/python3 /root/preview.py /root/targets"))
        self.assertEqual(by_salt[0], sorted(json.loads(self.on("master", f"salt -C '{targets[0]}' --preview-target --out=json"))))
        self.assertGreater(len({tuple(hosts) for hosts in by_salt}), 5)
        for target, hosts in zip(targets, by_salt, strict=True):
            ours = self.start("hosts", "--target", target).ended()
            self.assertEqual(sorted(ours.hosts) if hosts else ours.document["error"]["id"], hosts or "no-match", f"seed {seed}: {target}\n{ours.said}")
            self.assertNotIn("hunter2", ours.printed + ours.said)

    def assert_sound(self, hosts: tuple[str, ...], *words: str) -> None:
        def modes() -> list[str]:
            return [self.on("master", MASTER_MODES), *(self.on(host, MODES) for host in hosts)]

        before = modes()
        # A job's very first failure, and a service's first restart, would be news.
        on_each(hosts, lambda host: self.on(host, f"systemctl start {COMINGS_AND_GOINGS}; systemctl start --wait flaky 2>/dev/null;"
                                                  ' while [ "$(systemctl show --value -p NRestarts again)" = 0 ]; do sleep 0.5; done'))
        run = self.cli(0, "upgrade", "--target", "L@" + ",".join(hosts), "--waves", "100%", "--check", "echo fine # swordfish", *words, *GO)
        on_each(hosts, lambda host: self.on(host, f"systemctl stop {COMINGS_AND_GOINGS}"))
        self.assertEqual(run.outcomes, dict.fromkeys(hosts, "upgraded"))
        for name, host in run.hosts.items():
            self.assertEqual((host.get("warnings"), host.get("missing_proofs"), host["proofs"][5]["id"]), (None, None, "health"), name)
            self.assertEqual(host["check"], {"exit_code": 0, "output": "fine"})
        self.assertEqual(modes(), before)

    def test_1_the_estate_is_set_up(self) -> None:
        self.write("master", "/srv/salt/_engines/noise.py", NOISE)
        self.write("master", "/srv/salt/balancer.sls", BALANCER)
        self.write("master", "/srv/pillar/web.sls", "mine_functions:\n  address: {mine_function: grains.get, key: ipv4}\ntier: silver\n")
        self.write("master", "/srv/pillar/gold.sls", "tier: gold\ntoken: hunter2\n")
        self.write("master", "/etc/salt/master.d/groups.conf", NODE_GROUPS)
        self.on("master", "printf '  minion1:\\n    - balancer\\n' >>/srv/salt/top.sls; printf \"  'minion[24]':\\n    - web\\n  minion1:\\n    - gold\\n\" >>/srv/pillar/top.sls;"
                          " salt-run fileserver.clear_file_list_cache >/dev/null; salt '*' saltutil.sync_engines;"
                          " chown root:salt /etc/salt/master.d /etc/salt/master.d/groups.conf; chmod 640 /etc/salt/master.d/groups.conf;"
                          " chgrp adm /var/log/salt/master; chmod 644 /var/log/salt/master")

        def set_up(host: str) -> None:
            for name, text in UNITS.items():
                self.write(host, f"/etc/systemd/system/{name}", text)
            self.on(host, f"printf '{GRAINS.get(host, '')}\\n' >>/etc/salt/grains; echo 'engines: [noise]' >/etc/salt/minion.d/noise.conf;"
                          " sed -i 's/^mine_enabled.*/mine_enabled: true/' /etc/salt/minion.d/lab.conf;"
                          " chgrp adm /var/log/salt/minion /etc/salt/minion.d/lab.conf; chmod 664 /var/log/salt/minion; chown -R root: /opt/saltstack/salt/bin")
            self.restart_agent(host)

        on_each(ALL, set_up)
        self.cause({"master": "api-running"})
        wait_until(lambda: self.mine() == ["minion2", "minion4"], "the mine to fill")
        self.assertEqual(len(self.answers("master", ALL)), 5)
        self.assertEqual(self.on("minion1", "salt-call state.apply >/dev/null; cat /etc/backends.conf"), "minion2 minion4")

    def test_2_a_target_chooses_what_salt_does(self) -> None:
        self.assert_targets_as_salt_does(seed=1, count=40)

    def test_3_what_cannot_be_evaluated_is_refused(self) -> None:
        self.assertIn('has a group "typo"', self.cli(2, "plan", "--target", "not N@typo").said)
        self.on("master", "mv /var/cache/salt/master/minions/minion3/data.p /root")
        self.assertIn("no cached grains or pillar of minion3", self.cli(2, "plan", "--target", "not G@team:dba").said)
        self.assertIn("minion3", self.cli(2, "plan", "--wave", "first=not I@tier:gold").said)
        self.assertEqual(set(self.cli(0, "hosts", "--target", "G@team:web and not minion3").hosts), {"minion2", "minion4"})
        self.on("master", "mv /root/data.p /var/cache/salt/master/minions/minion3")

    def test_4_node_groups_are_the_fleets_groups(self) -> None:
        found = self.start("hosts", "--from-master", "master", inventory=False, state="found").ends_with(0)
        self.assertEqual(found.hosts["minion2"]["groups"], ["nested", "web"])
        self.cause(dict.fromkeys(("minion2", "minion4"), "reboot-required"))
        plan = self.cli(0, "plan", "--reboot", "--wave", "rest=*", "--wave", "databases=N@db")
        self.assertEqual(plan.hosts["minion4"]["groups"], ["web"])
        self.assertEqual(plan.document["waves"][plan.hosts["minion3"]["wave"] - 1]["name"], "databases")
        for host in ("minion2", "minion4"):
            self.on(host, "rm /run/reboot-required")

    def test_5_sound_upgrades_through_the_master_raise_no_alarm(self) -> None:
        self.write("master", "/root/listen.py", LISTEN)
        self.on("master", "systemd-run -q --unit=run-bus sh -c '/opt/saltstack/salt/bin/python3 -u /root/listen.py >>/root/bus'")
        self.assert_sound(("minion2", "minion3"), "--route", "master")
        self.assertGreater(int(self.on("master", "grep -c cmd.run_all /root/bus")), 0)
        self.assertEqual(self.on("master", "systemctl stop run-bus; grep -rla swordfish /root/bus /var/cache/salt || true"), "")

    def test_6_the_master_crosses_a_major_version_and_the_mine_is_never_empty(self) -> None:
        """saltstack/salt 42713"""
        self.write("minion1", "/root/watch", "while sleep 1; do salt-call --out=json --out-indent=-1 mine.get G@team:web address compound; done >/root/seen 2>/dev/null\n")
        self.on("minion1", "systemd-run -q --unit=run-watch sh /root/watch")
        self.assert_sound(("master",), "--to", self.major, "--rehearse", "none")
        self.assertEqual(self.mine(), ["minion2", "minion4"])
        seen = [json.loads(line)["local"] for line in self.on("minion1", "systemctl stop run-watch; grep '^{' /root/seen").splitlines()]
        self.assertEqual({tuple(sorted(each)) for each in seen if isinstance(each, dict)}, {("minion2", "minion4")})
        self.assertEqual(self.on("minion1", "salt-call state.apply >/dev/null; cat /etc/backends.conf"), "minion2 minion4")
        self.assert_targets_as_salt_does(seed=2, count=10)

        self.on("master", "salt minion3 mine.send late mine_function=test.ping")
        self.cli(0, "rollback", *GO)
        self.assertIn("minion3", self.on("minion1", "salt-call mine.get '*' late"))
