# shellcheck shell=bash
# `lab break`, and what the faults in faults/ share. They act on the host named by HOST.

FAULT_NAMES=()
declare -A FAULT_NEEDS FAULT_TEXT FAULT_COMMAND

# fault NAME NEEDS TEXT [COMMAND...]: NEEDS is any, minion, apt, rpm, zypper, master, syndic or sudo.
# The command is fault_NAME unless one is given.
fault() {
    FAULT_NAMES+=("$1")
    FAULT_NEEDS[$1]=$2
    FAULT_TEXT[$1]=$3
    FAULT_COMMAND[$1]=${*:4}
}

list_faults() {
    local name
    for name in "${FAULT_NAMES[@]}"; do
        printf '%-23s %-7s %s\n' "$name" "${FAULT_NEEDS[$name]}" "${FAULT_TEXT[$name]}"
    done
}

host_suits() {
    local role family
    role=$(about "$HOST" role)
    family=$(about "$HOST" family)
    case $1 in
    any) true ;;
    minion) [[ $role != bastion ]] ;;
    apt | zypper) [[ $role != bastion && $family == "$1" ]] ;;
    rpm) [[ $family != apt ]] ;;
    master) [[ $role == master || $role == syndic ]] ;;
    syndic) [[ $role == syndic ]] ;;
    sudo) [[ $(about "$HOST" user) != root ]] ;;
    esac
}

command_break() {
    (($# == 2)) || refuse "usage: lab break HOST FAULT; without arguments it lists the faults"
    [[ -n $2 && -n ${FAULT_NEEDS[$2]:-} ]] || refuse "there is no fault '$2'; 'lab break' lists them"
    need_host "$1"
    HOST=$1
    ROOT=$(root_of "$HOST")
    host_suits "${FAULT_NEEDS[$2]}" || refuse "$2 is for ${FAULT_NEEDS[$2]} hosts, and $HOST is not one"
    local command
    read -ra command <<<"${FAULT_COMMAND[$2]:-fault_${2//-/_}}"
    "${command[@]}" </dev/null
    sync_disks
}

run() { on "$HOST" "$@"; }

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || die "'$*' failed:"$'\n'"$output"
}

# write PATH: writes standard input to that file on the host.
write() { put "$ROOT$1"; }

# SUSE's bundle has a unit and a configuration folder of its own.
agent() { if [[ -d $ROOT/usr/lib/venv-salt-minion ]]; then echo venv-salt-minion; else echo salt-minion; fi; }

agent_folder() { if [[ $(agent) == salt-minion ]]; then echo /etc/salt; else echo /etc/venv-salt-minion; fi; }

agent_property() { run systemctl show --value --property "$1" "$(agent)"; }

agent_is() { [[ $(agent_property "$1") == "$2" ]]; }

# drop_in NAME: standard input becomes a drop-in of the agent's unit.
drop_in() {
    write "/etc/systemd/system/$(agent).service.d/$1.conf"
    run systemctl daemon-reload
}

agent_is_down() { [[ $(agent_property ActiveState) =~ ^(inactive|failed)$ ]]; }

kill_agent() {
    agent_is Restart no || die "systemd would restart the agent on $HOST; use agent-stopped"
    wait_until "the agent on $HOST is down" agent_dies
}

agent_dies() {
    agent_is_down || run systemctl kill --signal KILL "$(agent)" 2>/dev/null
    agent_is_down
}

# A minion sleeps at least five seconds when it is asked to stop, so it is killed meanwhile.
# The request still matters: it keeps systemd from restarting a crashing unit.
stop_agent() {
    agent_is_down || run systemctl stop --no-block "$(agent)"
    wait_until "the agent on $HOST is down" agent_dies
    run systemctl reset-failed "$(agent)" 2>/dev/null || true
}

restart_agent() {
    stop_agent
    run systemctl start --no-block "$(agent)"
}

wait_for_agent() {
    wait_until "$HOST has signed in" is_subscribed "$HOST"
    wait_until "$HOST answers" answers_through_any "$HOST"
}

# restart_agent_until TEXT: restarts the agent and waits until that start has logged the text.
restart_agent_until() {
    stop_agent
    run systemctl start "$(agent)"
    wait_until "the agent on $HOST logs '$1'" agent_logged "$(agent_property InvocationID)" "$1"
}

agent_logged() { [[ $(run journalctl --output cat "_SYSTEMD_INVOCATION_ID=$1") == *"$2"* ]]; }

# master_salt ARGUMENT...: runs `salt` on the host's master, aimed at the host.
master_salt() { quietly on "$(first_master_of "$HOST")" salt --async "$HOST" "$@"; }
