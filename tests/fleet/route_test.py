"""The route through the master, on a bus as real estates have it. And what Salt has logged stays on its host."""

import json
import subprocess

from fleet import FIX, GO, MASTER_AHEAD, Command, FleetTest, wait_until

SECRET = "marked-secret-51c0de"
PYTHON = "/opt/saltstack/salt/bin/python3"
LISTEN = """import json, salt.config, salt.utils.event
options = salt.config.master_config("/etc/salt/master")
for event in salt.utils.event.get_master_event(options, options["sock_dir"]).iter_events(full=True, auto_reconnect=True):
    print(json.dumps(event, default=str), flush=True)
"""
# Before each of Saltlift's jobs is answered, another minion says that minion1 has restarted and what it has returned.
IMPOSTOR = """import salt.config, salt.client, salt.utils.event
options = salt.config.master_config("/etc/salt/master")
client = salt.client.LocalClient()
for event in salt.utils.event.get_master_event(options, options["sock_dir"]).iter_events(full=True, tag="salt/job/"):
    if event["tag"].endswith("/new") and event["data"]["fun"] == "cmd.run_all":
        for tag in ("salt/minion/minion1/start", "salt/job/%s/ret/minion1" % event["data"]["jid"]):
            client.cmd_async("minion3", "event.fire_master", [{"return": "forged"}, tag])
"""
# A call first asks the time. The minion freezes there when the call is to start a job, and wakes two minutes later.
FREEZES_AT_THE_START = r"""#!/bin/sh
for packed in $(grep -ahos '[A-Za-z0-9+/=]\{200,\}' /var/cache/salt/minion/proc/*); do
    if [ ! -e /root/frozen ] && echo "$packed" | base64 -d | gzip -dc | grep -q "job_start'\? "; then
        touch /root/frozen
        systemctl kill -s STOP salt-minion
    fi
done 2>/dev/null
[ ! -e /root/frozen ] || exec /bin/date -d "2 minutes" "$@"
exec /bin/date "$@"
"""
# Salt stays frozen until the call has ended, or else it could end the call for having taken too long.
WAKE_THE_CALL = """set -e
pgrep -f '[e]cho saltlift-minion'
kill -CONT $(ps -eo pid,stat,args | awk '$2 ~ /^T/ && $3 !~ /python/ { print $1 }')
while pgrep -f '[e]cho saltlift-minion'; do sleep 0.2; done"""
LEAKS = """leaks:
  cmd.run:
    - name: "PASSWORD={{ pillar.secret }} sh -c 'echo No space left for $PASSWORD >&2; exit 1'"
"""


class RealBus(FleetTest):
    minutes = 6
    up = ("--minions", "3", *MASTER_AHEAD)

    def routed(self, *words: str) -> Command:
        return self.start(*words, "--route", "master")

    def on_the_bus(self) -> list[dict[str, dict[str, object]]]:
        return [json.loads(line) for line in self.on("master", "cat /root/bus").splitlines()]

    def slow_probes(self, host: str) -> None:
        """Until the gate "state" opens."""
        self.on(host, "dpkg-divert -q --local --rename --divert /usr/bin/df.real /usr/bin/df || true")
        self.write(host, "/usr/bin/df", '#!/bin/sh\n/usr/local/sbin/lab-gate state\nexec df.real "$@"\n')
        self.on(host, "chmod 755 /usr/bin/df")
        self.lab("gate", host, "state", "close")

    def test_1_a_return_that_is_sent_again_is_no_second_machine(self) -> None:
        self.write("master", "/root/listen.py", LISTEN)
        self.on("master", f"systemd-run -q --unit=run-bus sh -c '{PYTHON} /root/listen.py >>/root/bus'")
        self.slow_probes("minion1")
        scan = self.routed("scan", "--target", "minion1")
        self.lab("gate", "minion1", "state", "wait")
        self.on("master", "pkill -STOP -f '[M]Worker-'")
        self.lab("gate", "minion1", "state", "open")
        self.on("master", "sleep 14; pkill -CONT -f '[M]Worker-'")
        self.assertEqual(scan.ends_with(0).findings("minion1"), [])
        tags = [event["tag"] for event in self.on_the_bus() if event["data"].get("cmd") == "_return"]
        self.assertGreater(len(tags), len(set(map(str, tags))), "Salt sent nothing again, so this has shown nothing")

    def test_2_another_minions_events_are_not_its_reply(self) -> None:
        self.write("master", "/root/impostor.py", IMPOSTOR)
        self.on("master", f"systemd-run -q --unit=run-impostor {PYTHON} /root/impostor.py; sleep 3")
        self.slow_probes("minion1")
        scan = self.routed("scan", "--target", "minion1")
        wait_until(lambda: sum(event["data"].get("id") == "minion3" and "minion1" in event["tag"] for event in self.on_the_bus()) >= 2, "both events")
        self.on("master", "systemctl stop run-impostor")
        self.lab("gate", "minion1", "state", "open")
        self.assertEqual((scan.ends_with(0).findings("minion1"), scan.hosts["minion1"]["installed"]), ([], self.old))

    def test_3_a_job_that_reaches_a_frozen_minion_late_does_not_start(self) -> None:
        self.write("minion2", "/usr/local/bin/date", FREEZES_AT_THE_START)
        self.on("minion2", "chmod 755 /usr/local/bin/date")
        run = self.routed("upgrade", "--target", "minion2", "--lost-timeout", "1", "--guard-time", "1", *GO).ends_with(1)
        self.assertEqual(run.outcomes, {"minion2": "unknown"})
        self.on("minion2", WAKE_THE_CALL)
        self.assertEqual(self.on("minion2", "ls /var/lib/saltlift/jobs"), "")
        self.on("minion2", "systemctl kill -s CONT salt-minion")
        self.assert_whole(self.old, "minion2")
        # A clock that is merely ahead keeps nothing from it.
        self.assertEqual(self.routed("scan", "--target", "minion2").ends_with(0).findings("minion2"), [])
        self.on("minion2", "rm /usr/local/bin/date /var/lib/saltlift/lease")

    def test_4_a_busy_minion_is_not_to_be_restarted_and_can_be_upgraded(self) -> None:
        self.write("minion3", "/etc/salt/minion.d/one.conf", "process_count_max: 1\n")
        self.restart_agent("minion3")
        self.assert_whole(self.old, "minion3")
        self.cause({"minion3": "state-running"})
        (finding,) = self.routed("scan", "--target", "minion3").ends_with(1).hosts["minion3"]["findings"]
        self.assertRegex(finding["summary"], r"Its job state\.\w+ \d+ is still open")
        self.assertNotIn("restart", finding["advice"])
        before = self.started("minion3")
        self.assertIn("process_count_max", self.cli(1, "repair", "--target", "minion3", *FIX).hosts["minion3"]["reason"])
        self.assertEqual(self.started("minion3"), before)
        self.lab("gate", "minion3", "state", "open")
        self.assert_whole(self.old, "minion3")
        self.assertEqual(self.routed("upgrade", "--target", "minion3", *GO).ends_with(0).outcomes, {"minion3": "upgraded"})

    def test_5_a_secret_that_salt_has_logged_stays_on_its_host(self) -> None:
        self.write("master", "/srv/salt/leaks.sls", LEAKS)
        self.on("master", f"echo 'secret: {SECRET}' >>/srv/pillar/site.sls; printf '  minion1: [leaks]\\n' >>/srv/salt/top.sls;"
                          " salt-run fileserver.clear_file_list_cache >/dev/null; salt minion1 state.apply >/dev/null 2>&1 || true")
        self.assertIn(SECRET, self.on("minion1", "journalctl -n 8 -u salt-minion"))
        self.cause({"minion1": "release-exits"})
        self.routed("scan", "--refresh", "--target", "minion1").ends_with(0)
        run = self.routed("upgrade", "--target", "minion1", *GO).ends_with(1)
        self.assertRegex(run.hosts["minion1"]["reason"], r'(?s)nosuchuser.*See: journalctl -u salt-minion')
        self.on("minion1", "systemctl kill -s KILL salt-minion")
        self.assertIn("status=9/KILL", str(self.cli(1, "scan", "--target", "minion1").hosts["minion1"]["findings"]))
        self.cli(0, "repair", "--target", "minion1", *FIX)
        for form in ("html", "json", "csv", "md"):
            self.cli(0, "report", run.document["run"], "-o", str(self.folder / f"report.{form}"))
        found = subprocess.run(["grep", "-rla", SECRET, self.folder], capture_output=True, text=True)
        self.assertEqual((found.returncode, found.stdout), (1, ""))
        self.assertEqual([event["data"]["fun"] for event in self.on_the_bus() if SECRET in str(event)], ["state.apply"])

    def test_6_each_job_has_one_function_and_no_reply_repeats_a_script(self) -> None:
        self.cli(0, "plan")
        replies = [event["data"] for event in self.on_the_bus() if event["data"].get("cmd") == "_return"]
        self.assertLessEqual({"cmd.run_all", "test.version", "slsutil.renderer"}, {str(reply["fun"]) for reply in replies})
        self.assertEqual([reply["fun"] for reply in replies if not isinstance(reply["fun"], str) or len(str(reply["fun_args"])) > 2000], [])

    def test_7_an_id_may_hold_a_space_and_a_comma(self) -> None:
        odd = "web 2, (old).50%"
        self.write("minion2", "/etc/salt/minion_id", odd + "\n")
        self.on("master", f"cd /etc/salt/pki/master/minions; mv minion2 '{odd}'")
        self.restart_agent("minion2")
        wait_until(lambda: "True" in self.on("master", "salt 'web*' test.ping || true"), "the new id")
        self.lab("gate", "minion2", "common-preinst", "close")
        run = self.start("upgrade", "--target", "minion2", *GO)
        # As needrestart does after somebody's update of a library.
        self.lab("gate", "minion2", "common-preinst", "wait")
        self.on("minion2", "systemctl restart 'saltlift-job-*'; ! flock -n /var/lib/saltlift/host.lock true")
        self.lab("gate", "minion2", "common-preinst", "open")
        self.assertEqual((run.ends_with(0).outcomes, run.hosts["minion2"].get("missing_proofs")), ({"minion2": "upgraded"}, None))
        self.assertEqual(self.on("minion2", "head -n 1 /var/lib/saltlift/guard | cut -f8"), "0")
