# shellcheck shell=bash
# Releases that are bad on one host. Each is harmless until an install has moved Salt off the version that is installed now,
# and harmless again once it is back.

# bad_release FILE: standard input is what that file holds meanwhile.
bad_release() {
    write "/etc/lab/bad-release$1"
    write /usr/local/sbin/lab-bad-release <<EOF
#!/bin/sh
cd /etc/lab/bad-release 2>/dev/null || exit 0
if [ "\$(dpkg-query -W -f '\${Version}' salt-common)" = $(installed_release) ]; then
    find . -type f -exec rm -f /{} \;
else
    find . -type f -exec install -D -m 644 {} /{} \;
fi
EOF
    chmod 755 "$ROOT/usr/local/sbin/lab-bad-release"
    echo 'post-invoke=/usr/local/sbin/lab-bad-release' | write /etc/dpkg/dpkg.cfg.d/bad-release
}

fault release-exits apt "Any other release's minion exits, since its user does not exist"
fault_release_exits() { echo 'user: nosuchuser' | bad_release /etc/salt/minion.d/release.conf; }

fault release-no-jobs apt "Any other release's minion signs in, and runs no job"
fault_release_no_jobs() { echo 'module_executors: [nosuch]' | bad_release /etc/salt/minion.d/release.conf; }

# bad_minion_code: standard input runs as the minion starts.
bad_minion_code() {
    {
        printf 'import sys\nif any(word.endswith("salt-minion") for word in sys.orig_argv):\n'
        sed 's/^/    /'
    } | bad_release /opt/saltstack/salt/extras-3.11/sitecustomize.py
}

fault release-jobs-crash apt "Any other release's minion crashes in each job that is published, while salt-call works"
fault_release_jobs_crash() {
    printf 'import salt.minion\nsalt.minion.Minion._thread_return = None\n' | bad_minion_code
}

fault release-never-ready apt "Any other release's minion connects, fails before it has its pillar, and starts over"
fault_release_never_ready() {
    bad_minion_code <<'EOF'
import salt.minion, time
def fail(*_):
    time.sleep(4)
    raise salt.exceptions.SaltClientError("No pillar")
salt.minion.Minion._post_master_init = fail
EOF
}

fault release-worker-ends apt "Any other release's minion ends every 15 seconds, and its main process starts it again"
fault_release_worker_ends() {
    bad_minion_code <<'EOF'
import os, salt.scripts, threading
work = salt.scripts.minion_process
salt.scripts.minion_process = lambda: (threading.Timer(15, os._exit, [99]).start(), work())
EOF
}

fault release-no-sign-in apt "Any other release's minion stays up, but looks for its master on another port"
fault_release_no_sign_in() { echo 'master_port: 4599' | bad_release /etc/salt/minion.d/release.conf; }

fault release-dies-soon apt "Any other release's minion is killed 8 seconds after each start" die_after sleep 8
fault release-dies-later apt "Any other release's minion is killed 30 seconds after each start" die_after sleep 30
fault release-dies-on-cue apt "Any other release's minion is killed whenever the file /run/lab-cue exists" \
    die_after 'until [ -e /run/lab-cue ]; do sleep 1; done'
die_after() {
    bad_release /etc/systemd/system/salt-minion.service.d/release.conf <<EOF
[Service]
ExecStartPost=/bin/sh -c '($*; kill -KILL \$MAINPID) &'
EOF
}

fault release-cannot-start minion "Any other release's minion does not start"
fault_release_cannot_start() {
    drop_in release <<EOF
[Service]
ExecStartPre=/bin/ls -d $(run sh -c 'echo /opt/saltstack/salt/lib/python3*/site-packages/salt-*.dist-info')
EOF
}

fault release-master-exits master "Any other release's master exits, since its user does not exist"
fault_release_master_exits() { echo 'user: nosuchuser' | bad_release /etc/salt/master.d/release.conf; }

fault release-postinst apt "Any other release of salt-minion fails in its postinst; /srv/sound has what that replaced"
fault_release_postinst() {
    local deb work
    work=$(mktemp -d)
    mkdir -p "$ROOT/srv/sound"
    cp "$ROOT"/srv/repository/{salt-minion_*,Packages*,Release} "$ROOT/srv/sound"
    for deb in "$ROOT"/srv/repository/salt-minion_*.deb; do
        [[ $deb != *"_$(installed_release)_"* ]] || continue
        dpkg-deb --raw-extract "$deb" "$work/package"
        sed -i '2a echo "This release cannot be configured." >&2; exit 1' "$work/package/DEBIAN/postinst"
        quietly dpkg-deb --root-owner-group -Zgzip -z1 --build "$work/package" "$deb"
        rm -r "$work/package"
    done
    rmdir "$work"
    (cd "$ROOT/srv/repository" && index_debs)
    quietly run apt-get update
}
