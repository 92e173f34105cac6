"""Checks that each catalogue has exactly the source's texts, translated, in contexts that exist at run time."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
MESSAGE_ID = re.compile(r"[a-z0-9-]+")
ACCELERATOR = re.compile(r"&\w")


def messages(catalogue: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def run_time_contexts() -> set[str]:
    contexts: set[str] = set()
    for file in (file for folder in ("app", "models", "ui") for file in (ROOT / folder).rglob("*")):
        if file.suffix in (".h", ".cpp"):
            text = file.read_text()
            contexts.update(re.findall(r"Q_DECLARE_TR_FUNCTIONS\((.+)\)", text))
            contexts.update(re.findall(r'MESSAGE\(\s*"([a-z0-9-]+)"', text))
            scope = re.search(r"^namespace ([\w:]+) \{", text, re.MULTILINE)
            for name in re.findall(r"^class (\w+)[^;{]*\{\s*Q_OBJECT", text, re.MULTILINE):
                contexts.add(f"{scope[1]}::{name}" if scope else name)
    return contexts


def translation_problems(source: str, message: ElementTree.Element) -> Iterator[str]:
    forms = [form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")]
    if message.find("translation[@type]") is not None or not forms or not all(forms):
        yield "unfinished"
    elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
        yield "other placeholders"
    elif any(len(ACCELERATOR.findall(form)) != len(ACCELERATOR.findall(source)) for form in forms):
        yield "an accelerator is lost or added"


def problems(catalogue: Path, updated: Path, contexts: set[str]) -> Iterator[str]:
    present, wanted = messages(catalogue), messages(updated)
    for context, source, _ in sorted(wanted.keys() - present.keys()):
        yield f"missing: {context}: {source!r}"
    for context, source, _ in sorted(present.keys() - wanted.keys()):
        yield f"no longer in the source: {context}: {source!r}"
    for (context, source, _), message in present.items():
        yield from (f"{problem}: {context}: {source!r}" for problem in translation_problems(source, message))
    for context, texts in sorted(Counter(key[0] for key in wanted).items()):
        if texts > 1 and MESSAGE_ID.fullmatch(context):
            yield f"the message {context} has {texts} texts; each needs an id of its own"
    for context in sorted({key[0] for key in wanted} - contexts):
        yield f"no class has the context {context} at run time; it needs Q_OBJECT or Q_DECLARE_TR_FUNCTIONS"


def id_problems(contexts: set[str]) -> Iterator[str]:
    """Stores hold the ids of messages, so none may leave the source."""
    listed = set((ROOT / "translations/ids").read_text().split())
    used = {context for context in contexts if MESSAGE_ID.fullmatch(context)}
    yield from (f"ids: stores may hold the message {name}, so it must stay in the source" for name in sorted(listed - used))
    yield from (f"ids: missing: {name}" for name in sorted(used - listed))


def main() -> int:
    contexts = run_time_contexts()
    catalogues = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        subprocess.run([ROOT / "translations/update", folder], check=True)
        found = [
            f"{catalogue.name}: {problem}"
            for catalogue, copy in zip(catalogues, copies, strict=True)
            for problem in problems(catalogue, copy, contexts)
        ]
    found += id_problems(contexts)
    if found:
        print(*found, "Run translations/update, and translate what it leaves unfinished.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
