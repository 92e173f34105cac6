"""How two looks at a host are compared, and the parts of a look that need no Salt. The rest is tested on the lab."""

import random
import tempfile
import unittest
from pathlib import Path

from judging import differences, judge
from observation import UNLOADABLE, UNSEEN, Problem, leaves
from python_reading import Module, lacking_part
from references import of_commands
from sandbox_helper import refused_part
from sandbox_refusals import INCIDENTAL
from served_test import random_value

CUSTOM = """import os.path as paths
try:
    import maybe
except ImportError:
    maybe = None

def used():
    if "a.asked" in __salt__:
        __salt__["a.asked"]()
    return _helper(paths.join, maybe.thing)

def _helper(*_):
    return __salt__["a.called"]("key", unmask=True)

def other():
    import cgi
"""


def problem(key: str, level: int = 2, cause: str = "state-missing", where: str = "a.sls") -> Problem:
    return Problem(key, cause, "x", where, level)


def differing(*looks: object) -> bool:
    return bool(list(differences(*({"a.sls": dict(leaves(look, ""))} for look in looks))))


class Judging(unittest.TestCase):
    def test_only_what_gets_worse_breaks(self) -> None:
        unloadable, missing = problem("use x", UNLOADABLE), problem("use x")
        unrendered = problem("render a.sls", cause="render-failed")
        unused = problem("unused _modules/m.py", UNLOADABLE, "module-broken", "_modules/m.py")
        cases: list[tuple[str, list[Problem], list[Problem], list[str]]] = [
            ("gone", [], [missing], ["breaks"]),
            ("has lost its library", [], [unloadable], ["breaks"]),
            ("waits for its program under both", [unloadable], [unloadable], []),
            ("waited for its program, and is gone", [unloadable], [missing], ["breaks"]),
            ("never existed", [missing], [missing], ["before"]),
            ("in a file that did not render", [unrendered], [missing], ["before"]),
            ("beside a file that did not render", [unrendered], [unrendered, problem("use x", where="b.sls")], ["before", "breaks"]),
            ("a template that fails for one state, and then for another", [problem("render t#1")], [problem("render t#1"), problem("render t#2")], ["before", "breaks"]),
            ("one that an earlier release has noted", [problem("render t")], [problem("render t#1")], ["before"]),
            ("read, and in neither version", [missing._replace(certain=False)], [missing._replace(certain=False)], []),
            ("read, and gone", [], [missing._replace(certain=False, effect="warning")], ["warning"]),
            ("a custom module that nothing uses", [], [unused], ["note"]),
            ("one that is used", [], [unused, unused._replace(key="render a.sls")], ["breaks"]),
            ("the sandbox is in the way", [unrendered._replace(id="sandboxed")], [], ["unknown"]),
            ("it is in the way of the target's test run", [], [problem("test x", UNLOADABLE, UNSEEN)], []),
            ("it hid how a test run ends", [problem("test x", UNLOADABLE, UNSEEN)], [problem("test x", UNLOADABLE)], []),
        ]
        for name, before, after, effects in cases:
            with self.subTest(name):
                self.assertEqual([cause[0] for cause in judge(before, after)], effects)

    def test_the_time_and_the_version_are_no_difference(self) -> None:
        def look(time: int, salt: list[int], port: int) -> object:
            return {"at": time, "salt": ".".join(map(str, salt)), "info": salt, "port": port}

        self.assertFalse(differing(look(1, [3006, 29], 80), look(2, [3008, 6], 80), look(3, [3006, 29], 80)))
        self.assertTrue(differing(look(1, [3006, 29], 80), look(2, [3008, 6], 81), look(3, [3006, 29], 80)))

    def test_what_the_sandbox_hid_is_no_difference(self) -> None:
        seen, hidden = {"a.sls": {"state": "None"}}, {"a.sls": {"state": UNSEEN}}
        self.assertEqual([*differences(seen, hidden, seen), *differences(hidden, seen, hidden)], [])

    def test_any_added_value_is_a_difference(self) -> None:
        for seed in range(300):
            value = random_value(random.Random(seed))
            self.assertFalse(differing(value, value, value), seed)
            self.assertTrue(differing([value], [value, "more"], [value]), seed)
            self.assertTrue(differing({"a": value, "b": 1}, {"a": value}, {"a": value, "b": 1}), seed)


class Parts(unittest.TestCase):
    def test_only_questions_reach_systemd(self) -> None:
        for line in ("systemctl is-active -q ssh", "systemctl show -p MainPID ssh", "systemctl --version", "systemctl -t service --all", "timedatectl"):
            self.assertEqual(refused_part(line.split()[0], line.split()[1:]), "", line)
        for line, named in {"systemctl stop status": "systemctl stop", "systemctl -H other status": "systemctl other", "systemctl -p show restart a": "systemctl restart",
                            "hostnamectl hostname new": "hostnamectl hostname", "timedatectl set-ntp 0": "timedatectl set-ntp", "systemctl --root=/a show": "systemctl show"}.items():
            self.assertEqual(refused_part(line.split()[0], line.split()[1:]), named)

    def test_only_locks_logs_and_caches_may_be_written(self) -> None:
        paths = ["/var/lib/ca/ca.lock", "/run/a.pid", "/var/log/a", "/srv/locks/a", "/etc/blocklist", "/etc/clock", "/etc/hosts", "/srv/block/a"]
        self.assertEqual([path for path in paths if INCIDENTAL.fullmatch(path)], paths[:4])

    def test_a_script_names_what_it_calls(self) -> None:
        cases = {"salt-call -l quiet --out=txt pillar.get a:b | tr a b": ["pillar.get", "txt.output"], "x=$(sudo salt-run manage.up)": ["manage.up"],
                 "salt-call -c conf.d/ state.apply web": ["state.apply"], "salt-call state.apply web saltenv=prod 2>&1": ["state.apply", "prod:web"],
                 "salt-call state.apply $1": ["state.apply"], "salt-call state.sls web pillar='{a: 1}'": ["state.sls"],
                 "# salt-call test.ping": [], "salt-call --version; cat a.txt": [], "which salt-call && run.sh": [],
                 "echo \"Run: salt-call pillar.items\"": [], "echo \"$(/usr/bin/salt-call a.b)\"": ["a.b"], "cp -r /srv/salt a.txt": [],
                 "salt -t 5 web1.example.org a.b": ["a.b"], "salt db.lan a.b c": ["a.b"], "S='sudo salt-call --local'\n${S} a.b": ["a.b"],
                 "salt-call --out=gone a.b >/dev/null": ["a.b"], "salt '*' state.apply web": ["state.apply"]}
        for line, names in cases.items():
            self.assertEqual([each.name for each in of_commands(line)], names, line)

    def test_an_optional_import_guards_its_uses_by_any_name(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "m.py").write_text("try:\n    import a.b as c\nexcept ImportError:\n    pass\nimport a\nc.d(), a.e()\n")
            found = Module(folder + "/m.py", "modules").references()
        self.assertEqual({each.name for each in found if not each.guarded}, {"a", "a.e"})

    def test_a_custom_function_is_followed_into_its_helpers_and_no_further(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "m.py").write_text(CUSTOM)
            found = Module(folder + "/m.py", "modules").references("used")
        self.assertEqual([(each.name, each.line, each.guarded) for each in found], [
            ("os.path", 1, False), ("maybe", 3, True), ("a.asked", 9, True), ("os.path.join", 10, False), ("maybe.thing", 10, True), ("a.called", 13, False)])
        self.assertEqual(found[-1].named, ["unmask"])
        self.assertEqual([lacking_part(name) for name in ("os.path.join", "os.nosuch.a", "nosuch.a", "sys.stdout.nosuch")], [None, "os.nosuch", "nosuch", None])
