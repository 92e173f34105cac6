# shellcheck shell=bash
# A fleet's life: up and down.

command_up() {
    local host
    read_up_options "$@"
    prepare_layers

    lock_fleet
    remove_fleet
    trap 'abandon_fleet $?' EXIT
    trap 'exit 130' INT
    trap 'exit 143' TERM HUP
    mkdir "$STATE"
    start_watcher "$owner"
    mkdir -m 700 "$STATE/hosts"
    claim_network
    lay_out_hosts
    releases_from "$version" >"$STATE/versions"
    printf '%s\n' "${RECIPE_RELEASES[@]}" >"$STATE/releases"
    make_client_key
    for host in $(hosts); do
        create_host "$host"
    done
    for host in $(hosts); do
        configure_salt "$host"
        boot "$host"
    done
    write_client_files
    for host in $(hosts); do
        wait_until "$host has booted" has_booted "$host"
    done
    refresh_rpm_lists
    wait_for_minions
    sync_disks
    touch "$STATE/ready"
    trap - EXIT
    say "fleet '$FLEET' is up on Salt $version: $(hosts | xargs)"
}

abandon_fleet() {
    trap '' INT TERM HUP
    # The hosts' logs go with the fleet, so a failure shows their ends first.
    if (($1 == 1)); then
        tail -vn 12 /dev/null "$STATE"/hosts/*/root/var/log/salt/* 2>&1 | tail -n +2 >&2 || true
    fi
    remove_fleet
}

# shellcheck disable=SC2034
read_up_options() {
    local release
    minions=3 masters=1 version='' master_version='' owner=''
    syndic=false bastion=false rpm=false debian=false stock=false disks=false
    while (($#)); do
        case $1 in
        --syndic | --bastion | --rpm | --debian | --stock | --disks) printf -v "${1#--}" true ;;
        --minions | --masters | --version | --master-version | --owner)
            (($# > 1)) || refuse "$1 needs a value"
            printf -v "$(tr - _ <<<"${1#--}")" %s "$2"
            shift
            ;;
        *) refuse "up has no option '$1'" ;;
        esac
        shift
    done
    [[ $minions =~ ^(0|[1-9][0-9]?|1[0-9][0-9]|200)$ ]] || refuse "--minions takes 0 to 200, not '$minions'"
    [[ $masters =~ ^[1-9]$ ]] || refuse "--masters takes 1 to 9, not '$masters'"
    if $stock; then
        [[ $rpm$debian == falsefalse ]] || refuse "--stock has only Debian 12 and apt"
        RECIPE_RELEASES=("${RECIPE_STOCK_RELEASES[@]}")
        : "${version:=${RECIPE_RELEASES[0]}}"
    fi
    : "${version:=$RECIPE_START}" "${master_version:=$version}"
    for release in "$version" "$master_version"; do
        is_one_of "$release" "${RECIPE_RELEASES[*]}" || refuse "the releases are ${RECIPE_RELEASES[*]}, not '$release'"
    done
    [[ $syndic == false || $master_version != 3008.6 ]] || refuse "the syndic of Salt 3008.6 hangs as it signs in"
    [[ -z $owner ]] || { [[ $owner =~ ^[0-9]+$ ]] && birth_of "$owner"; } ||
        refuse "--owner takes the id of a running process, not '$owner'"
}

# On the fleet's name. The file stays, as removing a lock file lets two holders in.
lock_fleet() {
    mkdir -p "$FLEETS/.locks"
    exec 9>"$FLEETS/.locks/$FLEET"
    flock 9
}

# Each fleet has a 127.77.N.0/24 of its own.
claim_network() (
    flock 8
    local network taken
    taken=$(cat /dev/null "$FLEETS"/*/network 2>/dev/null || true)
    for network in 127.77.{1..250}; do
        if ! grep -qxF "$network" <<<"$taken" && ! listens "$network.0/24"; then
            echo "$network" >"$STATE/network"
            return
        fi
    done
    die "all 250 networks are taken; the fleets are in $FLEETS"
) 8>"$FLEETS/.locks/.networks"

remove_fleet() {
    local folder pids=()
    [[ -d $STATE ]] || return 0
    rm -f "$STATE/ready"
    for folder in "$STATE"/hosts/*; do
        mapfile -t -O "${#pids[@]}" pids < <(processes_of "${folder##*/}")
        kill_and_remove_cgroups "${folder##*/}" || true
    done
    for folder in "$STATE"/hosts/*; do
        halt "${folder##*/}"
        ! mountpoint -q "$folder/root" || umount --lazy "$folder/root"
        ! mountpoint -q "$folder/disk" || umount --lazy "$folder/disk"
    done
    stop_watcher
    rm -rf --one-file-system "$STATE"
    wait_for_collection "${pids[@]}"
}

# The dead stay in the process list until this machine's init collects them. Some never do, hence the short limit.
wait_for_collection() {
    local pid deadline=$((SECONDS + 3))
    for pid; do
        while [[ -e /proc/$pid ]] && ((SECONDS < deadline)); do
            sleep 0.1
        done
    done
}

command_down() {
    (($# == 0)) || refuse "down takes no '$1'"
    lock_fleet
    # Half a removal is worse than a short wait.
    trap '' INT TERM HUP
    remove_fleet
}

command_dir() {
    need_fleet
    echo "$STATE/client"
}

# The cgroups of a host that has lost its power have gone, and their count with them.
command_cpu() {
    local host folder
    need_fleet
    for host in $(hosts); do
        for folder in $(cgroups_of "$host"); do
            [[ ! -e $folder/cpu.stat ]] || cat "$folder/cpu.stat"
        done
    done | awk '$1 == "usage_usec" { sum += $2 } END { printf "%.1f\n", sum / 1e6 }'
}

command_versions() {
    need_fleet
    cat "$STATE/versions"
}
