# shellcheck shell=bash
# States of Salt's daemons and their units.

fault agent-stopped minion "The minion is stopped" stop_agent
fault agent-failed minion "The minion was killed, and its unit has failed" kill_agent
fault master-stopped master "The master is stopped" run systemctl stop salt-master
fault syndic-stopped syndic "The syndic is stopped" run systemctl stop salt-syndic

fault start-limit minion "The minion was started too often, and systemd refuses to start it again"
fault_start_limit() {
    stop_agent
    # The usual ten seconds would be over before anyone looked.
    printf '[Unit]\nStartLimitIntervalSec=1h\n' | drop_in start-limit
    wait_until "$HOST hits the start limit" hits_start_limit
}

hits_start_limit() {
    run systemctl start --no-block "$(agent)"
    run systemctl stop "$(agent)"
    agent_is Result start-limit-hit
}

fault crash-loop minion "The minion dies at once on a broken module in its extras, and systemd keeps restarting it"
fault_crash_loop() {
    echo 'import libyaml_bindings' | write /opt/saltstack/salt/extras-3.11/yaml.py
    keep_crashing
}

fault slow-crash-loop minion "The same, but active for five seconds each time: the minion's user does not exist"
fault_slow_crash_loop() {
    echo 'user: departed' | write "$(agent_folder)/minion.d/user.conf"
    keep_crashing
}

keep_crashing() {
    stop_agent
    printf '[Unit]\nStartLimitIntervalSec=0\n[Service]\nRestart=always\nRestartSec=2\n' | drop_in restart
    run systemctl start --no-block "$(agent)"
    wait_until "the agent on $HOST has crashed three times" has_crashed_often
}

has_crashed_often() { (($(agent_property NRestarts) >= 3)); }

fault bad-config minion "minion.d/broken.conf does not parse, and the minion has failed on it"
fault_bad_config() {
    echo 'grains: [unclosed' | write "$(agent_folder)/minion.d/broken.conf"
    restart_agent
    wait_until "the agent on $HOST has failed" agent_is ActiveState failed
}

fault old-code apt "The packages are as before, but the minion still runs the release before them"
fault_old_code() {
    local installed previous
    installed=$(installed_release)
    previous=$(neighbour_release -1)
    install_without_restart "$previous"
    restart_agent
    wait_for_agent
    install_without_restart "$installed"
}

fault unit-changed minion "The minion's unit file was edited, and systemd has not loaded it again"
fault_unit_changed() {
    printf '\n[Service]\nLimitNOFILE=4096\n' >>"$ROOT/usr/lib/systemd/system/$(agent).service"
    agent_is NeedDaemonReload yes || die "systemd on $HOST has not noticed the edit"
}

fault two-minions minion "A second minion was started by hand, outside the unit"
fault_two_minions() {
    run systemd-run --quiet --collect --scope --unit by-hand \
        setsid --fork "$(agent)" --pid-file /run/second-minion.pid >/dev/null 2>&1
    wait_until "the second minion on $HOST has signed in" is_subscribed "$HOST" by-hand.scope
}

fault leftover-minion minion "A second minion in the unit's cgroup has outlived a restart, through KillMode=process"
fault_leftover_minion() {
    local old
    printf '[Service]\nKillMode=process\n' | drop_in kill-mode
    old=$(agent_property MainPID)
    # Salt's own children end with their parent, so the one that stays is a whole minion that a job started.
    master_salt cmd.run "setsid --fork env -u NOTIFY_SOCKET $(agent) --pid-file /run/second-minion.pid >/dev/null 2>&1"
    wait_until "the second minion on $HOST runs" has "$HOST" /run/second-minion.pid
    run systemctl restart "$(agent)"
    [[ $(agent_property MainPID) != "$old" ]] || die "the agent on $HOST did not restart"
    wait_for_agent
}

fault masked minion "The minion is stopped and masked"
fault_masked() {
    stop_agent
    run systemctl mask --quiet "$(agent)"
}

fault disabled minion "The minion runs, but is disabled"
fault_disabled() { run systemctl disable --quiet "$(agent)"; }

fault kill-mode minion "The minion's unit has KillMode=control-group"
fault_kill_mode() { printf '[Service]\nKillMode=control-group\n' | drop_in kill-mode; }

fault wrong-owner apt "The minion runs as salt and is silent, as its keys, cache and log belong to root"
fault_wrong_owner() {
    stop_agent
    printf 'user: salt\npidfile: /run/salt-minion/pid\nsock_dir: /run/salt-minion\n' |
        write /etc/salt/minion.d/user.conf
    printf '[Service]\nUser=salt\nRuntimeDirectory=salt-minion\n' | drop_in user
    run chown -R salt: /etc/salt/minion.d
    restart_agent_until 'Failed to open log file'
}

fault api-running master "salt-api is installed and runs"
fault_api_running() {
    local address
    address=$(about "$HOST" address)
    printf 'rest_tornado:\n  address: %s\n  port: 8000\n  disable_ssl: true\n' "$address" |
        write /etc/salt/master.d/api.conf
    quietly run "${APT_INSTALL[@]}" "salt-api=$(installed_release)"
    wait_until "salt-api on $HOST listens" listens "$address:8000"
}

fault state-running minion "A state run waits until the gate state opens"
fault_state_running() {
    close_gate "$HOST" state
    master_salt state.apply gated
    wait_at_gate "$HOST" state
}

fault orchestration-running master "An orchestration waits until the gate orchestration opens"
fault_orchestration_running() {
    close_gate "$HOST" orchestration
    run systemd-run --quiet --collect salt-run state.orchestrate orchestration
    wait_at_gate "$HOST" orchestration
}
