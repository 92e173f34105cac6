# shellcheck shell=bash
# What hosts come to over the years. The numbers are reports in saltstack/salt.

fault hung minion "The minion is suspended, and its master once denied another key under its id (27105)"
fault_hung() {
    local file
    for file in $(key_files minions_denied); do
        install -m 644 "$(salt_key stranger)/key.pub" "$file"
    done
    run systemctl kill --signal STOP "$(agent)"
}

fault cache-full minion "/var/cache/salt is a file system of its own, which /var/cache/salt/ballast has filled (40641)"
fault_cache_full() {
    stop_agent
    run mount -t tmpfs -o size=16m tmpfs /var/cache/salt
    restart_agent
    wait_for_agent
    run sh -c 'cat /dev/zero >/var/cache/salt/ballast' 2>/dev/null || true
}

fault id-changes minion "The host was renamed, and its minion does not keep its id (47174)"
fault_id_changes() {
    rm "$ROOT$(agent_folder)/minion_id"
    echo 'minion_id_caching: false' | write "$(agent_folder)/minion.d/id.conf"
    echo "$HOST-renamed" | write /etc/hostname
    run hostname --file /etc/hostname
}

fault grains-missing minion "The minion has started on a grains cache without os and os_family (56998)"
fault_grains_missing() {
    stop_agent
    printf 'grains_cache: true\ngrains_cache_expiration: 864000\n' | write "$(agent_folder)/minion.d/grains.conf"
    # A msgpack map with the one grain "a".
    printf '\x81\xa1a\x01' | write /var/cache/salt/minion/grains.cache.p
    restart_agent
    wait_for_agent
}

fault pip-copy apt "The unit starts a working copy of Salt from pip (61664)"
fault_pip_copy() {
    run sh -ec 'mkdir /opt/by-pip; cp -a /opt/saltstack/salt/lib/python3.*/site-packages/salt /opt/by-pip'
    start_from_pip 'Environment=PYTHONPATH=/opt/by-pip:/usr/local/lib/salt-python/3.11/lib/python3.11/site-packages'
    wait_for_agent
}

fault pip-launcher apt "The unit starts a launcher from pip whose modules are gone (61664)"
fault_pip_launcher() {
    start_from_pip ''
    wait_until "the agent on $HOST has failed" agent_is ActiveState failed
}

# start_from_pip UNIT_LINE
start_from_pip() {
    stop_agent
    launcher /usr/bin/python3 salt-minion "$ROOT/usr/local/bin/salt-minion"
    sed "s|^ExecStart=.*|ExecStart=/usr/local/bin/salt-minion\n$1|" "$ROOT/lib/systemd/system/salt-minion.service" |
        write /etc/systemd/system/salt-minion.service
    run systemctl daemon-reload
    restart_agent
}

fault hardened any "Salt's setup file asks for the hardened layout, so the next install moves the home of salt"
fault_hardened() { echo SALT_ONEDIR_HARDEN=1 | write /etc/default/salt-setup; }

fault nested-user minion "minion.d has a database's user: appdb, which Salt's scripts take for the minion's"
fault_nested_user() {
    run useradd --system appdb
    printf 'mysql:\n  user: appdb\n  pass: hunter2\n' | write /etc/salt/minion.d/database.conf
}

fault own-master-user master "The master runs as saltadm by master.d, while /etc/salt/master still says salt"
fault_own_master_user() {
    run systemctl stop salt-master
    run useradd --system --create-home saltadm
    echo 'user: saltadm' | write /etc/salt/master.d/user.conf
    run chown -R saltadm: /etc/salt/pki/master /var/cache/salt/master /run/salt/master /var/log/salt/master /var/log/salt/key
    run systemctl start salt-master
    wait_for_agent
}
