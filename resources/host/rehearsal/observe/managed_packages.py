"""What a highstate does to Salt's own packages and pins."""

import re
from typing import Iterator, Tuple

from references import Document, listed

SALT_PACKAGE = re.compile(r"(venv-|python3\d*-)?salt(-(common|minion|master|api|syndic|ssh|cloud|proxy))?\Z")
# Anything else that is given as a version could be a secret from pillar.
SALT_VERSION = re.compile(r"[<>=]*(\d:)?[23]\d{3}[\d.*+~a-z-]{0,30}\Z|latest\Z")
PACKAGE_AT_VERSION = re.compile(r"\b(salt(?:-(?:common|minion|master|api|syndic))?)[=_-](3\d{3}\.\d+\*?)")
PIN_PLACES = ("/etc/apt/preferences", "/etc/yum.repos.d", "/etc/dnf/plugins/versionlock", "/etc/dnf/versionlock",
              "/etc/yum/pluginconf.d/versionlock", "/etc/zypp/locks")


def managed_by(state: str, given: Document) -> Iterator[Tuple[str, str, str]]:
    """What a state does to Salt's packages and pins: "package", its name and its version, or "file" and its path."""
    if state == "pkg.uptodate" and not given.get("pkgs"):
        return
    if state == "cmd.run" or (state.startswith("pkg.") and given.get("sources")):
        text = str(given.get("sources") or given.get("names") or given["name"])
        if state != "cmd.run" or re.search(r"\b(install|downgrade|dpkg|rpm)\b", text):
            yield from (("package", name, version) for name, version in PACKAGE_AT_VERSION.findall(text))
        return
    for item in listed(given.get("pkgs") or given.get("names") or given["name"]):
        for name, wish in item.items() if isinstance(item, dict) else [(item, given.get("version"))]:
            if state in ("pkg.latest", "pkg.uptodate"):
                wish = "latest"
            elif isinstance(wish, list):
                wish = next((word["version"] for word in wish if isinstance(word, dict) and "version" in word), None)
            if state.startswith("pkg.") and SALT_PACKAGE.match(str(name)) and SALT_VERSION.match(str(wish)):
                yield "package", name, str(wish)
            elif state == "pkgrepo.managed" and re.match(r"[\w.-]+\Z", str(name)):
                yield "file", "/etc/yum.repos.d/%s.repo" % name, ""
            elif state.startswith("file.") and str(name).startswith(PIN_PLACES) and (
                    state not in ("file.directory", "file.exists") or given.get("clean")):
                yield "file", str(name).rstrip("/"), ""
