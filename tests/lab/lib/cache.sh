# shellcheck shell=bash
# Folders that are built once and shared by all fleets.

# cached NAME INPUTS BUILDER [ARGUMENT...]: prints the folder that `BUILDER FOLDER ARGUMENT...` filled.
# The key covers the files and folders under tests/lab named in INPUTS, and the arguments. An entry that builds
# on another takes that one's folder as an argument, so a change rebuilds just what follows from it.
cached() {
    local name=$1 inputs key folder lock
    read -ra inputs <<<"$2"
    shift 2
    key=$(cd "$LAB" && { echo "$*"; find "${inputs[@]}" -type f -print0 | sort -z | xargs -0 sha256sum; } | sha256sum)
    folder=$CACHE/$name-${key:0:12}
    if [[ ! -e $folder.done ]]; then
        # The trees hold setuid programs that nothing updates, and private keys.
        install -d -m 700 "$CACHE"
        exec {lock}>"$folder.lock"
        flock "$lock"
        [[ -e $folder.done ]] || build_entry "$folder" "$@"
        exec {lock}>&-
    fi
    echo "$folder"
}

cached_layer() {
    local folder
    folder=$(cached "$@")
    echo "$folder/layer"
}

build_entry() {
    local folder=$1 builder=$2 status
    shift 2
    [[ $folder == */key-* ]] || say "building ${folder##*/}, once"
    rm -rf --one-file-system "$folder"
    mkdir "$folder"
    # In a mount namespace of its own, so that a killed build leaves no mount.
    set +e
    { declare -p LAB CACHE "${!RECIPE_@}"; declare -f; printf '%q ' "$builder" "$folder" "$@"; echo '</dev/null'; } |
        unshare --mount bash -euo pipefail -O inherit_errexit -O nullglob -s >"$folder.log" 2>&1
    status=$?
    set -e
    if ((status != 0)); then
        tail -n 30 "$folder.log" >&2
        die "could not build $folder; the whole log is $folder.log"
    fi
    touch "$folder.done"
}

need_programs() {
    local program
    for program in mmdebstrap dh_installdeb gpg mkfs.ext4 systemd-nspawn ssh-keygen openssl ss nsenter python3; do
        command -v "$program" >/dev/null || die "$program is missing; install the packages in $LAB/packages"
    done
}

# prepare_cache whole|quick: sets SYSTEM, TREES, PYTHON, BASE and REPOSITORY.
prepare_cache() {
    local version tree system
    TREES=()
    need_programs
    # The system tree takes as long as all the rest, so it gets a core of its own.
    system_tree bookworm >/dev/null &
    system=$!
    for version in "${RECIPE_RELEASES[@]}"; do
        tree=$(salt_tree "$version" "$1")
        TREES+=("$version=$tree")
    done
    PYTHON=$(wheels_layer)
    if [[ $1 == whole ]]; then
        REPOSITORY=$(official_repository "${TREES[@]}")
    else
        PYTHON+=:$(shared_layer "${TREES[@]}")
        REPOSITORY=$(deb_repository "${TREES[@]}")
    fi
    wait "$system"
    SYSTEM=$(system_tree bookworm)
    BASE=$(base_layer "$SYSTEM"):$PYTHON:$SYSTEM/tree
}

# minion_layers VERSION LOWER
minion_layers() {
    local layer
    layer=$(installed_layer "$2" "salt-minion=$1" "salt-common=$1" lab-extra=1.0)
    echo "$layer:$2"
}

# other_debian_layers SUITE
other_debian_layers() {
    local system
    system=$(system_tree "$1")
    echo "$REPOSITORY:$(base_layer "$system"):$PYTHON:$system/tree"
}

# Fills LAYERS with the file system of each kind of host, by the options of `up`.
# shellcheck disable=SC2154
prepare_layers() {
    local tools lower
    declare -gA LAYERS
    if $stock; then prepare_cache whole; else prepare_cache quick; fi
    LAYERS[bastion]=$REPOSITORY:$BASE
    LAYERS[apt]=$(minion_layers "$version" "$REPOSITORY:$BASE")
    lower=$(minion_layers "$master_version" "$REPOSITORY:$BASE")
    LAYERS[master]=$(installed_layer "$lower" "salt-master=$master_version"):$lower
    if $rpm; then
        tools=$(rpm_tools_layer "$SYSTEM")
        lower=$(rpm_repository "$tools:$SYSTEM/tree" "${TREES[@]}")
        if [[ -n ${SALTLIFT_LAB_DNF5:-} ]]; then
            lower+=:$(newer_rpm_tools_layer "$(system_tree trixie)"):$(other_debian_layers trixie | cut -d: -f2-)
        else
            lower+=:$tools:$BASE
        fi
        LAYERS[rpm]=$(installed_rpms_layer "$version" "$lower"):$lower
    fi
    if $debian; then
        system_tree trixie >/dev/null &
        lower=$(classic_repository):$(other_debian_layers bullseye)
        LAYERS[debian11]=$(minion_layers "$RECIPE_CLASSIC" "$lower")
        wait $!
        lower=$(other_debian_layers trixie)
        # shellcheck disable=SC2034 # layout.sh reads it
        LAYERS[debian13]=$(minion_layers "$version" "$lower")
    fi
}

command_prepare() {
    read_up_options "$@"
    prepare_layers
}
