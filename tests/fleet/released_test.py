"""Stores, running jobs and plan files that released commits wrote. record_released.py made the samples."""

import json
import shlex
import subprocess

from fleet import Command, wait_until
from released import HOSTS, NETWORK, SAMPLES, STATE, ReleasedTest


class EarlierReleases(ReleasedTest):
    minutes = 3

    def restore(self, commit: str) -> None:
        """The store and the hosts, as they were just before the job's launch."""
        hosts, sample = HOSTS[commit], SAMPLES / commit
        (self.folder / commit).mkdir(mode=0o700)
        dump = (sample / "store.sql").read_text().replace(NETWORK, self.network())
        subprocess.run(["sqlite3", "-bail", self.folder / commit / "saltlift.db"], input=dump, text=True, check=True)
        files = {str(path.relative_to(sample / "host")): path.read_text() for path in (sample / "host").rglob("*") if path.is_file()}
        lease = {"lease": files["lease"]}
        for host, its_files in {hosts.running: files, hosts.waiting: lease, "master": lease}.items():
            self.put(host, STATE, its_files)
            self.on(host, f"mkdir -p {STATE}/jobs {STATE}/undo && chmod -R go= {STATE}")

    def resume(self, commit: str) -> None:
        running, waiting, _ = HOSTS[commit]
        recorded = json.loads((SAMPLES / commit / "recorded.json").read_text())
        (job,) = (path.name for path in (SAMPLES / commit / "host/jobs").iterdir())

        def cli(*words: str) -> Command:
            return self.start(*words, state=commit, inventory=False)

        def log() -> str:
            return str(cli("log", running).ends_with(0).hosts[running]["log"])

        self.restore(commit)
        self.lab("gate", running, "minion-postinst", "close")
        self.on(running, shlex.join(recorded["launch"]))
        self.lab("gate", running, "minion-postinst", "wait")

        # The stored log ends before this line, so the resumed run can only have it from the job, which is still held.
        run = cli("resume", "--yes")
        run.wait_for(f"Run {recorded['run']}")
        wait_until(lambda: run.process.poll() is not None or "Setting up salt-minion" in log(), "the job's log")
        self.assertIsNone(run.process.poll(), run.said)
        self.lab("gate", running, "minion-postinst", "open")

        upgraded = dict.fromkeys((running, waiting), "upgraded")
        self.assertEqual(run.ends_with(0).outcomes, upgraded)
        self.assert_whole(self.new, running, waiting)
        for host in upgraded:
            self.assertEqual(self.installs(host), [self.new], host)
            self.assert_nothing_left(host)
        self.assertNotIn("lease", self.on("master", f"ls {STATE}").split())
        self.assertEqual(self.on(running, f"ls {STATE}/jobs"), job)
        text = log()
        for line in ("Backed up /etc/salt", "Setting up salt-common", "Setting up salt-minion"):
            self.assertEqual(text.count(line), 1, text)

        # A scan adds the verdicts of the guards to the run.
        self.start("scan", "--target", f"L@{running},{waiting}", state=commit).ends_with(0)
        report = cli("report", recorded["run"]).ends_with(0)
        self.assertEqual((report.document["ending"], report.outcomes), ("complete", upgraded))
        self.assertEqual(report.document["digest"], recorded["run_digest"])
        (listed,) = cli("runs").ends_with(0).document["runs"]
        self.assertEqual((listed["run"], listed["counts"]["succeeded"]), (recorded["run"], 2))

    def run_plan(self, commit: str) -> None:
        host = HOSTS[commit].planned
        recorded = json.loads((SAMPLES / commit / "recorded.json").read_text())
        self.assertEqual(self.installed(host), {f"ii {self.old}"})
        run = self.start("upgrade", "--plan", str(SAMPLES / commit / "saved.plan"), "--yes", inventory=False).ends_with(0)
        self.assertEqual(run.outcomes, {host: "upgraded"})
        self.assert_whole(self.new, host)
        self.assertEqual(self.cli(0, "report").document["approved_digest"], recorded["plan_digest"])

    def test_1_a_run_of_c447445_is_resumed_while_its_job_runs(self) -> None:
        self.resume("c447445")

    def test_2_a_run_of_ad2876a_is_resumed_while_its_job_runs(self) -> None:
        self.resume("ad2876a")

    def test_3_a_plan_file_of_c447445_runs(self) -> None:
        self.run_plan("c447445")

    def test_4_a_plan_file_of_ad2876a_runs(self) -> None:
        self.run_plan("ad2876a")
