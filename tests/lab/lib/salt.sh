# shellcheck shell=bash disable=SC2154
# Salt's settings and keys on each host, and the questions that tell when it works.

configure_salt() {
    local host=$1
    case $(about "$host" role) in
    bastion) return ;;
    master | syndic) configure_master "$host" ;;
    esac
    configure_minion "$host"
}

configure_master() {
    local host=$1 root minion key=$1
    root=$(root_of "$host")
    if [[ $host == syndic ]]; then
        env -i PATH="$PATH" DEBIAN_FRONTEND=noninteractive chroot "$root" \
            apt-get install -y "salt-syndic=$master_version" >/dev/null 2>&1 || die "could not install salt-syndic"
    fi
    cp -r "$LAB/files/srv" "$root"
    {
        echo "interface: $(about "$host" address)"
        $stock || cat "$LAB/files/master.conf"
        # As on any estate that still has Salt 3005.
        ! $debian || echo 'minimum_auth_version: 0'
        if [[ $host == syndic ]]; then
            echo "syndic_master: $(about master address)"
        elif $syndic && [[ $host == master ]]; then
            printf 'order_masters: true\nsyndic_wait: 2\n'
        fi
    } >"$root/etc/salt/master.d/lab.conf"

    # A failover minion trusts one key, so its two masters share it.
    [[ $host != master2 ]] || key=master
    give_key "of-$key" "$root/etc/salt/pki/master/master"
    for minion in $(minions_of "$host"); do
        install -D -m 644 "$(salt_key "$minion")/key.pub" "$root/etc/salt/pki/master/minions/$minion"
    done
    chroot "$root" chown -R salt: /etc/salt/pki/master
}

configure_minion() {
    local host=$1 folder address master addresses=()
    folder=$(root_of "$host")/etc/salt
    address=$(about "$host" address)
    for master in $(about "$host" masters); do
        addresses+=("$(about "$master" address)")
    done
    {
        if ((${#addresses[@]} == 1)); then
            echo "master: ${addresses[0]}"
        else
            echo master:
            printf '  - %s\n' "${addresses[@]}"
            printf 'master_type: failover\nmaster_alive_interval: 5\nretry_dns: 0\n'
        fi
        $stock || cat "$LAB/files/minion.conf"
    } >"$folder/minion.d/lab.conf"
    echo "$host" >"$folder/minion_id"
    # Hosts share this machine's interfaces, whose addresses must never be taken for a lab host's.
    cat >"$folder/grains" <<EOF
ipv4: [127.0.0.1, $address]
ipv6: []
ip_interfaces: {lo: [127.0.0.1, $address]}
ip4_interfaces: {lo: [127.0.0.1, $address]}
ip6_interfaces: {lo: []}
EOF
    give_key "$host" "$folder/pki/minion/minion"
    # A syndic runs as its master's user, and signs in with the minion's key.
    if [[ $host == syndic ]]; then
        echo 'user: salt' >>"$folder/minion.d/lab.conf"
        chroot "$(root_of "$host")" chown -R salt: /etc/salt/pki/minion /etc/salt/minion.d
    fi
}

minions_of() {
    local host
    for host in $(hosts); do
        ! is_one_of "$1" "$(about "$host" masters)" || echo "$host"
    done
}

# answer MASTER MINION...: succeeds if all of them answer through that master.
answer() {
    local master=$1 minion replies
    shift
    replies=$(on "$master" salt --timeout 3 --out json --out-indent -1 -L "$(IFS=,; echo "$*")" test.ping \
        2>/dev/null </dev/null) || true
    for minion; do
        [[ $replies == *"\"$minion\": true"* ]] || return 1
    done
}

# is_subscribed HOST [UNIT]
# A cheap sign, to spare failed pings: a minion connects to a publish port once it has signed in.
is_subscribed() {
    local pid connections unit=${2:-salt-minion.service}
    [[ -n ${2:-} || ! -d $(root_of "$1")/usr/lib/venv-salt-minion ]] || unit=venv-$unit
    connections=$(ss -Htnp state established dst "$(<"$STATE/network").0/24:4505")
    for pid in $(processes_of "$1" "payload/system.slice/$unit"); do
        [[ $connections != *"pid=$pid,"* ]] || return 0
    done
    return 1
}

wait_for_minions() {
    local host minion direct
    for host in $(hosts); do
        [[ $host == bastion ]] || wait_until "$host has signed in" is_subscribed "$host"
    done
    for host in $(hosts); do
        direct=()
        for minion in $(minions_of "$host"); do
            [[ $minion == failover ]] || direct+=("$minion")
        done
        if $syndic && [[ $host == master ]]; then
            direct+=(leaf1)
        fi
        ((${#direct[@]} == 0)) || wait_until "${direct[*]} answer through $host" answer "$host" "${direct[@]}"
    done
    ((masters == 1)) || wait_until "failover answers" answers_through_any failover
}

answers_through_any() {
    local master
    for master in $(about "$1" masters); do
        ! answer "$master" "$1" || return 0
    done
    return 1
}
