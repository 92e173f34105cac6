"""A rehearsal's verdicts against what really happens to the same states in the same upgrade, and the fix that it writes."""

import json
import re
import shlex
from typing import Any

from fleet import GO, LAB, Command, FleetTest
from state_corpus import OUT, PILLAR, TREES, files_of

# One process applies each tree alone, and tells how that went and what it has written.
APPLY = f"""import json, os, pathlib, shutil, sys
import salt.client, salt.scripts
caller = salt.client.Caller()
caller.cmd("saltutil.sync_all")
found = {{}}
for name in sys.argv[1:]:
    folder = pathlib.Path("{OUT}", name)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / "file").write_text("first\\n")
    caller.sminion.functions.pack["__context__"].pop("retcode", None)
    try:
        results = caller.cmd("state.sls", name)
    except Exception:
        results = None
    written = {{str(path): path.read_text() for path in folder.rglob("*") if path.is_file()}}
    works = isinstance(results, dict) and all(each["result"] for each in results.values()) and "*" * 10 not in str(written)
    found[name] = {{"works": works, "did": [sorted(results) if works else None, written], "said": str(results)[:600]}}
print(json.dumps(found), flush=True)
os._exit(0)
"""
PREPARE = ("touch /tmp/oracle-marker; printf '#!/bin/sh\\necho dnsmasq version 644\\necho a: b\\n' >/usr/sbin/dnsmasq; chmod 755 /usr/sbin/dnsmasq;"
           " ln -s /bin/true /usr/sbin/apache2ctl; ln -s /bin/true /usr/sbin/a2dismod")
WORST_FIRST = ("breaks", "unknown", "broken-before", "differs")
SCHEDULED = "schedule:\n  nightly: {function: state.apply, args: [nightly], hours: 999, kwargs: {pillar: {program: awk}}}\n"
MINED = "{% if grains.id == 'minion1' %}\nmine_functions:\n  word: [{mine_function: pillar.get}, word]\n{% endif %}\n"
PEERS = "peers: {{ salt['saltutil.runner']('mine.get', tgt='os:Debian', tgt_type='grain', fun='test.echo') | json }}"
FIVE_DROPPED = {
    "dropped.sls": "awk: alternatives.auto\nlab-extra: apt.held\nini:\n  module.run:\n    - dnsmasq.version: []\n"
                   "/srv/five:\n  file.managed:\n    - contents: n{{ salt['freezer.list']() | length }} {{ salt['nginx.version']() }}\n"
                   "/srv/five.xml:\n  xml.value_present:\n    - xpath: .//a\n    - value: new\n"
                   "/srv/five.env:\n  file.serialize:\n    - serializer: keyvalue\n    - dataset: {zfs: {{ grains.zfs_support }} }\n",
    "nightly.sls": "nightly:\n  alternatives.auto:\n    - name: {{ pillar.program }}\n",
}
OUTSIDE = {
    "orch/deploy.sls": "# Rolls out.\nrestart:\n  salt.function:\n    - name: monit.restart\n    - tgt: '*'\n"
                       "states:\n  salt.state:\n    - tgt: '*'\n    - sls: [steps.gems]\n",
    "steps/gems.sls": "{% for name in pillar.get('gems', []) %}\n{{ name }}:\n  gem.installed: []\n{% endfor %}\n",
    "reactor/start.sls": "tell:\n  local.monit.summary:\n    - tgt: {{ data.id }}\n"
                         "run:\n  local.cmd.run:\n    - tgt: '*'\n    - arg: [salt-call nginx.version]\n",
    "by_hand/queue.sls": "{% if pillar.queue %}\nqueue:\n  file.append:\n    - text: a\n    - encoding: utf-8\n{% endif %}\n",
    "by_hand/looped.sls": "{% for tool in ['np', 'ge'] %}\n{{ tool }}:\n  {{ tool }}m.installed: []\n{% endfor %}\n",
    "by_hand/chosen.sls": "x:\n  {{ pillar.manager }}.installed: []\n",
    "by_hand/sound.sls": "{% if 'v1' | regex_match('v.') is not none and grains.os %}\nhello: pkg.installed\n{% endif %}\nneither: nosuch.thing\n",
    "by_hand/asks.sls": "{% if salt['sys.list_functions']('monit') %}\nweb: monit.monitor\n{% endif %}\n",
    "by_hand/mixed.sls": "{{ grains.zfs_support }}-{{ 1 if 'v1' | regex_match('v.') }}:\n  file.serialize:\n    - serializer: keyvalue\n"
                         "{% set keys = salt['saltutil.runner']('salt.execute', arg=['*', 'pillar.get', ['site']]) %}\n",
    "by_hand/objects.sls": "#!pyobjects\nAlternatives.auto('awk')\nFile.managed('/a', contents=pillar('site'))\n",
    "files/backup.sh": "#!/bin/sh\n# salt-call monit.stop\necho ${#1}\nsalt-call -l quiet monit.start web\n",
    "files/cron": "MAILTO=\n0 3 * * * root salt web1.example nginx.version\n",
    "files/report.py": "#!/usr/bin/python3\nimport cgi, salt.client\nprint(salt.client.LocalClient().cmd('*', 'pillar.get', ['site']))\n",
    "by_hand/python.sls": "/a:\n  file.managed:\n    - template: py\n    - source: salt://files/t.py\n",
    "files/t.py": "def run():\n    return __salt__['pillar.get']('site')\n",
    "_runners/report.py": "def show():\n    import cgi\n    return cgi.escape\n",
}


def tree_of(cause: dict[str, Any]) -> str:
    return re.sub(r"\A_\w+/|/.*|\.py\Z", "", cause["where"])


def truth(before: dict[str, Any], after: dict[str, Any]) -> str:
    return "broken-before" if not before["works"] else "breaks" if not after["works"] else "differs" if before["did"] != after["did"] else "sound"


def found_on(run: Command, host: str) -> set[tuple[str, str, str]]:
    return {(cause["verdict"], cause["what"], f"{cause['where']}:{cause.get('line')}") for cause in run.hosts[host]["rehearsal"]["causes"]}


class Oracle(FleetTest):
    minutes = 7
    up = ("--minions", "2")

    def rehearse(self, code: int, *words: str) -> Command:
        return self.cli(code, "rehearse", "--to", self.major, *words)

    def apply_each(self) -> Any:
        self.write("minion1", "/root/apply.py", APPLY)
        return json.loads(self.on("minion1", f"/opt/saltstack/salt/bin/python3 /root/apply.py {' '.join(TREES)} 2>/dev/null | tail -n 1"))

    def test_1_what_runs_outside_the_highstate_is_found_on_the_master(self) -> None:
        self.serve(OUTSIDE)
        self.on("minion1", "salt-call mine.send test.echo word")
        self.on("master", f"echo {shlex.quote(PEERS)} >>/srv/pillar/site.sls")
        self.assertIn("minion1: word", self.on("minion2", "salt-call pillar.items --out=yaml"))
        self.write("master", "/srv/other/lab.sls", "app: supervisord.running\n")
        self.write("master", "/srv/pillar/unused.sls", "a: 1\nb: {{ salt['nginx.version']() }}\n")
        self.write("master", "/etc/salt/master.d/more.conf", "file_roots: {base: [/srv/salt], other: [/srv/other]}\n")
        by_hand = {("warning", "file.append", "by_hand/queue.sls:5"), ("warning", "npm.installed", "by_hand/looped.sls:3"),
                   ("warning", "gem.installed", "by_hand/looped.sls:3"), ("warning", "report", "_runners/report.py:2"),
                   ("warning", "supervisord.running", "other:lab.sls:1"), ("warning", "nginx.version", "/srv/pillar/unused.sls:2"),
                   ("warning", "zfs_support", "by_hand/mixed.sls:1"),
                   ("warning", "regex_match", "by_hand/mixed.sls:1"), ("warning", "keyvalue", "by_hand/mixed.sls:2"),
                   ("warning", "pillar.get", "by_hand/mixed.sls:4"), ("warning", "alternatives.auto", "by_hand/objects.sls:2"),
                   ("warning", "pillar.get", "by_hand/objects.sls:3"), ("warning", "monit.start", "files/backup.sh:4"),
                   ("warning", "nginx.version", "files/cron:2"), ("warning", "pillar.get", "files/report.py:3"), ("warning", "pillar.get", "files/t.py:2")}
        set_up = {("monit.restart", "orch/deploy.sls:4"), ("gem.installed", "steps/gems.sls:3"), ("monit.summary", "reactor/start.sls:2"),
                  ("nginx.version", "reactor/start.sls:7")}
        run = self.rehearse(0, "--target", "master")
        self.assertEqual(found_on(run, "master"), by_hand | {("warning", *each) for each in set_up})
        self.assertEqual([(note["what"], note["where"]) for note in run.hosts["master"]["rehearsal"]["notes"]], [("monit.monitor", "by_hand/asks.sls")])
        files = int(self.on("master", "find /srv/salt /srv/other /srv/pillar -type f | wc -l"))
        summary = run.document["rehearsal"]
        self.assertEqual((summary["files"], summary["checked"], [each["file"] for each in summary["not_checked"]]),
                         (files, files - 2, ["by_hand/chosen.sls", "by_hand/objects.sls"]))
        for form in ("html", "md", "csv"):
            self.cli(0, "report", "-o", str(self.folder / f"report.{form}"))
            self.assertRegex((self.folder / f"report.{form}").read_text(), r"chosen\.sls.*computes the name")
        self.on("master", "sed -i /^peers/d /srv/pillar/site.sls")
        self.assertIn(f"{files - 2} of {files} files checked", self.cli(0, "report").document["verdict"])

        self.write("master", "/etc/salt/master.d/runs.conf", "reactor:\n  - salt/minion/*/start: [salt://reactor/start.sls]\n"
                   "schedule:\n  deploy: {function: state.orchestrate, args: [orch.deploy], hours: 999}\n")
        self.assertEqual(found_on(self.rehearse(1, "--target", "master"), "master"), by_hand | {("breaks", *each) for each in set_up})
        self.on("master", "rm -r /etc/salt/master.d/runs.conf /etc/salt/master.d/more.conf /srv/pillar/unused.sls; cd /srv/salt; rm -r orch steps reactor by_hand files _runners")

    def check_readers(self, host: str) -> None:
        programs = [*(LAB.parents[2] / "resources/host/rehearsal").rglob("*.py"), LAB.parents[1] / "fleet/readers_on_salt.py"]
        self.put(host, "/root/readers", {path.name: path.read_text() for path in programs})
        self.assertIn("Ran 3 tests", self.on(host, "cd /root/readers && /opt/saltstack/salt/bin/python3 -B -m unittest readers_on_salt 2>&1"))

    def test_2_the_fix_is_rehearsed_and_written_beside_the_state_tree(self) -> None:
        self.serve({**FIVE_DROPPED, "top.sls": "base:\n  minion2: [dropped]\n"})
        self.write("minion2", "/etc/salt/minion.d/nightly.conf", SCHEDULED)
        self.write("minion2", "/usr/sbin/nginx", "#!/bin/sh\necho nginx version: nginx/1.22\n")
        self.on("minion2", f"{PREPARE}; chmod 755 /usr/sbin/nginx; echo '<r><a>old</a></r>' >/srv/five.xml; apt-get -qq install lab-extra")
        self.assertTrue(self.applies_highstate("minion2"))
        tree = self.on("master", "find /srv/salt -printf '%p %T@\\n'")
        self.assertIn("not a new or empty folder", self.cli(2, "rehearse", "--write-fix", str(self.folder)).printed)

        run = self.rehearse(1, "--target", "L@master,minion2", "--write-fix", str(self.folder / "fix"))
        self.assertIn(("breaks", "alternatives.auto", "nightly.sls:2"), found_on(run, "minion2"))
        fix = run.document["fix"]
        self.assertEqual((fix["files"], fix["extensions"], fix["rehearsal"]["causes"]), (
            ["_grains/zfs.py", "_modules/dnsmasq.py", "_modules/nginx.py", "_serializers/keyvalue.py", "_states/alternatives.py", "_states/aptpkg.py",
             "_states/xml.py"], ["saltext-freezer"], []))
        self.assertIn("Apache License", (self.folder / "fix/LICENSE").read_text())
        self.assertEqual(self.on("master", "find /srv/salt -printf '%p %T@\\n'"), tree)
        # The pass with the fix is not taken for one without it.
        plan = self.cli(0, "plan", "--to", self.major, "--profile", str(self.folder / "fix/profile.yaml"), "--target", "L@master,minion2")
        self.assertIn("has not been rehearsed yet", str(plan.hosts["minion2"]["checks"]))

    def test_3_each_verdict_is_what_the_upgrade_then_does(self) -> None:
        self.assertGreaterEqual(len(TREES), 60)
        self.serve({**files_of(TREES), "top.sls": f"base:\n  minion1: [{', '.join(TREES)}]\n"})
        self.write("master", "/srv/pillar/site.sls", PILLAR + MINED)
        self.on("minion1", PREPARE)
        self.check_readers("minion1")
        before = self.apply_each()
        self.on("minion1", "rm /run/*.lock /var/lib/misc/* /srv/quiet_write")
        cached = "salt-run cache.grains minion1 --out=json"
        self.on("master", "salt minion1 saltutil.refresh_pillar wait=True")
        grains = json.loads(self.on("master", cached))
        causes = self.rehearse(1, "--target", "minion1").hosts["minion1"]["rehearsal"]["causes"]
        self.assertEqual(json.loads(self.on("master", cached)), grains)
        self.assertEqual(self.on("minion1", "ls /run/*.lock /var/lib/misc/* /srv/quiet_write 2>/dev/null || true"), "")

        run = self.start("upgrade", "--to", self.major, "--target", "L@master,minion1", "--override", "an oracle", *GO).ended()
        self.assertEqual(run.outcomes, {"master": "upgraded", "minion1": "upgraded"}, run.said[-3000:])
        self.check_readers("minion1")
        after = self.apply_each()
        verdicts = {name: next((verdict for verdict in WORST_FIRST if any((tree_of(cause), cause["verdict"]) == (name, verdict) for cause in causes)), "sound")
                    for name in TREES}
        happened = {name: truth(before[name], after[name]) for name in TREES}
        print(*(f"{verdict}: {list(happened.values()).count(verdict)}" for verdict in sorted(set(happened.values()))), sep=", ")
        undecided = [name for name in TREES if verdicts[name] == "unknown"]
        wrong = [f"{name}: {verdicts[name]}, but {happened[name]}\n  {before[name]['said']}\n  {after[name]['said']}"
                 for name in TREES if verdicts[name] != happened[name] and name not in undecided]
        self.assertFalse(wrong, "\n".join(wrong))
        self.assertEqual(undecided, ["quiet_write", "quiet_daemon"])
        self.assertEqual([(cause["id"], cause["run_by"]) for cause in causes if tree_of(cause) not in TREES], [("pillar-masked", "mine_functions")])
        self.assertIn("*" * 10, self.on("minion1", "salt-call mine.update && salt-call mine.get minion1 word"))

        def named(name: str) -> list[str]:
            return sorted(f"{cause['where']}:{cause.get('line')} {cause['what']}" for cause in causes if tree_of(cause) == name and cause["verdict"] != "warning")

        self.assertEqual(named("layers"), ["layers/init.sls:1 dnsmasq.version", "layers/init.sls:2 freezer.list", "layers/init.sls:5 apt.held",
                                           "layers/inner.sls:2 alternatives.auto"])
        self.assertEqual(named("requisite_on_includer"), ["requisite_on_includer/part.sls:5 require: sls: requisite_on_includer"])
        self.assertEqual(named("order_in_loop"), ["order_in_loop/init.sls:2 order_in_loop/init.sls"])
        self.assertEqual(named("argument_gone_twice"), ["argument_gone_twice/init.sls:10 file.append", "argument_gone_twice/init.sls:5 file.append"])
        self.assertEqual(named("quiet_write"), ["quiet_write/init.sls:1 cmd.retcode"])
        self.assertEqual(named("grain_gone") + named("serializer_gone"), ["grain_gone/init.sls:4 zfs_support", "serializer_gone/init.sls:5 keyvalue"])
        self.assertIn("saltext-apache", next(cause["remedy"] for cause in causes if tree_of(cause) == "state_needs_module_gone"))
        self.assertEqual([cause["text"] for cause in causes if cause["verdict"] == "breaks" and not cause.get("line") and cause["where"] != "pillar"], [])

    def test_4_an_estate_applies_with_nothing_but_the_written_fix(self) -> None:
        fix = self.folder / "fix"
        self.serve({"top.sls": "base:\n  minion2: [dropped]\n"})
        self.on("master", "salt minion2 saltutil.sync_all")
        self.put("master", "/srv/salt", {str(path.relative_to(fix)): path.read_text() for path in fix.glob("_*/*.py")})
        self.on("master", " && ".join(re.findall(r"^  (salt\b.*)", (fix / "README.txt").read_text(), re.M)))
        self.on("minion2", "test -e /var/cache/salt/minion/extmods/states/xml.py")
        self.assertEqual(self.cli(0, "upgrade", "--to", self.major, "--profile", str(fix / "profile.yaml"), "--target", "minion2", *GO).outcomes, {"minion2": "upgraded"})
        self.on("minion2", "rm /srv/five /srv/five.env; echo '<r><a>old</a></r>' >/srv/five.xml; apt-mark unhold lab-extra")
        self.assert_whole(self.major, "minion2")
        self.assertTrue(self.applies_highstate("minion2"))
        self.assertEqual(self.on("minion2", "cat /srv/five /srv/five.env /srv/five.xml; echo; apt-mark showhold").split(),
                         ["n0", "1.22", "zfs=False", "<r><a>new</a></r>", "lab-extra"])
