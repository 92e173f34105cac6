"""A minion's rehearsal against Salt's bare compile of the same states, and a master's for estates of three sizes."""

import base64
import io
import json
import os
import subprocess
import tarfile
from datetime import datetime
from pathlib import Path

from endpoints import lab
from figures import tabulate, timed

STATES = """{%% set settings = salt['pillar.get']('part%(n)d', {'port': %(n)d}) %%}
part%(n)d-package:
  pkg.installed:
    - name: part%(n)d
part%(n)d-user:
  user.present:
    - name: part%(n)d
{%% for name in ['a', 'b', 'c', 'd', 'e', 'f'] %%}
/srv/part%(n)d/{{ name }}:
  file.directory:
    - user: part%(n)d
    - require:
      - user: part%(n)d-user
{%% endfor %%}
/etc/part%(n)d.conf:
  file.managed:
    - source: salt://part%(n)d/settings.jinja
    - template: jinja
    - context: {{ settings | json }}
part%(n)d-service:
  service.running:
    - name: part%(n)d
    - watch:
      - file: /etc/part%(n)d.conf
"""
TEMPLATE = "port = {{ port }}\nhost = {{ grains.id }}\n{%% if salt['pillar.get']('debug') %%}debug = %(n)d{%% endif %%}\n"
STATES_IN_A_PART = 10


def serve(access: str, parts: int, in_highstate: int) -> None:
    """Each part has two files."""
    files = {f"part{n}/{name}": text % {"n": n} for n in range(parts) for name, text in (("init.sls", STATES), ("settings.jinja", TEMPLATE))}
    files["top.sls"] = f"base:\n  minion1: [{', '.join(f'part{n}' for n in range(in_highstate))}]\n"
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    line = "rm -rf /srv/salt/* /var/cache/salt/master/file_lists/roots/*; base64 -d | tar -xzm -C /srv/salt"
    subprocess.run(["ssh", "-F", f"{access}/ssh_config", "master", line], input=base64.b64encode(packed.getvalue()), check=True)


def rehearsals(build: Path, folder: Path, rounds: int) -> None:
    lab("up", "--minions", "1", "--owner", str(os.getpid()))
    access, version = lab("dir"), lab("versions").split()[-1]

    def turn_of(host: str) -> float:
        """Without the fleet's scan and the plan, and with the download."""
        lab("ssh", host, "rm -rf /var/lib/saltlift/archives")
        printed = subprocess.check_output([f"{build}/bin/saltlift-cli", "rehearse", "--to", version, "--target", host, "-i", f"{access}/roster",
                                           "-F", f"{access}/ssh_config", "--state-dir", f"{folder}/state", "--json"], stderr=subprocess.DEVNULL)
        found = json.loads(printed)["hosts"][0]
        if found["rehearsal"]["checked"] < 100:
            raise SystemExit(f"The rehearsal has checked too little:\n{found}")
        return (datetime.fromisoformat(found["finished"]) - datetime.fromisoformat(found["started"])).total_seconds()

    serve(access, 50, 500 // STATES_IN_A_PART)
    bare = f"ssh -F {access}/ssh_config minion1 salt-call state.show_lowstate"
    timed(bare)
    pairs = [(timed(bare).wall, turn_of("minion1")) for _ in range(rounds)]
    seconds = {"salt-call state.show_lowstate, 500 states": [pair[0] for pair in pairs], "Rehearsal of that host": [pair[1] for pair in pairs]}
    for files in (100, 1000, 10000):
        serve(access, files // 2, 1)
        seconds[f"Rehearsal of a master with {files} files"] = [turn_of("master") for _ in range(rounds)]
    tabulate("Rehearsals, s", seconds)
