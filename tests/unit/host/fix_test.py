"""What the fix gathers from a made-up Salt, and whether that imports once the dropped parts are gone."""

import base64
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KEPT = {"__init__.py": "", "utils/__init__.py": "", "utils/kept.py": "WORD = 'kept'\n", "modules/__init__.py": "",
        "modules/aptpkg.py": "__virtualname__ = 'pkg'\ndef install(): pass\n"}
DROPPED = {
    "states/queue.py": "def present():\n    return __salt__['queue.add'](), __salt__['pkg.install'](), __salt__['mysql.query']()\n",
    "modules/queue.py": '''"""See salt.modules.unrelated."""
import salt.utils.kept
import salt.utils.one
import salt.utils.two as second
from salt.utils import three
from salt.utils.four import WORD

def add():
    return salt.utils.kept.WORD, salt.utils.one.WORD, second.WORD, three.WORD, WORD
''',
    "utils/one.py": "import salt.utils.two\nWORD = 'one of ' + salt.utils.two.WORD\n",
    **{f"utils/{word}.py": f"WORD = '{word}'\n" for word in ("two", "three", "four")},
    "modules/ebuildpkg.py": "__virtualname__ = 'pkg'\ndef install(): pass\n",
    "modules/mysql.py": "def query(): pass\n",
    "modules/unrelated.py": "def thing(): pass\n",
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def python(paths: list[object], *words: str) -> str:
    return subprocess.check_output([sys.executable, "-B", *words], text=True, env={**os.environ, "PYTHONPATH": ":".join(map(str, paths))})


class Gathering(unittest.TestCase):
    def test_a_module_comes_with_what_it_needs_and_no_more(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        target = root / "tree/opt/saltstack/salt/lib/python3.14/site-packages"
        write(root / "installed/salt", KEPT | DROPPED)
        write(target / "salt", KEPT)
        said = python([root / "installed", os.environ["PYTHONPATH"]], "-m", "fix", str(root / "tree"), "states/queue.present ../x/y", "modules/mysql")
        lines = [line.split("\t") for line in said.splitlines()]
        files = {line[1]: base64.b64decode(line[2]).decode() for line in lines if line[0] == "file"}
        self.assertEqual(set(files), {"_states/queue.py", "_modules/queue.py", *(f"_utils/salt_utils_{word}.py" for word in ("one", "two", "three", "four"))})
        self.assertEqual(lines[len(files):], [["extension", "modules", "mysql"], ["gathered"]])
        self.assertEqual(files["_states/queue.py"], DROPPED["states/queue.py"])
        self.assertIn("Changed:", files["_modules/queue.py"])
        write(root / "fix", files)
        self.assertEqual(python([target, root / "fix/_utils"], "-c", f"import runpy; print(*runpy.run_path('{root}/fix/_modules/queue.py')['add'](), sep=', ')"),
                         "kept, one of two, two, three, four\n")
