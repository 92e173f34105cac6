# shellcheck shell=bash
# Takes a fleet down when `up` was killed outright, or when the fleet's owner is gone.

# Sets BIRTH to the process's start time, which tells it from a later one with its pid. Fails if it is dead.
birth_of() {
    local line fields
    { read -r line <"/proc/$1/stat"; } 2>/dev/null || return 1
    read -ra fields <<<"${line##*) }"
    BIRTH=${fields[19]}
    [[ ${fields[0]} != Z ]]
}

still_lives() { birth_of "$1" && [[ $BIRTH == "$2" ]]; }

start_watcher() {
    local owner=$1 born=
    if [[ -n $owner ]]; then
        birth_of "$owner" || die "the owner, process $owner, is gone"
        born=$BIRTH
    fi
    mkfifo -m 600 "$STATE/idle"
    { declare -p FLEETS FLEET STATE; declare -f; echo "watch_fleet $owner $born"; } >"$STATE/watcher.sh"
    (
        close_inherited_files
        cd /
        exec setsid --fork bash -euo pipefail -O nullglob "$STATE/watcher.sh" </dev/null >/dev/null 2>&1
    )
    wait_until "the watcher runs" test -s "$STATE/watcher"
}

watch_fleet() {
    birth_of $$
    local self="$$ $BIRTH"
    # Reading a silent pipe is a sleep without a child process.
    exec 7<>"$STATE/idle"
    echo "$self" >"$STATE/watcher"
    # `up` holds the lock until it ends, one way or another.
    exec 9>"$FLEETS/.locks/$FLEET"
    until flock --nonblock 9; do
        read -rt 1 -u 7 || true
    done
    if [[ -e $STATE/ready ]]; then
        (($#)) || return 0
        flock --unlock 9
        while still_lives "$1" "$2"; do
            read -rt 0.5 -u 7 || true
        done
        flock 9
    fi
    [[ $(<"$STATE/watcher") != "$self" ]] || remove_fleet
}

stop_watcher() {
    local pid born
    [[ -s $STATE/watcher ]] || return 0
    read -r pid born <"$STATE/watcher"
    if [[ $pid != "$$" ]] && still_lives "$pid" "$born"; then
        signal KILL "$pid"
        wait_until "the watcher is gone" not still_lives "$pid" "$born"
    fi
}
