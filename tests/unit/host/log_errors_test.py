"""How the errors in a daemon's log are told apart, and that no value from one leaves the host."""

import pathlib
import tempfile
import time
import unittest
from unittest import mock

import log_errors

STARTED = int(time.mktime((2026, 12, 1, 12, 0, 0, 0, 0, -1)))
TRACEBACK = """Traceback (most recent call last):
  File "/opt/salt/site-packages/salt/engines/ledger.py", line 6, in start
    read(password)
    ^^^^^^^^^^^^^^
{}: 'hunter2'
"""


def entry(hour: int, text: str, logger: str = "salt.minion", level: str = "ERROR") -> str:
    return f"2026-12-01 {hour}:00:01,000 [{logger:<17}:12  ][{level:<8}][77] {text}\n"


class LogErrors(unittest.TestCase):
    def signs(self, *entries: str, rotated: bytes = b"") -> list[tuple[str, ...]]:
        with tempfile.TemporaryDirectory() as folder, mock.patch.object(log_errors, "errors_in_journal", return_value=[]), \
                mock.patch.object(log_errors, "source_of", return_value='log.error("Could not read %s", name)'):
            pathlib.Path(folder, "log").write_text("".join(entries))
            pathlib.Path(folder, "log.1").write_bytes(rotated)
            return [tuple(sign.split("\t")[1:]) for sign in log_errors.signs_of("unit", STARTED, folder + "/log")]

    def test_an_error_is_named_by_its_code_and_never_by_its_values(self) -> None:
        signs = self.signs(entry(12, "Could not read hunter2"), entry(13, "Could not read hunter3"),
                           entry(12, "hunter2 is wrong\n" + TRACEBACK.format("KeyError")), entry(12, "hunter2 again", "salt.state"))
        self.assertEqual(signs, [('unit: "Could not read ..."', "logged", "2", "salt.minion:12"),
                                 ("unit: KeyError in start", "logged", "1", "salt/engines/ledger.py:6"),
                                 ("unit: salt.state", "logged", "1", "salt.state:12")])

    def test_only_salts_own_code_is_quoted(self) -> None:
        with tempfile.TemporaryDirectory() as folder, mock.patch("glob.glob", return_value=[folder + "/cmdb.py"]):
            pathlib.Path(folder, "cmdb.py").write_text('log.error("No login with hunter2")')
            self.assertEqual([log_errors.fixed_words(f"salt.loaded.{origin}.grains.cmdb", "No login with hunter2") for origin in ("int", "ext")],
                             ["No login with hunter2", ""])

    def test_an_earlier_process_makes_an_error_known_and_does_not_count(self) -> None:
        last_words = entry(12, "Could not read a").replace(":01,", ":00,")
        signs = self.signs(entry(11, "Could not read a"), last_words, rotated=b"\xff\x00\n" + entry(10, "x", "salt.state").encode())
        self.assertEqual({sign[0]: sign[2] for sign in signs}, {'unit: "Could not read ..."': "0", "unit: salt.state": "0"})

    def test_warnings_and_cut_connections_are_no_errors(self) -> None:
        self.assertEqual(self.signs(entry(12, "Could not read a", level="WARNING"), entry(12, "gone", "salt.transport.zeromq"),
                                    entry(12, "lost\n" + TRACEBACK.format("salt.exceptions.SaltReqTimeoutError"))), [])

    def test_a_dropped_task_is_an_error_unless_it_served_a_connection(self) -> None:
        dropped = "Task was destroyed but it is pending!\ntask: <Task coro=<run() done, defined at /opt/salt/{}/tcp.py:1744>>"
        self.assertEqual(self.signs(entry(12, dropped.format("transport"), "asyncio"), entry(12, dropped.format("engines"), "asyncio")),
                         [("unit: asyncio", "logged", "1", "asyncio:12")])
