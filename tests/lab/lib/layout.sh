# shellcheck shell=bash disable=SC2153,SC2154
# Which hosts a fleet has, from the options of `up`, and their file systems.

master_name() { if (($1 == 1)); then echo master; else echo "master$1"; fi; }

lay_out_hosts() {
    local number name
    for ((number = 1; number <= masters; number++)); do
        name=$(master_name "$number")
        add_host "$name" "$number" master "$name"
    done
    for ((number = 1; number <= minions; number++)); do
        add_host "minion$number" $((10 + number)) minion "$(master_name $(((number - 1) % masters + 1)))"
    done
    ((minions < 2)) || echo ops >"$STATE/hosts/minion2/user"
    ((masters == 1)) || add_host failover 220 minion "master master2"
    if $syndic; then
        add_host syndic 230 syndic master
        add_host leaf1 231 minion syndic
    fi
    if $rpm; then
        add_host dnf1 241 minion master dnf
        add_host zypper1 242 minion master zypper
    fi
    if $debian; then
        add_host debian11 243 minion master
        add_host debian13 244 minion master
    fi
    if $bastion; then
        add_host bastion 250 bastion ""
        ((minions < 1)) || echo ops >"$STATE/hosts/minion1/user"
    fi
}

# add_host NAME NUMBER ROLE MASTERS [FAMILY]
add_host() {
    local folder=$STATE/hosts/$1
    mkdir "$folder"
    echo "$1" >>"$STATE/order"
    echo "$(<"$STATE/network").$2" >"$folder/address"
    echo "$3" >"$folder/role"
    echo "$4" >"$folder/masters"
    echo "${5:-apt}" >"$folder/family"
    echo root >"$folder/user"
    echo "$(<"$STATE/network").$2 $1" >>"$STATE/names"
}

layers_of() {
    case $1 in
    bastion | debian*) echo "${LAYERS[$1]}" ;;
    master* | syndic) echo "${LAYERS[master]}" ;;
    dnf* | zypper*) echo "${LAYERS[rpm]}" ;;
    *) echo "${LAYERS[apt]}" ;;
    esac
}

create_host() {
    local host=$1 folder=$STATE/hosts/$1 lock
    layers_of "$host" >"$folder/layers"
    make_disk "$host"
    # Made anew, because xino numbers a file from a lower layer above 2^63, which no real disk does.
    for lock in "$folder"/root/var/{lib/dpkg,lib/apt/lists,cache/apt/archives}/lock* "$folder"/root/var/lib/rpm/.*lock; do
        install -m 640 /dev/null "$lock"
    done
    echo "$host" >"$folder/root/etc/hostname"
    tr -d - </proc/sys/kernel/random/uuid >"$folder/root/etc/machine-id"
    { echo '127.0.0.1 localhost'; cat "$STATE/names"; } >"$folder/root/etc/hosts"
    configure_ssh "$host"
    [[ $(about "$host" family) == apt ]] || configure_rpm_host "$host"
}
