"""A process beside the sandbox. It asks systemd the harmless questions, and notes each attempt to reach another daemon."""

import collections
import contextlib
import os
import re
import selectors
import socket
import struct
import subprocess
import tempfile
from typing import Deque, Dict, List

import sandbox

PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
QUESTIONS = {
    "systemctl": r"(is-[\w-]+|list-[\w-]+|show|show-environment|status|cat|get-default)( .*)?",
    "timedatectl": r"status|show|list-timezones|show-timesync|timesync-status",
    "hostnamectl": r"status|hostname|chassis|deployment|location",
    "localectl": r"status|list-[\w-]+",
    "loginctl": r"(list-\w+|show-\w+|\w+-status)( .*)?",
}
PLAIN_OPTION = re.compile(r"-[qalr]+|-[pPtno].+|--(quiet|no-[\w-]+|plain|full|all|value|failed|system|version|static|transient|pretty|"
                          r"reverse|runtime|(property|type|state|lines|output|legend|json)=.*)")
OPTION_WITH_VALUE = re.compile(r"-[pPtno]|--(property|type|state|lines|output)")
# They tell logind of a session, and work without it.
SESSIONS = ("su", "sudo", "runuser")
STAND_IN = """#!/bin/sh
PATH=%(path)s
call=$(mktemp -d %(folder)s/call.XXXXXX) && printf '%%s\\0' %(program)s "$@" >"$call/words" && mkfifo "$call/done" &&
    echo "$call" >%(folder)s/asked && read -r code <"$call/done" || exit 1
cat "$call/out"
cat "$call/err" >&2
exit "$code"
"""


def refused_part(program: str, words: List[str]) -> str:
    """Nothing for a harmless question. Else the program and its command, with no argument, which could be a secret."""
    rest = []
    remaining = iter(words)
    for word in remaining:
        if OPTION_WITH_VALUE.fullmatch(word):
            next(remaining, None)
        elif not PLAIN_OPTION.fullmatch(word):
            rest.append(word)
    if not rest or (re.fullmatch(QUESTIONS[program], " ".join(rest), re.S) and not any(word.startswith("-") for word in rest)):
        return ""
    return " ".join([program, *[word for word in rest if re.fullmatch(r"[a-z][a-z-]{1,20}", word)][:1]])


class Helper:
    def __init__(self, sockets: List[str]) -> None:
        """Starts the process, which ends with this one."""
        self.folder = tempfile.mkdtemp(dir=sandbox.scratch)
        os.chmod(self.folder, 0o1777)
        self.stand_ins: Dict[str, str] = {}
        self.selector = selectors.DefaultSelector()
        self.answered: Deque[int] = collections.deque()
        for index, path in enumerate(sockets):
            listener = socket.socket(socket.AF_UNIX)
            listener.bind(self.stand_in(path, str(index)))
            listener.listen()
            self.selector.register(listener, selectors.EVENT_READ, path)
        for program in QUESTIONS:
            for path in {os.path.realpath(os.path.join(folder, program)) for folder in PATH.split(":")}:
                if os.path.isfile(path) and os.path.basename(path) == program:
                    with open(self.stand_in(path, program), "w") as stream:
                        stream.write(STAND_IN % {"path": PATH, "folder": self.folder, "program": program})
        os.mkfifo(self.folder + "/asked")
        for path in (*self.stand_ins.values(), self.folder + "/asked"):
            os.chmod(path, 0o777)
        self.notes, noting = os.pipe()
        os.set_blocking(self.notes, False)
        os.set_blocking(noting, False)
        ending, alive = os.pipe()
        if not os.fork():
            try:
                os.close(alive)
                self.serve(ending, noting)
            finally:
                os._exit(0)

    def stand_in(self, path: str, name: str) -> str:
        return self.stand_ins.setdefault(path, os.path.join(self.folder, name))

    def refusals(self) -> List[str]:
        """Returns the attempts that were noted since the last call."""
        try:
            return os.read(self.notes, 1 << 16).decode("utf-8", "replace").splitlines()
        except BlockingIOError:
            return []

    def serve(self, ending: int, noting: int) -> None:
        asked = os.open(self.folder + "/asked", os.O_RDWR)
        self.selector.register(asked, selectors.EVENT_READ)
        self.selector.register(ending, selectors.EVENT_READ)
        while True:
            for key, _ in self.selector.select():
                if key.fd == ending:
                    return
                with contextlib.suppress(OSError):
                    if isinstance(key.fileobj, socket.socket):
                        self.refuse_connection(key.fileobj, key.data, noting)
                    for call in os.read(asked, 1 << 16).split() if key.fd == asked else ():
                        self.answer(os.fsdecode(call), noting)

    def refuse_connection(self, listener: socket.socket, path: str, noting: int) -> None:
        with listener.accept()[0] as connection:
            process = struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
            with contextlib.suppress(OSError), open("/proc/%d/comm" % process) as stream:
                if stream.read().strip() in SESSIONS:
                    return
            os.write(noting, os.fsencode(path) + b"\n")

    def answer(self, call: str, noting: int) -> None:
        with open(call + "/words", "rb") as stream:
            program, *words = map(os.fsdecode, stream.read().split(b"\0")[:-1])
        refused = refused_part(program, words)
        with open(call + "/out", "w") as out, open(call + "/err", "w") as err:
            if refused:
                with contextlib.suppress(BlockingIOError):
                    os.write(noting, refused.encode() + b"\n")
            code = 1 if refused else subprocess.call([program, *words], stdin=subprocess.DEVNULL, stdout=out, stderr=err,
                                                     env={"PATH": PATH, "LC_ALL": "C"})
        # A pipe keeps what was written only while it is open, and the caller may not have opened it yet.
        self.answered.append(os.open(call + "/done", os.O_RDWR))
        os.write(self.answered[-1], b"%d\n" % code)
        if len(self.answered) > 50:
            os.close(self.answered.popleft())
