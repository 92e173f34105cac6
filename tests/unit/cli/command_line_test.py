"""What saltlift-cli does with its arguments and files. The one host here is a closed port on loopback."""

import http.server
import json
import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any


class CommandLine(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.roster = self.folder / "roster"
        self.roster.write_text("web1:\n  host: 127.0.0.1\n  port: 1\n  user: ops\n  passwd: hunter2\n")

    def call(self, code: int, *words: str, given: str = "") -> Any:
        done = subprocess.run(
            [os.environ["SALTLIFT_CLI"], "-i", self.roster, "-F", "/dev/null", "--state-dir", self.folder / "state", "--json", *words],
            input=given, capture_output=True, text=True, timeout=100, env={**os.environ, "LC_ALL": "C.UTF-8"},
        )
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertNotIn("hunter2", done.stdout + done.stderr)
        self.assertNotIn("\x1b", done.stderr)
        return json.loads(done.stdout)

    def test_hosts_are_listed_as_understood(self) -> None:
        self.assertEqual(self.call(0, "hosts"), {"schema": 1, "hosts": [{"name": "web1", "address": "127.0.0.1", "port": 1, "user": "ops"}]})

    def test_a_malformed_roster_gets_the_file_the_line_and_the_cause(self) -> None:
        self.roster.write_text("web1:\n  host: 127.0.0.1\n  port: many\n")
        self.assertRegex(self.call(2, "scan")["error"]["message"], f"^{self.roster}:3: .*port")

    def test_bad_usage_names_its_cause(self) -> None:
        for words, cause in (
            ("frobnicate\x1b[2J", "no command"), ("scan --to 3006.1", "does not take --to"), ("plan --to soon", "not a version"),
            ("plan --waves 1,x", "--waves"), ("plan --soak 5x", "--soak"), ("plan --time-zone Mars/Olympus", "--time-zone"),
            ("plan --start 2030-01-02T00:00 --end 2030-01-01T00:00", "ends before"), ("plan --leave-out web2", 'no host "web2"'),
            ("plan --also-install minion=sshd-", "not the name of a package"), ("scan --target db*", "matches no host"),
            ("upgrade --plan p --at-once 3", "as it was approved"), ("upgrade --plan /nonexistent", "/nonexistent"),
            ("repair --choose all", "unmask"), ("repair --host=-oProxyCommand=x", "ProxyCommand"), ("move web1", "HOST WAVE"),
            ("scan --password-fd 99", "descriptor"), (f"hosts -o {self.roster}", "never rewrites"), ("resume", "no run"),
        ):
            with self.subTest(words):
                self.assertIn(cause, self.call(2, *words.split())["error"]["message"])

    def test_no_command_writes_over_what_it_reads(self) -> None:
        plan = self.folder / "plan"
        self.call(1, "plan", "-o", str(plan))
        for words, file in ((["plan"], self.roster), (["report", "--current"], self.roster), (["report", "--plan", str(plan)], plan)):
            with self.subTest(words):
                before = file.read_bytes()
                self.assertIn("never rewrites", self.call(2, *words, "-o", str(file))["error"]["message"])
                self.assertEqual(file.read_bytes(), before)

    def test_an_inventory_from_a_pipe_can_be_saved(self) -> None:
        self.call(0, "hosts", "-i", "/dev/stdin", "-o", str(self.folder / "new"), given="db1\n")
        self.assertIn("db1", (self.folder / "new").read_text())

    def test_a_retry_never_goes_beyond_its_target(self) -> None:
        self.roster.write_text("web1: 127.0.0.1:1\nweb2: 127.0.0.1:1\n")
        self.call(1, "upgrade", "--yes")
        self.assertRegex(self.call(2, "retry", "--yes", "--target", "web1")["error"]["message"], "also has: web2$")
        self.assertEqual(len(self.call(1, "retry", "--dry-run", "--target", "web*")["hosts"]), 2)

    def test_a_stop_is_never_narrowed_in_silence(self) -> None:
        self.assertIn("takes no --target", self.call(2, "stop", "--target", "web1")["error"]["message"])

    def test_a_window_is_read_in_its_time_zone(self) -> None:
        plan = self.call(1, "plan", "--start", "2030-07-01T23:00", "--end", "1:30", "--time-zone", "Europe/Berlin")
        self.assertEqual((plan["window_start"][:16], plan["window_end"][:16]), ("2030-07-01T21:00", "2030-07-01T23:30"))
        self.assertIn("window_end", self.call(1, "plan", "--end", "+1h", "--time-zone", "Etc/UTC"))

    def test_no_file_of_ours_holds_a_roster_s_password(self) -> None:
        self.call(1, "plan", "-o", str(self.folder / "plan"))
        self.assertEqual(self.call(1, "upgrade", "--yes")["hosts"][0]["outcome"], "skipped")
        self.call(0, "report", "-o", str(self.folder / "report.html"))
        for file in filter(Path.is_file, self.folder.rglob("*")):
            self.assertEqual(b"hunter2" in file.read_bytes(), file == self.roster, file)

    def test_the_webhook_hears_of_the_end_of_a_run(self) -> None:
        bodies = []

        class Hook(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
                self.send_response(204)
                self.end_headers()

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Hook))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        run = self.call(1, "upgrade", "--yes", "--webhook-fd", "0", given=f"http://127.0.0.1:{server.server_port}/hunter2\n")
        (body,) = bodies
        self.assertIn(run["run"], body)
        self.assertIn("finished", body)
