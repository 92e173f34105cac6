"""How pillar values are compared. Rendering them needs Salt, and is tested on the lab."""

import random
import unittest
from typing import Any

from served import changed_keys, steady_pillars, tree_of


def digested(pillar: dict[str, Any]) -> dict[str, Any]:
    return {"web1": {name: tree_of(value, b"key") for name, value in pillar.items()}}


def changes(first: dict[str, Any], second: dict[str, Any], after: dict[str, Any]) -> list[str]:
    return [name for _, name in changed_keys(steady_pillars(digested(first), digested(second)), digested(after))]


def random_value(chance: random.Random, depth: int = 3) -> Any:
    size = range(chance.randrange(4))
    kind = chance.randrange(3 if depth else 1)
    if kind == 0:
        return chance.choice([None, True, 1, 1.5, "1", "", "\udcff", b"1", chance.random()])
    return [random_value(chance, depth - 1) for _ in size] if kind == 1 else {key: random_value(chance, depth - 1) for key in size}


class Comparison(unittest.TestCase):
    def test_what_always_changes_hides_nothing_beside_it(self) -> None:
        def users(salt: int, password: str) -> dict[str, Any]:
            return {"users": [{"hash": salt, "password": password}], "time": salt}

        self.assertEqual(changes(users(1, "a"), users(2, "a"), users(3, "a")), [])
        self.assertEqual(changes(users(1, "a"), users(2, "a"), users(3, "-----BEGIN PGP")), ["users"])
        self.assertEqual(changes(users(1, "a"), users(2, "a"), {"users": users(3, "a")["users"]}), ["time"])

    def test_a_list_from_a_set_may_come_in_any_order(self) -> None:
        self.assertEqual(changes({"ntp": [1, 2, 3]}, {"ntp": [2, 1, 3]}, {"ntp": [3, 2, 1]}), [])
        self.assertEqual(changes({"ntp": [1, 2, 3]}, {"ntp": [2, 1, 3]}, {"ntp": [1, 2, 4]}), ["ntp"])

    def test_any_value_equals_itself_and_no_other(self) -> None:
        for seed in range(500):
            chance = random.Random(seed)
            pillar = {"a": random_value(chance), "b": random_value(chance)}
            self.assertEqual(changes(pillar, pillar, pillar), [], seed)
            self.assertEqual(changes(pillar, pillar, {**pillar, "b": [pillar["b"]], "_errors": ["x"]}), ["_errors", "b"], seed)

    def test_a_digest_depends_on_its_key_and_shows_no_nested_name(self) -> None:
        self.assertNotEqual(tree_of("secret", b"one"), tree_of("secret", b"other"))
        self.assertNotIn("token", repr(tree_of({"token": "secret"}, b"one")))
