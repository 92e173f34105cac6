"""How two looks at a host are compared. Taking them needs Salt, and is tested on the lab."""

import random
import unittest
from typing import Any

from observation import FAILS, UNLOADABLE, UNSEEN, leaves
from rehearse import differences, judge
from served_test import random_value


def problem(key: str, level: int = FAILS, cause: str = "state-missing", where: str = "a.sls") -> dict[str, Any]:
    return {"key": key, "id": cause, "what": "x", "where": where, "level": level, "detail": ""}


def differing(*looks: object) -> bool:
    return bool(list(differences(*({"a.sls": dict(leaves(look, ""))} for look in looks))))


class Judging(unittest.TestCase):
    def test_only_what_gets_worse_breaks(self) -> None:
        unloadable, missing = problem("use x", UNLOADABLE), problem("use x")
        unrendered = problem("render a.sls", cause="render-failed")
        unused = problem("unused _modules/m.py", UNLOADABLE, "module-broken", "_modules/m.py")
        cases: list[tuple[str, list[Any], list[Any], list[str]]] = [
            ("gone", [], [missing], ["breaks"]),
            ("has lost its library", [], [unloadable], ["breaks"]),
            ("waits for its program under both", [unloadable], [unloadable], []),
            ("waited for its program, and is gone", [unloadable], [missing], ["breaks"]),
            ("never existed", [missing], [missing], ["before"]),
            ("in a file that did not render", [unrendered], [missing], ["before"]),
            ("beside a file that did not render", [unrendered], [unrendered, problem("use x", where="b.sls")], ["before", "breaks"]),
            ("a custom module that nothing uses", [], [unused], ["note"]),
            ("one that is used", [], [unused, {**unused, "key": "render a.sls"}], ["breaks"]),
            ("the sandbox is in the way", [{**unrendered, "id": "sandboxed"}], [], ["unknown"]),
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
