# shellcheck shell=sh
# Reads the state of Salt's daemons.

# Sets SALT_UNITS: masters first, which is the order to start them in. Asked for a unit that it lacks, systemd searches
# the disk, so those are left out.
find_salt_units() {
    SALT_UNITS=
    [ -d /run/systemd/system ] || return 0
    for unit in salt-master salt-syndic "$MINION_UNIT" salt-api; do
        if [ "$unit" = "$MINION_UNIT" ] || may_have_unit "$unit"; then
            SALT_UNITS="$SALT_UNITS $unit"
        fi
    done
    for trace in /run/systemd/units/invocation:salt-proxy@*.service /etc/systemd/system/*.wants/salt-proxy@?*.service \
        /sys/fs/cgroup/systemd/system.slice/system-salt*proxy.slice/salt-proxy@*.service; do
        [ -L "$trace" ] || [ -e "$trace" ] || continue
        unit=salt-proxy@${trace##*salt-proxy@}
        case "$SALT_UNITS " in *" ${unit%.service} "*) ;; *) SALT_UNITS="$SALT_UNITS ${unit%.service}" ;; esac
    done
}

may_have_unit() {
    have "$1" && return
    for trace in /etc/systemd/system/ /run/systemd/system/ /usr/local/lib/systemd/system/ /usr/lib/systemd/system/ \
        /lib/systemd/system/ /run/systemd/units/invocation:; do
        [ -e "$trace$1.service" ] || [ -L "$trace$1.service" ] && return
    done
    return 1
}

unit_property() {
    TZ=UTC systemctl show -p "$2" "$1" | sed 's/^[^=]*=//'
}

# find_program_state PID sets PROGRAM_STATE. Where Salt brings its own Python, each install replaces that file, so the
# kernel can tell whether a process is from before. On the system's Python it stays empty.
# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
find_program_state() {
    PROGRAM_STATE=
    [ "${1:-0}" != 0 ] || return 0
    if [ "/proc/$1/exe" -ef /opt/saltstack/salt/bin/python3 ]; then
        PROGRAM_STATE=installed
        return
    fi
    case $(readlink "/proc/$1/exe") in
    /opt/saltstack/*' (deleted)' | /usr/lib/venv-salt-minion/*' (deleted)') PROGRAM_STATE=replaced ;;
    esac
}

# Sets DROP_IN to the path of Saltlift's own for a unit.
find_kill_mode_drop_in() {
    DROP_IN=/etc/systemd/system/$1.service.d/saltlift-kill-mode.conf
}

# Sets PROCESSES to "pid:start:inside" for each process of this host's minion, where inside says whether it is in the
# unit's cgroup. Minions in containers, and second ones with a configuration of their own, are somebody else's.
# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
find_minion_processes() {
    PROCESSES='' SUSPENDED=''
    # shellcheck disable=SC2013 # these paths hold no spaces
    for command_line in $(grep -lzsE '(^|[ /-])salt-minion( |$)' /proc/[0-9]*/cmdline); do
        process=${command_line%/*}
        [ "$process/ns/pid" -ef /proc/self/ns/pid ] || continue
        groups=
        while read -r group; do
            groups="$groups $group"
        done <"$process/cgroup"
        case $groups in
        *"/$MINION_UNIT.service"*) inside=1 ;;
        *salt-minion*.service*) continue ;;
        *)
            is_ordinary_minion "$process" || continue
            inside=0
            ;;
        esac
        read -r status <"$process/stat" || continue
        # shellcheck disable=SC2086 # numbers and a letter
        set -- ${status##*) }
        [ "$1$inside" = T1 ] && SUSPENDED=1
        PROCESSES="$PROCESSES ${process##*/}:${20}:$inside"
    done 2>/dev/null
}

# is_ordinary_minion /proc/PID
is_ordinary_minion() {
    set -- "$(tr '\0' ' ' 2>/dev/null <"$1/cmdline")"
    case $1 in *' -c '* | *--config-dir*) return 1 ;; esac
    first=${1%% *}
    rest=${1#* }
    case ${first##*/} in python*) first=${rest%% *} ;; esac
    [ "${first##*/}" = salt-minion ] || [ "${first##*/}" = "$MINION_UNIT" ]
}

# find_strays MAIN_PID sets STRAYS to their pids among PROCESSES. A healthy minion is a tree, and its jobs may detach
# from it, so a stray is one that is outside the unit or older than the main process.
find_strays() {
    STRAYS=
    main_start=
    for process in $PROCESSES; do
        case $process in "$1":*) main_start=${process#*:} ;; esac
    done
    for process in $PROCESSES; do
        start=${process#*:}
        [ "${process%%:*}" = "$1" ] && continue
        if [ "${process##*:}" = 0 ] || [ -z "$main_start" ] || [ "${start%:*}" -lt "${main_start%:*}" ]; then
            is_ordinary_minion "/proc/${process%%:*}" && STRAYS="$STRAYS ${process%%:*}"
        fi
    done
}

# Salt's rpm leaves this marker when it stops the minion, and takes it away when it starts it again. It counts only if
# the last stop came right after it: a plain restart leaves it behind.
# shellcheck disable=SC3067 # every sh has -O
was_stopped_by_install() {
    marker=/tmp/.$1-upgrade-was-active
    [ -O "$marker" ] && [ "$(unit_property "$1" ActiveState)" != active ] || return 1
    marked=$(stat -c %Y "$marker")
    [ "$(unit_time "$1" ExecMainStartTimestamp)" -le "$marked" ] && [ "$(unit_time "$1" ActiveExitTimestamp)" -le $((marked + 5)) ] &&
        [ "$(unit_time "$1" ActiveExitTimestamp)" -ge "$marked" ]
}

unit_time() {
    date -d "$(unit_property "$1" "$2")" +%s 2>/dev/null || echo 0
}

# Prints the Salt jobs that are alive, as "function id" and what describe_work says, given a daemon's proc folder. Each file there is msgpack with a "pid" key, and
# outlives a killed job.
live_jobs() {
    for file in "$1"/*; do
        [ -f "$file" ] || continue
        grep -qa saltlift-relay "$file" && continue
        hex=$(od -An -v -tx1 "$file" | tr -d '\n' |
            sed -n -e 's/.* a3 70 69 64 ce \(..\) \(..\) \(..\) \(..\).*/\1\2\3\4/p' \
                -e 's/.* a3 70 69 64 cd \(..\) \(..\).*/\1\2/p' -e 's/.* a3 70 69 64 \(cc \)\{0,1\}\(..\).*/\2/p')
        grep -qas salt "/proc/$((0x${hex:-0}))/cmdline" || continue
        name=$(tr -c 'a-z0-9_.' '\n' <"$file" | grep -A2 -x fun | grep -m1 '[a-z]\.[a-z]')
        printf '%s\t%s\n' "${name:-job} ${file##*/}" "$(describe_work $((0x$hex)))"
    done 2>/dev/null
}
