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
    PROCESSES=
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

# Whether one of PROCESSES holds an established TCP connection.
is_connected() {
    network=/proc/self/net
    folders=
    for process in $PROCESSES; do
        [ -d "/proc/${process%%:*}/net" ] && network=/proc/${process%%:*}/net
        folders="$folders /proc/${process%%:*}/fd"
    done
    inodes=none
    # shellcheck disable=SC2044,SC2086 # these paths and names hold no spaces
    for socket in $(find $folders -lname 'socket:*' -printf '%l\n' 2>/dev/null); do
        socket=${socket#*\[}
        inodes="$inodes|${socket%?}"
    done
    grep -qsE "^ *[0-9]+: [^ ]+ [^ ]+ 01 ([^ ]+ +){5}($inodes) " "$network/tcp" "$network/tcp6"
}

# Prints the files that the daemon of role $2 needs and that the user $1 cannot use. SETTINGS are that role's.
unreadable_files() {
    have setpriv && group=$(id -g "$1" 2>/dev/null) || return 0
    conf=/etc/salt
    cache=/var/cache/salt/master
    [ "$2" = minion ] && conf=$MINION_CONF && cache=$MINION_CACHE
    find_setting gpg_keydir
    gpg_keys=
    [ "$2" = master ] && gpg_keys=${SETTING:-$conf/gpgkeys}
    find_setting pki_dir
    for path in "$conf/$2" "$conf/$2.d" "${SETTING:-$conf/pki/$2}" "$gpg_keys" "/var/log/salt/$2"; do
        [ -e "$path" ] || continue
        if as_user "$1" "$group" test -r "$path"; then
            as_user "$1" "$group" find "$path" ! -type l ! -readable -print -prune 2>/dev/null
        else
            echo "$path"
        fi
    done
    # These it must write too. A master's cache is too large to walk, and loses its owner as a whole.
    for path in "/var/log/salt/$2" "$cache" "$cache/proc"; do
        [ -e "$path" ] && as_user "$1" "$group" test -r "$path" -a ! -w "$path" && echo "$path"
    done
    [ -e "$cache" ] && ! as_user "$1" "$group" test -r "$cache" && echo "$cache"
    return 0
}

as_user() {
    as_name=$1
    as_group=$2
    shift 2
    setpriv --reuid "$as_name" --regid "$as_group" --init-groups -- "$@"
}

# Prints the Salt jobs that are alive, given a daemon's proc folder. Each file there is msgpack with a "pid" key, and
# outlives a killed job.
live_jobs() {
    for file in "$1"/*; do
        [ -f "$file" ] || continue
        hex=$(od -An -v -tx1 "$file" | tr -d '\n' |
            sed -n -e 's/.* a3 70 69 64 ce \(..\) \(..\) \(..\) \(..\).*/\1\2\3\4/p' \
                -e 's/.* a3 70 69 64 cd \(..\) \(..\).*/\1\2/p' -e 's/.* a3 70 69 64 \(cc \)\{0,1\}\(..\).*/\2/p')
        grep -qas salt "/proc/$((0x${hex:-0}))/cmdline" || continue
        name=$(tr -c 'a-z0-9_.' '\n' <"$file" | grep -A2 -x fun | grep -m1 '[a-z]\.[a-z]')
        echo "${name:-job} ${file##*/}"
    done 2>/dev/null
}
