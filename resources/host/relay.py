"""Publishes Saltlift's scripts on a master, and prints the replies as they come. Runs on Salt's Python (3.6 or later).

Each line in and out is a JSON object. A request has "n", "ids", "seconds", "usual" (the seconds that its scripts mostly
take) and, unless it only asks who is there, "script" and "personal". The relay reads the event bus and never the job
cache. It ends with its input, and when the master has restarted.
"""

import base64
import gzip
import json
import os
import select
import sys
import time
from typing import Any, Dict, List, Optional, Set

import salt.client  # type: ignore[import]
import salt.config  # type: ignore[import]

Document = Dict[str, Any]

# By this, a probe tells Saltlift's own jobs from those that an install should wait for.
METADATA = {"by": "saltlift-relay"}
# A minion that is stopping takes no reply after 5 s, yet waits a minute for a job that has one. So such a job ends itself.
COMMAND = (
    "base64 -d | gzip -dc | env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin ME=%s sh; code=$?;"
    " unit=$(grep -om1 '[^/]*[.]service' /proc/self/cgroup 2>/dev/null);"
    ' [ "$(systemctl is-active "$unit" 2>/dev/null)" != deactivating ] || kill $PPID; exit $code'
)
GRAINS = ["kernel", "os", "os_family", "osrelease"]
LONGEST_IDLE = 900


def tell(**event: Any) -> None:
    print(json.dumps(event, default=str), flush=True)


class Request:
    def __init__(self, asked: Document, jid: str) -> None:
        self.number = asked["n"]
        self.jid = jid
        self.waiting = set(asked["ids"])  # type: Set[str]
        self.answered = set()  # type: Set[str]
        self.heard = time.monotonic()
        self.deadline = self.heard + asked["seconds"] + 5
        self.doubt_from = self.heard + asked["usual"] + 5

    def give_up(self, ids: Set[str]) -> None:
        for minion in self.waiting & ids:
            tell(n=self.number, id=minion, silent=True)
        self.waiting -= ids

    def take(self, minion: str, returned: object) -> None:
        if minion in self.answered:
            tell(twice=minion)
        if minion not in self.waiting:
            return
        self.waiting.remove(minion)
        self.answered.add(minion)
        self.heard = time.monotonic()
        if isinstance(returned, list):
            returned = dict(zip(["test.version", "grains.item", "cmd.run_all"], returned))
        if not isinstance(returned, dict):
            returned = {"cmd.run_all": returned}
        tell(n=self.number, id=minion, version=returned.get("test.version"), grains=returned.get("grains.item"),
             ran=returned.get("cmd.run_all"))


class RollCall:
    """Asks the minions that are overdue what they are running. A publish to one that was restarting is lost."""

    def __init__(self, jid: str, requests: List[Request]) -> None:
        self.jid = jid
        self.doubted = {request: set(request.waiting) for request in requests}
        self.ends = time.monotonic() + 4

    def take(self, minion: str, returned: object) -> None:
        jids = [job.get("jid") for job in returned if isinstance(job, dict)] if isinstance(returned, list) else None
        for request, doubted in self.doubted.items():
            if minion in doubted and (jids is None or request.jid in jids):
                doubted.remove(minion)
                self.ends = max(self.ends, time.monotonic() + 2)

    def close(self) -> None:
        for request, doubted in self.doubted.items():
            request.give_up(doubted)
            request.doubt_from = time.monotonic() + 10


class Relay:
    def __init__(self, configuration: str) -> None:
        self.client = salt.client.LocalClient(mopts=salt.config.client_config(configuration))
        self.requests = {}  # type: Dict[str, Request]
        self.roll_call = None  # type: Optional[RollCall]

    def bus(self) -> Optional[float]:
        """Changes when the master restarts."""
        try:
            return os.stat(os.path.join(self.client.opts["sock_dir"], "master_event_pub.ipc")).st_mtime
        except OSError:
            return None

    def publish(self, ids: List[str], function: object, arguments: List[Any]) -> str:
        published = self.client.pub(ids, function, arguments, tgt_type="list", timeout=20, listen=True, metadata=METADATA)
        if not published or published.get("jid") in (None, "0"):
            raise RuntimeError("The master did not take the job.")
        return str(published["jid"])

    def begin(self, asked: Document) -> None:
        functions = ["test.version", "grains.item"]
        arguments = [[], GRAINS]  # type: List[List[Any]]
        if "script" in asked:
            options = {"__kwarg__": True, "stdin": base64.b64encode(gzip.compress(asked["script"].encode())).decode(),
                       "python_shell": True, "shell": "/bin/sh", "cwd": "/", "rstrip": False, "timeout": asked["seconds"],
                       "output_loglevel": "quiet", "ignore_retcode": True, "template": "jinja" if asked["personal"] else None}
            functions.append("cmd.run_all")
            arguments.append([COMMAND % ("{{ opts['id'] | sha256 }}" if asked["personal"] else ""), options])
        jid = self.publish(asked["ids"], functions, arguments)
        self.requests[jid] = Request(asked, jid)

    def take(self, tag: str, data: Document) -> None:
        parts = tag.split("/", 4)
        if parts[:2] == ["salt", "minion"] and parts[3:] == ["start"]:
            for request in self.requests.values():
                request.give_up({parts[2]})
        # The master makes the tag, from the id that the minion has proven.
        elif parts[:2] == ["salt", "job"] and len(parts) == 5 and parts[3] == "ret":
            if parts[2] in self.requests:
                self.requests[parts[2]].take(parts[4], data.get("return"))
            elif self.roll_call and parts[2] == self.roll_call.jid:
                self.roll_call.take(parts[4], data.get("return"))

    def keep_time(self) -> None:
        now = time.monotonic()
        for jid, request in list(self.requests.items()):
            if now > request.deadline:
                request.give_up(set(request.waiting))
            # A second machine with the same id may still answer.
            if not request.waiting and now > request.heard + 20:
                del self.requests[jid]
        if self.roll_call:
            if now > self.roll_call.ends and all(now > request.heard + 2 for request in self.roll_call.doubted):
                self.roll_call.close()
                self.roll_call = None
            return
        overdue = [request for request in self.requests.values()
                   if request.waiting and now > request.doubt_from and now > request.heard + 3]
        if overdue:
            ids = sorted(set().union(*(request.waiting for request in overdue)))
            self.roll_call = RollCall(self.publish(ids, "saltutil.running", []), overdue)

    def run(self) -> None:
        bus, unread, last_asked = self.bus(), b"", time.monotonic()
        self.client.event.connect_pub(timeout=10)
        tell(ready=True)
        while self.bus() == bus and (self.requests or time.monotonic() < last_asked + LONGEST_IDLE):
            if select.select([0], [], [], 0)[0]:
                more = os.read(0, 1 << 20)
                if not more:
                    return
                *lines, unread = (unread + more).split(b"\n")
                for line in lines:
                    self.begin(json.loads(line.decode()))
                last_asked = time.monotonic()
                continue
            event = self.client.event.get_event(wait=0.02, full=True, tag="salt/")
            if event:
                self.take(event["tag"], event["data"])
            self.keep_time()
        raise RuntimeError("The master has restarted.")


if __name__ == "__main__":
    try:
        Relay(sys.argv[1]).run()
    except Exception as error:  # noqa: BLE001 - Salt raises many kinds, and the operator needs the words of each
        tell(failed=str(error) or type(error).__name__)
