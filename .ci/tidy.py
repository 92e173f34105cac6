"""Runs clang-tidy on the sources given, as one translation unit a folder.

Most of clang-tidy's time goes into parsing Qt's headers, so a folder costs little more than a file would.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
# The first that does not look for faults in the system's headers, which took two thirds of its time.
TIDY = "clang-tidy-22"
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


def find_build() -> Path:
    databases = list(ROOT.glob("build*/compile_commands.json"))
    if named := os.environ.get("SALTLIFT_BUILD"):
        databases = list((ROOT / named).glob("compile_commands.json"))
    if not databases:
        sys.exit("clang-tidy needs a build folder with the generated files; ./run lint makes one.")
    return max(databases, key=lambda database: database.stat().st_mtime).parent.resolve()


def portable_flags(command: str) -> list[str]:
    """Only paths and macros: the rest is for GCC, whose precompiled headers clang cannot read."""
    words = shlex.split(command.replace(" -isystem ", " -isystem"))
    return [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std=", "-fPIC"))]


def flags_by_folder(build: Path) -> dict[Path, list[str]]:
    flags: dict[Path, list[str]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = INCLUDE.findall(file.read_text()) if file.parent.name == "Unity" else [file]
        for folder in {Path(source).resolve().parent for source in sources}:
            flags[folder] += portable_flags(entry["command"])
    return flags


def files_read_by(sources: list[Path]) -> set[Path]:
    found: set[Path] = set()
    waiting = list(sources)
    while waiting:
        file = waiting.pop()
        if file in found or not file.is_file():
            continue
        found.add(file)
        for name in INCLUDE.findall(file.read_text()):
            form = file.with_name(name[3:-2] + ".ui") if name.startswith("ui_") else file
            waiting += [ROOT / name, file.parent / name, form, *ROOT.glob(f"tests/*/*/{name}")]
    return found


def joined(sources: list[Path]) -> str:
    return "".join(
        f'#define main main{number}\n#include "{source}"\n#undef main\n' for number, source in enumerate(sources)
    )


def lint(sources: list[Path], flags: list[str], build: Path, version: str) -> bool:
    folder = sources[0].parent.relative_to(ROOT)
    unit = build / "lint" / folder / "unit.cpp"
    passed = unit.with_name("passed")
    ours = f"^({re.escape(str(ROOT))}/(app|models|ui|tests)|{re.escape(str(build))}/include)/"
    command = [TIDY, "--quiet", f"--config-file={CONFIG}", f"--header-filter={ours}", str(unit), "--", "-w", *flags]

    digest = hashlib.sha256(repr((version, command, joined(sources))).encode())
    for file in [CONFIG, *sorted(files_read_by(sources))]:
        digest.update(file.read_bytes())
    if passed.exists() and passed.read_text() == digest.hexdigest():
        return True

    unit.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text(joined(sources))
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(f"{result.stdout}  {folder}: FAILED", flush=True)
        return False
    passed.write_text(digest.hexdigest())
    print(f"  {folder}: clean", flush=True)
    return True


def main(names: list[str]) -> int:
    build = find_build()
    flags = flags_by_folder(build)
    # For sources that CMake does not build, such as the fuzzers.
    all_flags = [f"-I{ROOT}", *(flag for each in flags.values() for flag in each if "QT_TESTCASE" not in flag)]
    version = subprocess.check_output([TIDY, "--version"], text=True)

    folders: dict[Path, list[Path]] = defaultdict(list)
    # A main.cpp goes last, so that its using-directives reach no other file.
    for source in sorted((ROOT / name for name in names), key=lambda path: (path.name == "main.cpp", path)):
        if source.suffix == ".cpp":
            folders[source.parent].append(source)

    def lint_folder(folder: Path) -> bool:
        return lint(folders[folder], list(dict.fromkeys(flags.get(folder, all_flags))), build, version)

    largest_first = sorted(folders, key=lambda folder: -sum(source.stat().st_size for source in folders[folder]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(lint_folder, largest_first))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
