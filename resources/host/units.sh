# shellcheck shell=sh
# Reads the state of Salt's daemons.

# Masters first, which is the order to start them in.
salt_units() {
    [ -d /run/systemd/system ] && echo salt-master salt-syndic "$MINION_UNIT" salt-api
}

unit_property() {
    TZ=UTC systemctl show -p "$2" "$1" | sed 's/^[^=]*=//'
}

# Prints the properties of the units, a paragraph each.
show_units() {
    TZ=UTC systemctl show "$@" -p Id,LoadState,ActiveState,SubState,UnitFileState,Result,KillMode,NeedDaemonReload \
        -p MainPID,NRestarts,User,ExecMainStartTimestamp,ExecMainExitTimestamp \
        -p ActiveEnterTimestampMonotonic,ActiveExitTimestampMonotonic
}

kill_mode_drop_in() {
    echo "/etc/systemd/system/$1.service.d/saltlift-kill-mode.conf"
}

# Prints "pid parent start inside" for each process of this host's ordinary minion, where inside says whether it is in
# the unit's cgroup. Minions in containers, and second ones with a configuration of their own, are somebody else's.
minion_processes() {
    own_namespace=$(readlink /proc/self/ns/pid)
    grep -las -e 'salt-minion' /proc/[0-9]*/cmdline | while IFS=/ read -r _ _ pid _; do
        words=$(tr '\0' ' ' <"/proc/$pid/cmdline")
        case $words in *' -c '* | *--config-dir*) continue ;; esac
        first=${words%% *}
        rest=${words#* }
        case ${first##*/} in python*) first=${rest%% *} ;; esac
        [ "${first##*/}" = salt-minion ] || [ "${first##*/}" = "$MINION_UNIT" ] || continue
        [ "$(readlink "/proc/$pid/ns/pid")" = "$own_namespace" ] || continue
        inside=0
        grep -q "/$MINION_UNIT.service" "/proc/$pid/cgroup" && inside=1
        [ "$inside" = 0 ] && grep -q 'salt-minion[^/]*\.service' "/proc/$pid/cgroup" && continue
        sed 's/.*) //' "/proc/$pid/stat" | awk -v pid="$pid" -v inside="$inside" '{ print pid, $2, $20, inside }'
    done 2>/dev/null
}

# Filters minion_processes for the strays, given the unit's main pid. A healthy minion is a tree, and its jobs may
# detach from it, so a stray is one that is outside the unit or older than the main process.
only_strays() {
    awk -v main="$1" '
        { start[$1] = $3; inside[$1] = $4 }
        END { for (pid in start) if (pid != main && (!inside[pid] || !(main in start) || start[pid] < start[main])) print pid }'
}

# Prints the files that the daemon of role $2 needs and that the user $1 cannot use.
unreadable_files() {
    have setpriv && group=$(id -g "$1" 2>/dev/null) || return 0
    conf=/etc/salt
    cache=/var/cache/salt/master
    [ "$2" = minion ] && conf=$MINION_CONF && cache=$MINION_CACHE
    for path in "$conf/$2" "$conf/$2.d" "$conf/pki/$2" "/var/log/salt/$2"; do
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
