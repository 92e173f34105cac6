# shellcheck shell=sh
# How the guard tells whether a minion is signed in and whether a master serves, without any of Salt's code.

# process_tree_of UNIT prints the pids of its main process and of all descendants. The unit's cgroup would also include the jobs
# of an earlier minion, with that minion's connections.
process_tree_of() {
    cat /proc/[0-9]*/stat 2>/dev/null | awk -v main="$(unit_property "$1" MainPID)" '
        { pid = $1; sub(/.*\) /, ""); parent[pid] = $2 }
        END { for (pid in parent) { for (up = pid; up in parent && up != main; ) up = parent[up]; if (main && up == main) print pid } }'
}

# sockets_of UNIT connected|listening: the far ends of its connections, or its own addresses, as the kernel writes them.
# shellcheck disable=SC2016 # sh's own arguments
sockets_of() {
    process_tree_of "$1" | sed 's|.*|/proc/&/fd|' |
        xargs -r sh -c 'find "$@" -lname "socket:*" -printf "%l\n"; cat "$0/tcp" "$0/tcp6"' \
            "/proc/$(unit_property "$1" MainPID)/net" 2>/dev/null |
        awk -v wanted="$2" '
            /^socket:/ { own[$0]; next }
            !(("socket:[" $10 "]") in own) { next }
            wanted == "connected" && $4 == "01" { print $3 }
            wanted == "listening" && $4 == "0A" { print $2 }' | sort -u
}

# Turns each of the kernel's endpoints into ADDRESS/PORT. The kernel writes each four bytes in the processor's order.
plain_endpoints() {
    while IFS=: read -r address port; do
        [ "$(printf '\001\000' | od -An -td2)" -ne 1 ] || address=$(echo "$address" | sed 's/\(..\)\(..\)\(..\)\(..\)/\4\3\2\1/g')
        [ "${#address}" = 8 ] && address=0x$address || address=$(echo "$address" | sed 's/..../&:/g; s/:$//')
        echo "$address/$((0x$port))"
    done
}

# signed_in_at REQUEST_PORT: the minion's connections to the port on which masters publish. Only a master knows that
# port, so if it is not the usual one, it is any but the one for requests.
signed_in_at() {
    peers=$(sockets_of "$MINION_UNIT" connected | plain_endpoints)
    printf '%s\n' "$peers" | grep '/4505$' || printf '%s\n' "$peers" | grep / | grep -v "/$1\$"
    return 0
}

is_signed_in() {
    sockets_of "$MINION_UNIT" connected |
        awk -F: -v ports="$(cut -d/ -f2 "$JOB/masters" | xargs printf '%04X ')" 'index(ports, $2) { found = 1 } END { exit !found }'
}

# answers_ping zeromq|tcp ADDRESS/PORT: whether a worker of the master's there answers Salt's request "ping", which needs
# no key. An open port shows nothing: the kernel, a balancer or the master's own queue accepts connections for workers
# that are gone.
# shellcheck disable=SC2016 # bash's own arguments
answers_ping() {
    timeout 10 bash -c '
        request="\x83\xa3enc\xa5clear\xa7version\x03\xa4load\x82\xa3cmd\xa4ping\xa8saltlift\x00"
        exec 3<>"/dev/tcp/$2" || exit
        if [ "$1" = zeromq ]; then
            # The greeting of ZMTP 3.0, and its handshake as a socket of the kind REQ.
            printf "\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL" >&3
            head -c 48 /dev/zero >&3
            printf "\x04\x19\x05READY\x0bSocket-Type\0\0\0\x03REQ" >&3
            [ "$(head -c 66 <&3 | wc -c)" = 66 ] || exit
            printf "\x01\0\0\\x$(printf %x "$(printf "$request" | wc -c)")$request" >&3
        else
            printf "\x82\xa4head\x81\xa3mid\x01\xa4body$request" >&3
        fi
        while IFS= read -rd "" piece <&3; do
            [[ $piece != *saltlift ]] || exit 0
        done
        exit 1' bash "$1" "$2" 2>/dev/null
}

# shellcheck disable=SC2016 # bash's own argument
accepts_connections() {
    timeout 3 bash -c 'exec 3<>"/dev/tcp/$1"' bash "$1" 2>/dev/null
}

# find_ping ADDRESS/PORT: prints the arguments with which answers_ping succeeds.
find_ping() {
    for transport in zeromq tcp; do
        answers_ping "$transport" "$1" && echo "$transport $1" && return
    done
    return 1
}

# Notes, before the install, what works between this host and its masters.
note_masters() {
    request_port=$(sed -n 's/^port //p' "$JOB/before")
    signed_in_at "${request_port:=4506}" >"$JOB/masters"
    while IFS= read -r publisher; do
        found=$(find_ping "${publisher%/*}/$request_port") && echo "$found $publisher"
    done <"$JOB/masters" >"$JOB/servers"
    sed -n 's/^name //p' "$JOB/before" | while IFS= read -r name; do
        ! resolves "$name" || echo "$name"
    done >"$JOB/names"
    [ "$(unit_property salt-master ActiveState)" != active ] || for own in $(sockets_of salt-master listening | plain_endpoints | sort -r); do
        find_ping "$own" && break
    done >"$JOB/own-server"
}

resolves() {
    timeout 5 getent ahosts -- "$1" >/dev/null
}

# Sets MASTER to serves, refuses, away or unknown. Whatever else outside the release keeps the minion from its master counts as away.
check_master() {
    MASTER=unknown
    [ -s "$JOB/masters" ] || MASTER=serves
    [ -s "$JOB/servers" ] || return 0
    MASTER=away
    while IFS= read -r name; do
        resolves "$name" </dev/null || return 0
    done <"$JOB/names"
    while read -r transport server publisher; do
        answers_ping "$transport" "$server" </dev/null && accepts_connections "$publisher" </dev/null && MASTER=serves && break
    done <"$JOB/servers"
    [ "$MASTER" = away ] || ! keys_are_refused || MASTER=refuses
}

# Whether the master refuses the very id and key that it took before, or has another key itself.
keys_are_refused() {
    log_since_start "$MINION_UNIT" | grep -qE 'rejected this minion|cached the public key|master key has changed' || return
    ask_minion runs >"$JOB/answer"
    grep '^identity' "$JOB/answer" | grep -qxFf - "$JOB/before"
}
