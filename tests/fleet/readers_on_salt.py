"""The readers of state files and modules, which need Salt's own Python. oracle_test runs this on a host, under both versions."""

import inspect
import random
import tempfile
import unittest
from pathlib import Path

import jinja2  # type: ignore[import]
import salt.config  # type: ignore[import]
import salt.loader  # type: ignore[import]
from reference_checks import catalog_of
from state_reading import Reading

WRAPPERS = [("", ""), ("{% if pillar.a %}\n", "{% endif %}\n"), ("{%- for x in y %}\n", "{%- endfor %}\n"), ("{# a\nb #}\n", "\n"),
            ("{% if a %}\nother: test.nop\n{% else %}\n", "{% endif %}\n"), ("{% macro m(a) %}\n", "{% endmacro %}\n"),
            ("{% load_yaml as data %}\nnot:\n  a.state: []\n{% endload %}\n", "")]
# Each with its kind, and the line of the name within it.
FORMS = [("id: NAME\n", "states", 0), ("{{ x }}-id:\n  NAME:\n    - name: {{ y }}\n", "states", 1),
         ("id:\n  MODULE:\n    - name: a\n    - FUNCTION\n", "states", 1), ("id:\n  NAME:\n    - text: {{ x | yaml }} {{ y }}: [\n", "states", 1),
         ("id:\n  module.run:\n    - NAME:\n      - a\n", "modules", 2), ("id:\n  test.nop:\n    - a: {{ salt['NAME'](1) }}\n", "modules", 2),
         ("{% set a = [\n  salt.NAME()] %}\n", "modules", 1), ("id:\n  test.nop:\n    - a: __slot__:salt:NAME(b)\n", "modules", 2),
         ("id:\n  local.NAME:\n    - tgt: {{ data.id }}\n", "modules", 1), ("id:\n  salt.runner:\n    - name: NAME\n", "runners", 2)]


def random_file(chance: random.Random) -> tuple[str, set[tuple[str, str, int]]]:
    text, named = "", set()
    for index in range(chance.randint(1, 8)):
        (before, after), (form, kind, line) = chance.choice(WRAPPERS), chance.choice(FORMS)
        text += before
        named.add((kind, f"wanted{index}.function", text.count("\n") + 1 + line))
        text += form.replace("NAME", "MODULE.FUNCTION").replace("MODULE", f"wanted{index}").replace("FUNCTION", "function") + after
    return text, named


def read(text: str) -> set[tuple[str, str, int]]:
    reading = Reading(text)
    reading.read_states()
    return {each[:3] for each in reading.references}


class Readers(unittest.TestCase):
    def test_each_name_is_found_at_its_line(self) -> None:
        for seed in range(300):
            text, named = random_file(random.Random(seed))
            found = read(text)
            self.assertEqual({each for each in found if each[1].startswith("wanted")}, named, text)
            self.assertNotIn("a.state", [name for _, name, _ in found], text)

    def test_a_damaged_file_is_read_or_refused_by_jinja(self) -> None:
        for seed in range(500):
            chance = random.Random(seed)
            text = random_file(chance)[0]
            for _ in range(3):
                at = chance.randrange(len(text))
                text = text[:at] + chance.choice(["", ":", "\n", "- ", "[", "&a ", "*a", "\t", "? ", "include:\n", "extend:\n"]) + text[at + chance.randrange(3):] + " "
            try:
                self.assertLessEqual(max((line for _, _, line in read(text)), default=0), text.count("\n") + 1, text)
            except jinja2.TemplateSyntaxError:
                pass

    def test_the_catalog_has_each_function_that_salt_loads_with_its_parameters(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            opts = {**salt.config.minion_config(str(Path(folder, "minion"))), "file_client": "local", "cachedir": folder}
            opts["grains"] = salt.loader.grains(opts)
            utils = salt.loader.utils(opts)
            modules = salt.loader.minion_mods(opts, utils=utils)
            catalog, lacking, count = catalog_of(opts), [], 0
            for kind, loader in (("modules", modules), ("states", salt.loader.states(opts, modules, utils, salt.loader.serializers(opts)))):
                for name in list(loader):
                    count += 1
                    wanted = [each.name for each in inspect.signature(loader._dict[name]).parameters.values() if each.kind == each.POSITIONAL_OR_KEYWORD]
                    if not any(each.takes_any or set(wanted) <= set(each.parameters) for each in catalog.find(kind, name)):
                        lacking.append(name)
        self.assertGreater(count, 1000)
        self.assertEqual(lacking, [])
