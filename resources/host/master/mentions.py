"""Exits with 3 if it is certain that no state of this master names Salt's packages or a pin.

Runs on Salt's Python (3.6 or later). It spares a plan the compiles that would find nothing.
"""

import glob
import subprocess
import sys

import salt.config  # type: ignore[import]

NAMES = (r"salt-|-(minion|master)\b|salt\.(repo|list|sources)|versionlock|apt/preferences|yum\.repos\.d|zypp/locks|"
         r"pkgrepo|pkg\.(uptodate|held|latest)|version|hold")

options = salt.config.master_config("/etc/salt/master")
if set(options["fileserver_backend"]) - {"roots", "minion", "minionfs"} or options["ext_pillar"]:
    sys.exit(0)
patterns = [root for roots in (*options["file_roots"].values(), *options["pillar_roots"].values()) for root in roots]
folders = [folder for pattern in patterns for folder in glob.glob(pattern.replace("__env__", "*"))]
sys.exit(3 if subprocess.call(["grep", "-RIqsE", "--exclude-dir=.git", NAMES, "/dev/null", *folders]) == 1 else 0)
