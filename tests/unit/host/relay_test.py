"""The relay, with a master and a clock that the tests play."""

import base64
import gzip
import json
import os
import random
import re
import subprocess
import tempfile
import time
import unittest
from typing import Any

import relay


class PlayedMaster(relay.Master):
    def __init__(self) -> None:
        self.now = 0.0
        self.stall = 0.0
        self.published: list[dict[str, Any]] = []
        self.events: list[dict[str, Any]] = []

    def publish(self, ids: list[str], function: str, arguments: list[Any], **more: Any) -> str:
        self.now += self.stall
        self.published.append({"ids": ids, "function": function, "arguments": arguments, **more})
        return str(len(self.published))

    def next_event(self) -> dict[str, Any] | None:
        return self.events.pop(0) if self.events else None

    def open_jobs(self) -> dict[str, str]:
        return {"busy": "state.apply 7"}


def ran(output: str = "out", boot: str = "boot", ahead: int = 0, limit: int = 0, late: bool = False) -> dict[str, Any]:
    itself = base64.b64encode(json.dumps(["3006.9", limit, "Linux", "Debian", "Debian", "12"]).encode()).decode()
    header = f"saltlift-minion {itself} {int(time.time()) + ahead} {boot}\n"
    return {"stdout": header + ("saltlift-late\n" if late else output), "stderr": "", "retcode": 0, "pid": 9}


class RelayTest(unittest.TestCase):
    def setUp(self) -> None:
        self.master = PlayedMaster()
        self.told: list[dict[str, Any]] = []
        # As strict as Saltlift's reader.
        self.relay = relay.Relay(self.master, lambda event: self.told.append(json.loads(json.dumps(event, allow_nan=False))),
                                 lambda: self.master.now)

    def ask(self, *ids: str, **more: Any) -> None:
        request = {"n": 1, "ids": ids, "seconds": 60, "usual": 1, "script": "echo it", "personal": False, **more}
        self.relay.take_request(json.dumps(request).encode())

    def returns(self, jid: int, minion: str, returned: object, **more: Any) -> None:
        data = {"id": minion, "cmd": "_return", "return": returned, **more}
        self.master.events.append({"tag": f"salt/job/{jid}/ret/{minion}", "data": data})
        self.relay.take_events()

    def wait(self, seconds: int) -> None:
        for _ in range(seconds):
            self.master.now += 1
            self.relay.take_events()

    def outcomes(self) -> list[tuple[str, Any]]:
        return [(event.get("id", event.get("twice")), "twice" if "twice" in event else "silent" if "silent" in event
                 else event["ran"]["stdout"] if isinstance(event["ran"], dict) else event["ran"]) for event in self.told]

    def expiry(self, index: int) -> float:
        return int(re.findall(r'" -le (\d+) \]', self.master.published[index]["arguments"][0])[0]) - time.time()

    def test_a_job_has_one_function_and_its_arguments_lack_the_script(self) -> None:
        script = random.Random(1).randbytes(20000).hex()
        self.ask("a", "b", script=script)
        (job,) = self.master.published
        self.assertEqual(job["function"], "cmd.run_all")
        self.assertLess(len(json.dumps(job["arguments"])), 1500)
        self.assertEqual(gzip.decompress(base64.b64decode(job["executor_opts"]["saltlift"].split(":")[1])).decode(), script)

    def test_the_command_runs_the_script_only_in_time(self) -> None:
        for ahead, expected in ((0, "it\n"), (-3600, "saltlift-late\n")):
            self.ask("a", traits={"a": {"ahead": ahead}})
            job = self.master.published[-1]
            with tempfile.TemporaryDirectory() as cache:
                os.mkdir(cache + "/proc")
                with open(cache + "/proc/1", "wb") as stream:
                    stream.write(b"\x85\x00" + json.dumps(job).encode())
                command = re.sub("{{.*?}}", "e30=", job["arguments"][0].replace("{{ opts['cachedir'] | quote }}", cache))
                output = subprocess.check_output(command, shell=True, text=True)
            self.assertEqual(output.split("\n", 1)[1], expected)

    def test_a_return_that_is_sent_again_is_no_second_machine(self) -> None:
        self.ask("a")
        self.returns(1, "a", ran())
        self.returns(1, "a", ran())
        self.assertEqual(self.outcomes(), [("a", "out")])
        self.returns(1, "a", ran(boot="another"))
        self.assertEqual(self.outcomes(), [("a", "out"), ("a", "twice")])

    def test_an_event_under_another_minions_tag_is_passed_over(self) -> None:
        self.ask("a")
        for tag in ("salt/job/1/ret/a", "salt/minion/a/start"):
            for data in ({"id": "b", "cmd": "_minion_event", "return": ran("forged")}, {"id": "b", "cmd": "_return"}, "text", None):
                self.master.events.append({"tag": tag, "data": data})
        self.returns(1, "a", ran("forged"), cmd="_minion_event")
        self.wait(5)
        self.returns(1, "a", ran())
        self.assertEqual((self.outcomes(), len(self.master.published)), ([("a", "out")], 1))

    def test_a_start_event_only_makes_the_relay_ask(self) -> None:
        self.ask("a", "b")
        self.master.events += [{"tag": f"salt/minion/{name}/start", "data": {"id": name}} for name in "ab"]
        self.relay.take_events()
        self.returns(2, "a", "running 1")
        self.returns(2, "b", "running")
        self.wait(5)
        self.assertEqual(self.outcomes(), [("b", "silent")])

    def test_no_reply_can_harm_anothers_call(self) -> None:
        odd = [float("nan"), b"\xff\x00", "\ud800", None, [], {b"key": 1}, {1: float("inf")}, 1 << 70, "saltlift-minion !! 1 b\n",
               "saltlift-minion MQ== 1 b\n", "saltlift-minion W05hTiwgTmFOLCBOYU5d 99999999999999999999999 b\n"]
        for seed in range(300):
            dice = random.Random(seed)
            self.setUp()
            self.ask("odd", "sound")
            for jid in (1, 2, 3):
                fields: dict[Any, Any] = {key: dice.choice(odd) for key in ("stdout", "stderr", "retcode", "kernel", "saltversion", b"x")}
                self.returns(jid, "odd", dice.choice([fields, {**fields, "stdout": ran()["stdout"]}, dice.choice(odd)]))
                self.master.events.append({"tag": dice.choice(odd), "data": dice.choice(odd)})
            self.returns(1, "sound", ran())
            self.wait(100)
            answered = [event["id"] for event in self.told if "id" in event]
            self.assertEqual(sorted(answered), ["odd", "sound"], seed)
            self.assertIn(("sound", "out"), self.outcomes())

    def test_a_minion_that_runs_no_command_says_who_it_is(self) -> None:
        self.ask("a")
        self.returns(1, "a", "'cmd.run_all' is not available.")
        self.returns(2, "a", {"saltversion": "3006.9", "kernel": "Windows"})
        self.assertEqual(self.outcomes(), [("a", "'cmd.run_all' is not available.")])
        self.assertEqual((self.told[0]["version"], self.told[0]["grains"]["kernel"]), ("3006.9", "Windows"))

    def test_a_silent_minion_is_given_up_after_a_status_query_and_a_working_one_is_not(self) -> None:
        self.ask("gone", "busy", "slow")
        self.wait(7)
        self.returns(2, "slow", "running 5 1")
        self.wait(6)
        self.assertEqual([(event["id"], event["job"]) for event in self.told], [("busy", "state.apply 7"), ("gone", "")])
        self.returns(1, "slow", ran())
        self.assertEqual(self.outcomes()[-1], ("slow", "out"))

    def test_a_minion_that_has_just_answered_may_miss_a_status_query(self) -> None:
        self.ask("loaded", "dead", "lost")
        for minion in ("loaded", "dead", "lost"):
            self.returns(1, minion, ran())
        self.told.clear()
        self.ask("loaded", "dead", "lost")
        self.wait(7)
        self.returns(3, "lost", "running")
        self.wait(13)
        self.returns(2, "loaded", ran())
        self.assertEqual(self.outcomes(), [("lost", "silent"), ("loaded", "out")])
        self.wait(25)
        self.assertEqual(self.outcomes()[2:], [("dead", "silent")])

    def test_a_minion_that_queues_its_jobs_gets_its_whole_time(self) -> None:
        self.ask("a")
        self.returns(1, "a", ran(limit=1))
        traits = {"a": self.told[0]["traits"]}
        self.setUp()
        self.ask("a", traits=traits)
        self.wait(60)
        self.assertEqual((self.told, len(self.master.published)), ([], 1))
        self.wait(6)
        self.assertEqual(self.outcomes(), [("a", "silent")])

    def test_a_stall_of_the_master_is_not_held_against_a_minion(self) -> None:
        self.ask("a", seconds=10)
        self.master.stall = 14
        self.wait(8)
        self.returns(1, "a", ran())
        self.assertEqual(self.outcomes(), [("a", "out")])

    def test_each_minion_gets_an_expiry_by_its_own_clock(self) -> None:
        self.ask("ahead", "behind", "right")
        self.returns(1, "ahead", ran(ahead=3600, late=True))
        self.returns(1, "behind", ran(ahead=-7200))
        self.returns(1, "right", ran(ahead=3))
        self.returns(2, "ahead", ran(ahead=3600))
        self.assertEqual(sorted(self.outcomes()), [("ahead", "out"), ("behind", "out"), ("right", "out")])
        self.ask("ahead", "behind", "right")
        for index, ahead in enumerate((0, 3600, 3600, -7200, 0)):
            self.assertAlmostEqual(self.expiry(index), ahead + relay.SECONDS_VALID, delta=20)

    def test_a_slow_script_is_no_slow_clock(self) -> None:
        self.ask("a", seconds=600, traits={"a": {"queues": True}})
        self.wait(300)
        self.returns(1, "a", ran(ahead=-300))
        self.assertEqual(self.told[0]["traits"], {})
