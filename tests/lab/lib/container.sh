# shellcheck shell=bash
# A host is a systemd-nspawn container, alone in a cgroup. The cgroup, never a saved pid, says what belongs to it.

machine_runs_systemd() { [[ -d /run/systemd/system ]]; }

unit_of() { echo "saltlift-lab.$FLEET.$1.service"; }

# The hierarchies that systemd tracks processes in: one, or two on a hybrid layout.
hierarchies() {
    local folder
    for folder in /sys/fs/cgroup{,/systemd,/unified}; do
        [[ ! -e $folder/cgroup.procs ]] || echo "$folder"
    done
}

cgroups_of() {
    local folder slice=
    ! machine_runs_systemd || slice=/system.slice
    for folder in $(hierarchies); do
        echo "$folder$slice/$(unit_of "$1")"
    done
}

# processes_of HOST [CGROUP]: their pids on this machine.
processes_of() {
    local folder
    read -r folder < <(cgroups_of "$1")
    find "$folder/${2:-}" -name cgroup.procs -exec cat {} + 2>/dev/null || true
}

init_of() {
    local pid
    for pid in $(processes_of "$1" payload/init.scope); do
        if grep -qsP '^NSpid:.*\t1$' "/proc/$pid/status"; then
            echo "$pid"
            return
        fi
    done
    return 1
}

boot() {
    local host=$1 folder address
    address=$(about "$host" address)
    local command=(
        env -i "PATH=$PATH" SYSTEMD_NSPAWN_LOCK=0 "$LAB/lib/run-host" "$STATE/hosts/$host/console.log"
        --directory="$(root_of "$host")" --machine="$(machine_of "$address")" --hostname="$host"
    )
    if machine_runs_systemd; then
        systemd-run --quiet --collect --unit="$(unit_of "$host")" --slice=system.slice \
            --property=Delegate=yes --property=KillSignal=SIGKILL --property=TasksMax=infinity "${command[@]}"
        return
    fi
    (
        for folder in $(cgroups_of "$host"); do
            mkdir -p "$folder"
            echo "$BASHPID" >"$folder/cgroup.procs"
        done
        close_inherited_files
        cd /
        exec setsid --fork "${command[@]}" </dev/null >/dev/null 2>&1
    )
}

machine_of() { echo "saltlift-${1//./-}"; }

listens() { [[ -n $(ss -Hltn src "$1") ]]; }

has_booted() {
    if [[ -z $(processes_of "$1") ]]; then
        cat "$STATE/hosts/$1/console.log" >&2
        die "$1 did not boot"
    fi
    local state
    state=$(on "$1" systemctl is-system-running --wait 2>/dev/null </dev/null) || true
    [[ $state == running || $state == degraded ]]
}

# Kills everything at once, as a power cut does.
halt() {
    local host=$1 folder
    if machine_runs_systemd; then
        systemctl stop "$(unit_of "$host")" 2>/dev/null || true
    fi
    wait_until "the processes of $host are gone" kill_and_remove_cgroups "$host"
    if [[ -e $STATE/hosts/$host/address ]]; then
        # A killed nspawn leaves these, and Debian 13's will not start the machine again while its mount is there.
        for folder in /run/systemd/nspawn/{propagate,unix-export}/"$(machine_of "$(about "$host" address)")"; do
            ! mountpoint -q "$folder" || umount --lazy "$folder"
            rm -rf "$folder"
        done
    fi
}

kill_and_remove_cgroups() {
    local folder pids
    mapfile -t pids < <(processes_of "$1")
    if ((${#pids[@]})); then
        # Stopped first, so that none lives long enough to react to the death of another.
        signal STOP "${pids[@]}"
        signal KILL "${pids[@]}"
        return 1
    fi
    for folder in $(cgroups_of "$1"); do
        [[ ! -d $folder ]] || find "$folder" -depth -type d -delete 2>/dev/null || return 1
    done
}

# A cgroup lists a process from another pid namespace as 0, which kill would take for the caller's group.
signal() {
    local name=$1 pid
    shift
    for pid; do
        ((pid <= 1)) || kill "-$name" "$pid" 2>/dev/null || true
    done
}

# enter HOST COMMAND...: replaces this process. It needs no sshd, so it reaches a host that is broken too.
enter() {
    local host=$1 init folder
    shift
    init=$(init_of "$host") || die "$host is not running"
    for folder in $(cgroups_of "$host"); do
        [[ ! -d $folder/payload/init.scope ]] || echo "$BASHPID" >"$folder/payload/init.scope/cgroup.procs"
    done
    exec env -i HOME=/root USER=root LOGNAME=root LANG=C.UTF-8 TERM="${TERM:-dumb}" \
        PATH="/usr/local/sbin:/usr/local/bin:$PATH" nsenter --target "$init" --all --root --wd -- "$@"
}

on() { (enter "$@"); }

command_ssh() {
    (($#)) || refuse "usage: lab ssh HOST COMMAND..."
    need_host "$1"
    case $# in
    1) enter "$1" bash --login ;;
    2) enter "$1" bash -c "$2" ;;
    *) enter "$@" ;;
    esac
}

command_powercut() {
    (($# == 1)) || refuse "usage: lab powercut HOST"
    need_host "$1"
    halt "$1"
    lose_unsynced_writes "$1"
    boot "$1"
    wait_until "$1 has booted" has_booted "$1"
}
