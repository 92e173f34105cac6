"""Publishes Saltlift's scripts on a master, and prints the replies as they come. Runs on Salt's Python (3.6 or later).

Each line in and out is a JSON object. A request has "n", "ids", "seconds", "usual" (the seconds that its scripts mostly
take), "traits" and, unless it only asks who is there, "script" and "personal". A minion's traits are what an earlier
reply has shown of it; Saltlift keeps them from one relay to the next. The relay ends with its input, and when the master
has restarted.
"""

import base64
import collections
import glob
import gzip
import json
import os
import re
import select
import sys
import time
import uuid
from typing import Any, Callable, Dict, Iterable, List, Optional, Set

Document = Dict[str, Any]

# This marker lets a probe tell Saltlift's own jobs from those that an install should wait for.
METADATA = {"by": "saltlift-relay"}
GRAINS = ["kernel", "os", "os_family", "osrelease"]
# A publish that reaches its minion later than this runs nothing.
SECONDS_VALID = 60
# Clocks that differ by less than half of this count as the same.
CLOCK_STEP = 30
# A minion that has replied within this time, and then misses a status query, may only be under load.
SECONDS_OF_PATIENCE = 30
LONGEST_IDLE = 900
LONGEST_OUTPUT = 2 << 20
MOST_JOBS_READ = 200
QUESTION = re.compile(r"test\.(ping|version)|saltutil\.|grains\.|slsutil\.")

# The first line that a command prints: what the minion's own process says of itself, the host's time and its boot.
HEADER = re.compile(r"saltlift-minion (\S+) (\d+) (\S*)\n(saltlift-late\n)?")
COMMAND = "; ".join([
    "echo saltlift-minion {{ [salt['test.version']() if 'test.version' in salt else '', opts.get('process_count_max', 0), "
    + ", ".join("grains.get('%s', '')" % name for name in GRAINS)
    + "] | json | base64_encode }} $(date +%%s) $(cat /proc/sys/kernel/random/boot_id 2>/dev/null)",
    '[ "$(date +%%s)" -le %(expiry)d ] || { echo saltlift-late; exit 0; }',
    # A minion sends a job's arguments back with each reply, so the script is in its options. It keeps those in a file
    # while the job runs, and may be writing that just now.
    "for try in 1 2 3 4 5; do packed=$(LC_ALL=C grep -ahos '%(mark)s:[A-Za-z0-9+/=]*:' {{ opts['cachedir'] | quote }}/proc/*) && break"
    "; sleep 1; done",
    "printf %%s \"$packed\" | head -n 1 | cut -d: -f2 | base64 -d | gzip -dc"
    " | env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin ME=%(me)s sh",
    "code=$?",
    # A minion that is stopping takes no reply after 5 s, yet waits a minute for a job that has one. So such a job ends itself.
    "unit=$(grep -om1 '[^/]*[.]service' /proc/self/cgroup 2>/dev/null)",
    '[ "$(systemctl is-active "$unit" 2>/dev/null)" != deactivating ] || kill $PPID',
    "exit $code",
])
# Only the ids of jobs: their arguments can be secrets.
STATUS_QUERY = {"__kwarg__": True, "default_renderer": "jinja",
             "string": "running{% for job in salt['saltutil.running']() %} {{ job.jid }}{% endfor %}"}


def text_of(value: object) -> str:
    """Whatever a minion has sent, as text that JSON can hold."""
    raw = value if isinstance(value, bytes) else str(value).encode("utf-8", "replace")
    return raw.decode("utf-8", "replace")


class Master:
    """Wraps every call that the relay makes to Salt."""

    def __init__(self, configuration: str) -> None:
        import salt.client  # type: ignore[import]
        import salt.config  # type: ignore[import]

        self.client = salt.client.LocalClient(mopts=salt.config.client_config(configuration))
        self.client.event.connect_pub(timeout=10)

    def started(self) -> Optional[float]:
        try:
            return os.stat(os.path.join(self.client.opts["sock_dir"], "master_event_pub.ipc")).st_mtime
        except OSError:
            return None

    def publish(self, ids: List[str], function: str, arguments: List[Any], **more: Any) -> str:
        published = self.client.pub(ids, function, arguments, tgt_type="list", timeout=30, listen=True, metadata=METADATA, **more)
        if not published or published.get("jid") in (None, "0"):
            raise RuntimeError("The master did not take the job.")
        return str(published["jid"])

    def next_event(self) -> Optional[Document]:
        """Does not block, because at each timeout the client of 3007 reconnects and loses the events in between."""
        try:
            event = self.client.event.get_event(tag="", full=True, no_block=True)  # type: Optional[Document]
        except Exception:  # noqa: BLE001 - an event that cannot be unpacked is one minion's, and must not end the others' calls
            return None
        return event

    def open_jobs(self) -> Dict[str, str]:
        """For each minion that has not returned a recent job of somebody else's, the oldest such, from the job cache."""
        import salt.payload  # type: ignore[import]

        def read(path: str) -> Any:
            with open(path, "rb") as stream:
                return salt.payload.loads(stream.read())

        jobs = {}  # type: Dict[str, str]
        try:
            loads = sorted(glob.glob(os.path.join(self.client.opts["cachedir"], "jobs/*/*/.load.p")), key=os.path.getmtime)
            for path in loads[-MOST_JOBS_READ:]:
                load, folder = read(path), os.path.dirname(path)
                is_own = METADATA in (load.get("metadata"), load.get("kwargs", {}).get("metadata"))
                for minion in read(folder + "/.minions.p") if os.path.exists(folder + "/.minions.p") else []:
                    if os.path.exists(os.path.join(folder, minion)):
                        # The minion has run a later job, so the earlier one is not blocking it.
                        jobs.pop(minion, None)
                    elif not is_own and not QUESTION.match(str(load.get("fun"))):
                        jobs.setdefault(minion, "%s %s" % (load.get("fun"), load.get("jid")))
        except Exception:  # noqa: BLE001 - it is only a hint, and the cache is cleaned while it is read
            pass
        return jobs


class Request:
    """One publish, for some or all of the minions that Saltlift has asked for."""

    def __init__(self, asked: Document, ids: Iterable[str], now: float) -> None:
        self.asked = asked
        self.waiting = set(ids)  # type: Set[str]
        self.machines = {}  # type: Dict[str, str]
        self.refusals = {}  # type: Dict[str, str]
        self.heard = now
        self.deadline = now + asked["seconds"] + 5
        self.doubt_from = now + asked["usual"] + 5
        self.restarted = set()  # type: Set[str]


class StatusQuery:
    """Asks the minions that are overdue what they are running. A publish to one that was restarting is lost."""

    def __init__(self, jid: str, overdue_ids: Dict[str, Set[str]], now: float) -> None:
        self.jid = jid
        self.overdue_ids = overdue_ids
        self.answered = set()  # type: Set[str]
        self.ends = now + 4

    def take(self, minion: str, returned: object, now: float) -> None:
        jids = text_of(returned).split()
        self.answered.add(minion)
        for jid, overdue_ids in self.overdue_ids.items():
            if minion in overdue_ids and (jids[:1] != ["running"] or jid in jids):
                overdue_ids.remove(minion)
                self.ends = max(self.ends, now + 2)


class Relay:
    def __init__(self, master: Master, tell: Callable[[Document], None], clock: Callable[[], float] = time.monotonic) -> None:
        self.master = master
        self.tell = tell
        self.clock = clock
        self.requests = {}  # type: Dict[str, Request]
        self.status_query = None  # type: Optional[StatusQuery]
        self.patient_until = {}  # type: Dict[str, float]
        self.traits = collections.defaultdict(dict)  # type: Dict[str, Document]

    def publish(self, ids: Iterable[str], function: str, arguments: List[Any], **more: Any) -> str:
        """Extends the minions' deadlines by the time for which the master has stalled, since no reply could arrive then."""
        began = self.clock()
        jid = self.master.publish(sorted(ids), function, arguments, **more)
        stalled = self.clock() - began
        for request in self.requests.values() if stalled > 1 else ():
            request.deadline += stalled
            request.doubt_from += stalled
        if self.status_query:
            self.status_query.ends += stalled
        return jid

    def begin(self, asked: Document, ids: Iterable[str]) -> None:
        if "script" not in asked:
            self.ask_who(asked, ids)
            return
        by_clock = collections.defaultdict(list)  # type: Dict[int, List[str]]
        for minion in ids:
            by_clock[self.traits[minion].get("ahead", 0)].append(minion)
        packed = base64.b64encode(gzip.compress(asked["script"].encode())).decode()
        for ahead, group in by_clock.items():
            mark = "saltlift-" + uuid.uuid4().hex
            command = COMMAND % {"expiry": time.time() + ahead + SECONDS_VALID, "mark": mark,
                                 "me": "{{ opts['id'] | sha256 }}" if asked["personal"] else ""}
            options = {"__kwarg__": True, "python_shell": True, "shell": "/bin/sh", "cwd": "/", "rstrip": False, "template": "jinja",
                       "timeout": asked["seconds"], "output_loglevel": "quiet", "ignore_retcode": True}
            jid = self.publish(group, "cmd.run_all", [command, options], executor_opts={"saltlift": "%s:%s:" % (mark, packed)})
            self.requests[jid] = Request(asked, group, self.clock())

    def ask_who(self, asked: Document, ids: Iterable[str]) -> Request:
        jid = self.publish(ids, "grains.item", ["saltversion", *GRAINS])
        self.requests[jid] = Request({key: asked[key] for key in ("n", "seconds", "usual")}, ids, self.clock())
        return self.requests[jid]

    def take_request(self, line: bytes) -> None:
        asked = json.loads(line.decode())
        self.traits.update(asked.get("traits", {}))
        self.begin(asked, asked["ids"])

    def take_event(self, tag: object, data: object) -> None:
        """A minion can fire an event under any tag, but the master gives that the minion's own id, and its own "cmd"."""
        parts = text_of(tag).split("/", 4)
        if not isinstance(data, dict) or len(parts) < 4:
            return
        if parts[:2] == ["salt", "minion"] and parts[3:] == ["start"] and data.get("id") == parts[2]:
            for request in self.requests.values():
                request.restarted |= request.waiting & {parts[2]}
        elif parts[:2] == ["salt", "job"] and parts[3:] == ["ret", data.get("id")] and data.get("cmd") == "_return":
            self.patient_until[parts[4]] = self.clock() + SECONDS_OF_PATIENCE
            if parts[2] in self.requests:
                self.take_reply(self.requests[parts[2]], parts[4], data.get("return"))
            elif self.status_query and parts[2] == self.status_query.jid:
                self.status_query.take(parts[4], data.get("return"), self.clock())

    def take_reply(self, request: Request, minion: str, returned: object) -> None:
        fields = returned if isinstance(returned, dict) else {}
        output = text_of(fields.get("stdout", ""))
        header = HEADER.match(output) if "script" in request.asked else None
        # A minion sends a return again if the master is slow to take it. Only another boot is another machine.
        machine = header.group(3) if header else ""
        if request.machines.get(minion) and machine and machine != request.machines[minion]:
            self.tell({"twice": minion})
        if minion not in request.waiting:
            return
        request.waiting.remove(minion)
        request.machines[minion] = machine
        request.heard = self.clock()
        if "script" not in request.asked:
            self.answer(request, minion, fields.get("saltversion", ""), [fields.get(name, "") for name in GRAINS],
                        request.refusals.get(minion))
        elif not header:
            # The minion is not on Linux, or it refuses to run commands.
            self.ask_who(request.asked, [minion]).refusals[minion] = text_of(fields.get("stderr", returned))[-2000:]
        else:
            self.take_output(request, minion, header, fields)

    def take_output(self, request: Request, minion: str, header: Any, fields: Document) -> None:
        try:
            version, job_limit, *grains = json.loads(base64.b64decode(header.group(1)).decode())
        except (TypeError, ValueError):
            version, job_limit, grains = "", 0, []
        assumed = self.traits[minion].get("ahead", 0)
        # The header is as old as the script took, or as the master has stalled.
        age = self.clock() - (request.deadline - request.asked["seconds"] - 5)
        ahead = int(header.group(2)) - time.time()
        if not assumed - age - CLOCK_STEP <= ahead <= assumed + CLOCK_STEP / 2:
            self.traits[minion]["ahead"] = CLOCK_STEP * round(ahead / CLOCK_STEP)
        self.traits[minion]["queues"] = isinstance(job_limit, int) and job_limit > 0
        self.traits[minion] = {name: value for name, value in self.traits[minion].items() if value}
        if header.group(4):
            # The reply is in time, so the minion's clock is ahead, or the minion ran other jobs first.
            if request.asked.get("again"):
                self.tell({"n": request.asked["n"], "id": minion, "silent": True})
            else:
                self.begin({**request.asked, "again": True}, [minion])
            return
        code = fields.get("retcode")
        self.answer(request, minion, version, grains, {
            "stdout": header.string[header.end():][:LONGEST_OUTPUT], "stderr": text_of(fields.get("stderr", ""))[-16384:],
            "retcode": code if isinstance(code, int) and abs(code) < 1000 else 1})

    def answer(self, request: Request, minion: str, version: object, grains: List[object], ran: object) -> None:
        self.tell({"n": request.asked["n"], "id": minion, "version": text_of(version)[:100], "ran": ran, "traits": self.traits[minion],
                   "grains": {name: text_of(value)[:100] for name, value in zip(GRAINS, grains)}})

    def give_up(self, request: Request, ids: Set[str]) -> None:
        silent = request.waiting & ids
        request.waiting -= ids
        # Salt's minion restarts in most jobs that are watched, and the cache is large.
        jobs = self.master.open_jobs() if silent and request.asked["usual"] <= 1 else {}
        for minion in sorted(silent):
            self.tell({"n": request.asked["n"], "id": minion, "silent": True, "job": text_of(jobs.get(minion, ""))[:200]})

    def overdue(self, request: Request, now: float) -> Set[str]:
        """A minion that queues its jobs would queue a status query too, so it is asked only after it has restarted."""
        if now > request.doubt_from and now > request.heard + 3:
            return {minion for minion in request.waiting if minion in request.restarted or not self.traits[minion].get("queues")}
        return request.waiting & request.restarted

    def handle_timeouts(self) -> None:
        now = self.clock()
        for jid, request in list(self.requests.items()):
            if now > request.deadline:
                self.give_up(request, set(request.waiting))
            # A second machine with the same id may still answer.
            if not request.waiting and now > request.heard + 20:
                del self.requests[jid]
        if self.status_query:
            self.close_status_query(self.status_query, now)
            return
        overdue_ids = {jid: self.overdue(request, now) for jid, request in self.requests.items()}
        overdue_ids = {jid: ids for jid, ids in overdue_ids.items() if ids}
        if overdue_ids:
            jid = self.publish(set().union(*overdue_ids.values()), "slsutil.renderer", [STATUS_QUERY])
            self.status_query = StatusQuery(jid, overdue_ids, self.clock())

    def close_status_query(self, status_query: StatusQuery, now: float) -> None:
        requests = {jid: self.requests[jid] for jid in status_query.overdue_ids if jid in self.requests}
        if now <= status_query.ends or any(now <= request.heard + 2 for request in requests.values()):
            return
        for jid, request in requests.items():
            self.give_up(request, {minion for minion in status_query.overdue_ids[jid]
                                   if minion in status_query.answered or now > self.patient_until.get(minion, 0)})
            request.restarted.clear()
            request.doubt_from = now + 10
        self.status_query = None

    def take_events(self) -> bool:
        """Returns whether there was an event. All events that have arrived are read before any minion times out."""
        for count in range(2000):
            event = self.master.next_event()
            if not event:
                self.handle_timeouts()
                return count > 0
            self.take_event(event.get("tag"), event.get("data"))
        return True

    def run(self) -> None:
        started, unread, last_asked = self.master.started(), b"", self.clock()
        self.tell({"ready": True})
        while self.master.started() == started and (self.requests or self.clock() < last_asked + LONGEST_IDLE):
            if select.select([0], [], [], 0 if self.take_events() else 0.02)[0]:
                more = os.read(0, 1 << 20)
                if not more:
                    return
                *lines, unread = (unread + more).split(b"\n")
                for line in lines:
                    self.take_request(line)
                last_asked = self.clock()
        raise RuntimeError("The master has restarted.")


def print_line(event: Document) -> None:
    print(json.dumps(event), flush=True)


if __name__ == "__main__":
    try:
        Relay(Master(sys.argv[1]), print_line).run()
    except Exception as error:  # noqa: BLE001 - Salt raises many kinds, and the operator needs the words of each
        print_line({"failed": str(error) or type(error).__name__})
