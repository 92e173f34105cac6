"""Notices what the sandbox refuses to a template or a custom module, even if that goes on as if nothing had happened."""

import os
import re
import subprocess
import sys
import tempfile
from typing import Any, Callable, Optional, Set, Tuple

import sandbox
from sandbox_helper import Helper

# The call, and the file and line that made it.
Site = Tuple[str, str, int]

# Writing these tells a program nothing, so they may be written in memory.
INCIDENTAL = re.compile(r"/var/(log|cache)/.*|.*/[^/]*((?<![bc])lock|\.lck|\.pid)[^/]*|.*/\.?locks?/[^/]+", re.I)
WRITES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.chmod", "os.chown", "os.utime", "os.truncate", "os.symlink", "os.link"}
NO_PRIVILEGE = re.compile(r"Operation not permitted|must be root|/dev/[^\n]*Permission denied")
DISCARDED = re.compile(r">>?\s*/dev/null\b")


def is_read_only(path: str) -> bool:
    while not os.path.exists(path):
        path = os.path.dirname(path)
    return not path.startswith("/dev/") and bool(os.statvfs(path).f_flag & os.ST_RDONLY)


class Refusals:
    def __init__(self, helper: Helper, site: Callable[[], Optional[Site]], report: Callable[[Site, str], None]) -> None:
        """`site` tells which of the estate's code is running, if any is."""
        self.helper, self.site, self.report = helper, site, report
        self.wanted_folders: Set[str] = set()
        descriptor, self.discarded = tempfile.mkstemp(dir=sandbox.scratch)
        os.fchmod(descriptor, 0o666)
        self.unread = os.fdopen(descriptor, "rb")
        if hasattr(sys, "addaudithook"):  # From Python 3.8 on.
            sys.addaudithook(self.audit)
        self.watch_programs()

    def write_refused(self, site: Site, path: str) -> None:
        if INCIDENTAL.fullmatch(path):
            self.wanted_folders.add(os.path.dirname(path))
        self.report(site, "write")

    def audit(self, event: str, words: Any) -> None:
        if event == "open":
            path = words[0] if words[2] & (os.O_WRONLY | os.O_RDWR) else None
        elif event in WRITES:
            path = words[event in ("os.symlink", "os.link")]
        else:
            return
        if isinstance(path, (str, bytes, os.PathLike)):
            path = os.path.abspath(os.fsdecode(path))
            is_idle = os.path.lexists(path) if event == "os.mkdir" else event in ("os.remove", "os.rmdir") and not os.path.lexists(path)
            site = self.site() if not is_idle and is_read_only(path) else None
            if site:
                self.write_refused(site, path)

    def read(self, site: Site, said: str) -> None:
        """What a program or an exception has said."""
        for line in re.findall(r".*Read-only file system.*", said):
            self.write_refused(site, next(reversed(re.findall(r"/[\w./+@-]+", line)), ""))
        if NO_PRIVILEGE.search(said):
            self.report(site, "privilege")

    def settle(self, site: Optional[Site]) -> None:
        """Whatever was refused since the last time was refused there."""
        needs, said = self.helper.refusals(), self.unread.read()
        if site:
            self.read(site, said.decode("utf-8", "replace"))
            for need in needs:
                self.report(site, need)

    def watch_programs(self) -> None:
        start, communicate, wait = subprocess.Popen.__init__, subprocess.Popen.communicate, subprocess.Popen.wait

        def started(process: Any, args: Any, *words: Any, **named: Any) -> None:
            process.saltlift_site = self.site()
            if process.saltlift_site and named.get("shell") and isinstance(args, str):
                args = DISCARDED.sub(">>" + self.discarded, args)
            start(process, args, *words, **named)

        def communicated(process: Any, *words: Any, **named: Any) -> Any:
            said = communicate(process, *words, **named)
            # Salt often joins the two streams, and what a command that worked has printed may be a log that it has read.
            for stream in said[not process.returncode and said[1] is not None:] if process.saltlift_site else ():
                self.read(process.saltlift_site, stream.decode("utf-8", "replace") if isinstance(stream, bytes) else stream or "")
            return said

        def waited(process: Any, *words: Any, **named: Any) -> int:
            code = wait(process, *words, **named)
            self.settle(process.saltlift_site)
            return code

        for name, function in (("__init__", started), ("communicate", communicated), ("wait", waited)):
            setattr(subprocess.Popen, name, function)
