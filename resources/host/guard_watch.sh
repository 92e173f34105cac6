# shellcheck shell=sh
# How the guard tells whether Salt's daemons work, from systemd and the kernel alone.

read_clock() {
    read -r NOW _ </proc/uptime
    NOW=${NOW%.*}
}

# A sleep that does not outlive a stop of the unit.
doze() {
    sleep "$1" &
    trap 'kill $! 2>/dev/null; exit 0' TERM
    wait $!
    trap - TERM
}

# sockets_of UNIT STATE: the far end of each of its TCP sockets in that state, as the kernel writes it.
# shellcheck disable=SC2013,SC2016,SC3013 # these paths hold no spaces; sh's own arguments; every sh has -ef, and POSIX has it since 2024
sockets_of() {
    # Any other of its processes may be a job that has ended by now.
    tables=/proc/$(unit_property "$1" MainPID)/net
    for group in $(grep -ls "/$1\.service" /proc/[0-9]*/cgroup); do
        [ "${group%/*}/ns/pid" -ef /proc/self/ns/pid ] && echo "${group%/*}/fd"
    done | xargs -r sh -c 'find "$@" -lname "socket:*" -printf "%l\n"; cat "$0/tcp" "$0/tcp6"' "$tables" 2>/dev/null |
        awk -v state="$2" '/^socket:/ { own[$0]; next } $4 == state && ("socket:[" $10 "]") in own { print $3 }'
}

# Prints where the minion is signed in: its connections to the port on which masters publish. Only a master knows that
# port, so if it is not the usual one, it is any but the one for requests.
signed_in_at() {
    peers=$(sockets_of "$MINION_UNIT" 01 | sort -u)
    [ -n "$peers" ] || return 0
    printf '%s\n' "$peers" | grep ':1199$' && return
    find_settings minion
    find_setting master_port 4506
    printf '%s\n' "$peers" | grep -v ":$(printf %04X "$SETTING")\$"
    return 0
}

is_signed_in() {
    sockets_of "$MINION_UNIT" 01 | awk -F: -v ports="$(cut -d: -f2 "$JOB/masters" | xargs)" 'index(ports, $2) { found = 1 } END { exit !found }'
}

# Turns each of the kernel's endpoints into ADDRESS/PORT. The kernel writes each four bytes in the processor's order.
plain_endpoints() {
    while IFS=: read -r address port; do
        [ "$(printf '\001\000' | od -An -td2)" -ne 1 ] || address=$(echo "$address" | sed 's/\(..\)\(..\)\(..\)\(..\)/\4\3\2\1/g')
        [ "${#address}" = 8 ] && address=0x$address || address=$(echo "$address" | sed 's/..../&:/g; s/:$//')
        echo "$address/$((0x$port))"
    done
}

# shellcheck disable=SC2016 # bash's own argument
a_master_accepts() {
    for place in $(plain_endpoints <"$JOB/masters"); do
        timeout 3 bash -c 'exec 3<>"/dev/tcp/$1"' bash "$place" 2>/dev/null && return
    done
    return 1
}

# view_unit UNIT
view_unit() {
    properties=$(systemctl show -p ActiveState,SubState,NRestarts,MainPID "$1")
    SEEN=$SEEN$properties
    case $properties in
    *NRestarts=[1-9]* | *ActiveState=failed* | *SubState=auto-restart*) VIEW=died ;;
    *ActiveState=inactive*) exited_by_itself "$1" && VIEW=died || VIEW=stopped ;;
    *ActiveState=active*)
        case $1 in
        salt-master) [ -n "$(sockets_of "$1" 0A)" ] || VIEW=silent ;;
        "$MINION_UNIT") [ ! -s "$JOB/masters" ] || is_signed_in || VIEW=silent ;;
        esac
        ;;
    *) VIEW=changing ;;
    esac
}

# Sets VIEW and the UNIT that it is about. A master is looked at first, since its own minion depends on it.
view_agents() {
    VIEW=well SEEN=
    for UNIT in $WATCHED; do
        view_unit "$UNIT"
        [ "$VIEW" = well ] || break
    done
    case $VIEW in died | silent) ;; *) return ;; esac
    if [ "$UNIT" != salt-master ] && [ -s "$JOB/masters" ] && ! a_master_accepts; then
        [ "$VIEW" = silent ] || DIED_ALONE=1
        VIEW=away
    elif [ "$VIEW" = died ] && [ -n "$DIED_ALONE" ]; then
        # It may have ended for want of its master.
        DIED_ALONE='' VIEW=changing
        step_restart "$UNIT"
    fi
}

# watch_agents SECONDS: until the VIEW is a verdict. To be "well", they must be so for that long.
watch_agents() {
    read_clock
    last_deadline=$((NOW + $1 + 30 * GUARD_SECONDS)) patience=$SIGN_IN_SECONDS before='' DIED_ALONE=''
    while :; do
        [ -e "$JOB/asked" ] && asked=1 || asked=
        view_agents
        read_clock
        # An answer that needs no room on disk.
        case $asked$VIEW in 1well | 1away | 1stopped) rm -f "$JOB/asked" ;; esac
        [ "$VIEW$SEEN" = "$before" ] || since=$NOW before=$VIEW$SEEN
        case $VIEW in
        died) return ;;
        well | stopped) [ $((NOW - since)) -lt "$1" ] || return ;;
        silent) [ $((NOW - since)) -lt "$patience" ] || return ;;
        # A master that has just come back has all its minions to sign in.
        away) if [ "$GUARD" = watching ]; then patience=$((5 * SIGN_IN_SECONDS)); else break; fi ;;
        esac
        [ "$NOW" -lt "$last_deadline" ] || break
        if [ "$VIEW" = well ] && [ "$GUARD" = watching ] && [ ! -e "$JOB/doubted" ]; then doze 4; else doze 1; fi
    done
    [ -n "$DIED_ALONE" ] && VIEW=died || VIEW=away
}
