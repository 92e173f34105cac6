# shellcheck shell=bash
# A Salt release, laid out like the "onedir" of Salt's own packages.

salt_source() { cached "source-$1" recipe/sources.txt fetch_salt_source "$1"; }

fetch_salt_source() {
    grep "^salt==$2 " "$LAB/recipe/sources.txt" >"$1/requirement.txt"
    python3 -m pip download --no-deps --no-build-isolation --dest "$1" --requirement "$1/requirement.txt"
}

salt_tree() {
    cached "salt-$1" "recipe/salt-tree.sh recipe/plugins" build_salt_tree "$1" "$(salt_source "$1")" "$2"
}

build_salt_tree() {
    local folder=$1 version=$2 source=$3 system=$4
    local onedir=$folder/layer/opt/saltstack/salt
    local modules=$onedir/lib/python3.11/site-packages
    mkdir -p "$modules" "$onedir/bin"
    tar -xzf "$source/salt-$version.tar.gz" -C "$modules" --no-same-owner --no-same-permissions \
        --strip-components=1 "salt-$version/salt"
    drop_unused_plugins "$modules/salt"

    # An interpreter of its own, so that a daemon left running after an upgrade runs a deleted program.
    cp "$system/tree/usr/bin/python3.11" "$onedir/bin"
    ln -s python3.11 "$onedir/bin/python3"
    printf 'home = /usr/bin\ninclude-system-site-packages = false\n' >"$onedir/pyvenv.cfg"
    # Salt knows a onedir by sys.RELENV, and salt-pip refuses to work without it.
    cat >"$modules/onedir.pth" <<'EOF'
/opt/saltstack/salt/extras-3.11
/usr/local/lib/salt-modules
import pathlib, sys; sys.RELENV = pathlib.Path(sys.prefix)
EOF
    in_layer "$folder" "$system/tree" python3 -m compileall -q -j 0 /opt/saltstack/salt/lib
}

# Salt imports every plugin whenever it misses a function, and dpkg pays for every file. Each line of
# recipe/plugins names a plugin folder and what stays in it.
drop_unused_plugins() {
    local folder names entry name
    local -A kept
    while read -r folder names; do
        kept[$folder]+=" __init__ $names "
    done <"$LAB/recipe/plugins"
    for folder in "${!kept[@]}"; do
        for entry in "$1/$folder"/*; do
            name=${entry##*/}
            [[ ${kept[$folder]} == *" ${name%.py} "* ]] || printf '%s\0' "$entry"
        done
    done | xargs -0 rm -rf "$1/ext/tornado/test"
}
