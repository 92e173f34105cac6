"""Starts looks at this host in the sandbox, by the installed Salt or by the target."""

import json
import os
import shutil
import signal
import tempfile
import time
from typing import List, Optional

import observe
import sandbox
import target_tree
from references import Document

SECONDS_FOR_A_LOOK = {False: 600, True: 1800}
MOST_FOLDERS = 8


class NotMade(Exception):
    """Its arguments are a cause's id and its detail."""


class Sandbox:
    def __init__(self, roles: List[str], fix: str = "") -> None:
        """Salt may write in its own folders, to no effect."""
        folders, synced = set(), []
        for role in roles:
            try:
                opts = observe.settings_of(*role.split("=", 1))
            except (Exception, SystemExit) as error:
                raise NotMade("salt-failed", "%s in %s" % (type(error).__name__, role.partition("=")[2])) from None
            folders |= {opts["cachedir"], opts["extension_modules"]}
            synced += [opts["extension_modules"]] if role.startswith("minion=") else []
            folders |= set(filter(os.path.isdir, [opts.get("gpg_keydir") or "/etc/salt/gpgkeys"]))
        self.own_folders = sorted(folders)
        self.granted: List[str] = []
        try:
            self.writable = sandbox.begin()
            for folder in self.own_folders:
                if not any(folder.startswith(other + "/") for other in folders):
                    self.writable.append(sandbox.copy_on_write(folder))
                    os.makedirs(folder, exist_ok=True)
            for folder in synced:
                sandbox.private_copy(folder)
                self.writable.append(os.path.realpath(folder))
        except OSError as error:
            raise NotMade("no-sandbox", str(error)) from None
        # Salt's user cannot read the job's folder.
        self.fix = shutil.copytree(fix, sandbox.scratch + "/fix") if os.path.isdir(fix) else ""
        # Python's bundle makes a folder there when it starts. And looking up a user must not count as asking a daemon.
        os.environ.update(RELENV_DATA=sandbox.scratch + "/relenv", SYSTEMD_NSS_BYPASS_BUS="1")

    def grant(self, folders: List[str]) -> bool:
        """Gives folders in which a look has wanted a lock or a log a layer in memory. Says whether there was a new one."""
        count = len(self.granted)
        for folder in folders:
            if folder not in self.granted and folder != "/" and os.path.isdir(folder) and len(self.granted) < MOST_FOLDERS:
                try:
                    self.writable.append(sandbox.copy_on_write(folder))
                    self.granted.append(folder)
                except OSError:  # Its file system takes no overlay, so the refusal stands.
                    pass
        return len(self.granted) > count


class Look:
    def __init__(self, box: Sandbox, request: Document, tree: Optional[str] = None) -> None:
        """By the target, if its tree is given. It starts up, and then waits for finish()."""
        self.tree, self.seconds = tree, SECONDS_FOR_A_LOOK[request["deep"]]
        self.stream = tempfile.TemporaryFile("w+", dir=sandbox.scratch)
        json.dump({**request, "own_folders": box.own_folders, "writable": box.writable, "is_target": bool(tree),
                   "fix": box.fix if tree else "", "path": [target_tree.extras_of(tree)] if tree else []}, self.stream)
        self.stream.seek(0)
        pipe, self.pipe = os.pipe()
        self.child = os.fork()
        if not self.child:
            self.run(pipe)
        os.close(pipe)

    def run(self, pipe: int) -> None:
        try:
            os.close(self.pipe)
            # Salt logs rendered text.
            nowhere = os.open(os.devnull, os.O_RDWR)
            for standard in range(3):
                os.dup2(nowhere, standard)
            if not self.tree:
                observe.main(self.stream.fileno(), pipe)
            python = target_tree.python_of(self.tree)
            target_tree.put_in_place(self.tree)
            for descriptor in (self.stream.fileno(), pipe):
                os.set_inheritable(descriptor, True)
            os.execv(python, [python, "-B", observe.__file__, str(self.stream.fileno()), str(pipe)])
        finally:
            os._exit(1)

    def cancel(self) -> None:
        if self.child:
            os.kill(self.child, signal.SIGKILL)
            os.waitpid(self.child, 0)
            self.child = 0

    def finish(self, given: Document) -> Document:
        deadline = time.monotonic() + self.seconds
        try:
            with os.fdopen(self.pipe, "w") as stream:
                stream.write(json.dumps(given) + "\n")
        except BrokenPipeError:  # Its reply says why it has ended.
            pass
        while os.waitpid(self.child, os.WNOHANG)[0] == 0:
            if time.monotonic() > deadline:
                self.cancel()
                raise NotMade("too-slow", str(self.seconds))
            time.sleep(0.01)
        self.child = 0
        with self.stream:
            self.stream.seek(0)
            reply: Document = json.load(self.stream)
        if "problems" not in reply:
            raise NotMade("salt-failed", reply.get("error", "no reply"))
        if self.tree and not reply["salt"].startswith(tuple(target_tree.places(self.tree))):
            raise NotMade("salt-failed", "%s hides the target" % os.path.dirname(reply["salt"]))
        return {"given": given, **reply}
