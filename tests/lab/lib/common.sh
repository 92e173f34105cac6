# shellcheck shell=bash
# Messages, waiting, and what a fleet knows about its hosts.

say() { printf 'lab: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

refuse() {
    say "$@"
    exit 2
}

# wait_until WHAT COMMAND...: the limit is generous, as tests share a loaded machine.
wait_until() {
    local what=$1 began=$SECONDS
    shift
    until "$@"; do
        ((SECONDS < began + 600)) || die "gave up waiting until $what"
        # A long wait means a busy machine, which more asking would only slow down.
        if ((SECONDS < began + 3)); then sleep 0.2; else sleep 1; fi
    done
}

not() { ! "$@"; }

# is_one_of WORD "WORD WORD..."
is_one_of() { [[ $1 != *' '* && " $2 " == *" $1 "* ]]; }

# put FILE: writes standard input there, making the folder.
put() {
    mkdir -p "${1%/*}"
    cat >"$1"
}

# A process that outlives the lab's command must not keep its locks, or the pipes of whoever called it.
close_inherited_files() {
    local file number
    for file in /proc/"$BASHPID"/fd/*; do
        number=${file##*/}
        if ((number > 2 && number != 255)); then
            exec {number}>&-
        fi
    done
}

# shellcheck disable=SC2034
need_fleet() {
    [[ -e $STATE/ready ]] || die "fleet '$FLEET' is not up; start it with: lab up --fleet $FLEET"
    mapfile -t RECIPE_RELEASES <"$STATE/releases"
}

need_host() {
    need_fleet
    [[ $1 =~ ^[a-z0-9]+$ && -d $STATE/hosts/$1 ]] ||
        refuse "fleet '$FLEET' has no host '$1'; it has: $(hosts | xargs)"
}

hosts() { cat "$STATE/order"; }

# about HOST address|role|family|user|masters
about() { printf '%s\n' "$(<"$STATE/hosts/$1/$2")"; }

root_of() { printf '%s\n' "$STATE/hosts/$1/root"; }

first_master_of() {
    local masters
    masters=$(about "$1" masters)
    echo "${masters%% *}"
}
