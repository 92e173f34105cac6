# shellcheck shell=bash
# A Salt release, laid out like the "onedir" of Salt's own packages.

salt_source() { cached "source-$1" recipe/sources.txt fetch_salt_source "$1"; }

fetch_salt_source() {
    grep "^salt==$2 " "$LAB/recipe/sources.txt" >"$1/requirement.txt"
    python3 -m pip download --no-deps --no-build-isolation --dest "$1" --requirement "$1/requirement.txt"
}

# unpack_source FOLDER VERSION SOURCE PART...
unpack_source() {
    local folder=$1 version=$2 source=$3
    shift 3
    mkdir -p "$folder"
    tar -xzf "$source/salt-$version.tar.gz" -C "$folder" --no-same-owner --no-same-permissions --strip-components=1 \
        "${@/#/salt-$version/}"
}

# The folder has the files as `layer`, their bytecode as `compiled`, and Salt's own packaging as `packaging`.
salt_tree() {
    cached "salt-$1" "recipe/salt-tree.sh recipe/loader_memo.py" build_salt_tree "$1" "$(salt_source "$1")" "$2"
}

build_salt_tree() {
    local folder=$1 version=$2 source=$3 system=$4 name loader
    local onedir=$folder/layer/opt/saltstack/salt runtime=/usr/local/lib/salt-runtime
    local modules=$onedir/lib/python3.11/site-packages bytecode=/usr/local/lib/salt-bytecode/$version
    unpack_source "$modules" "$version" "$source" salt
    unpack_source "$folder/packaging" "$version" "$source" pkg conf
    { cat "$LAB/recipe/loader_memo.py"; echo 'remember_listings(LazyLoader)'; } >>"$modules/salt/loader/lazy.py"
    # pip must find Salt installed, since every extension depends on it.
    printf 'Metadata-Version: 2.1\nName: salt\nVersion: %s\n' "$version" | put "$modules/salt-$version.dist-info/METADATA"
    # So that an edited copy always makes the package manager choose.
    echo "# Of Salt $version." | tee -a "$folder"/packaging/conf/{minion,master} >/dev/null

    # An interpreter of its own, so that a daemon left running after an upgrade runs a deleted program.
    install -D "$system/tree/usr/bin/python3.11" "$onedir/bin/python3.11"
    loader=$(patchelf --print-interpreter "$onedir/bin/python3.11")
    # In the other order, or in one call, patchelf 0.18 makes a program that crashes as it starts.
    patchelf --force-rpath --set-rpath "$runtime" "$onedir/bin/python3.11"
    patchelf --set-interpreter "$runtime/${loader##*/}" "$onedir/bin/python3.11"
    ln -s python3.11 "$onedir/bin/python3"
    printf 'home = /usr/bin\ninclude-system-site-packages = false\n' >"$onedir/pyvenv.cfg"
    # Salt knows a onedir by sys.RELENV, and salt-pip refuses to work without it.
    cat >"$modules/onedir.pth" <<EOF
/usr/local/lib/salt-modules
import gc, sys; gc.set_threshold(20000); sys.pycache_prefix = "$bytecode"
import os, sys; sys.path.insert(0, os.environ.get("SALT_EXTRAS_DIR") or "/opt/saltstack/salt/extras-3.11")
import pathlib, sys; sys.RELENV = pathlib.Path(sys.prefix)
EOF
    for name in salt salt-{api,call,cp,key,master,minion,pip,proxy,run,syndic} spm; do
        launcher /opt/saltstack/salt/bin/python3.11 "$name" "$onedir/$name"
    done
    # Salt's scripts compile on each host. With that done here, and on every host beforehand, they only find that it is.
    in_layer "$folder" "$system/tree" sh -c "PYTHONPYCACHEPREFIX=/compiled$bytecode python3 -m compileall -qq -j 0 /opt/saltstack || true"
    mv "$folder/layer/compiled" "$folder"
    rm -rf "${folder:?}/compiled$bytecode/usr"
    ln -s ../usr "$folder/compiled$bytecode/usr"
}

# bytecode_layer VERSION=TREE...
bytecode_layer() { cached_layer bytecode recipe/salt-tree.sh build_bytecode_layer "$@"; }

build_bytecode_layer() {
    local tree
    mkdir "$1/layer"
    for tree in "${@:2}"; do
        cp -al "${tree#*=}/compiled/." "$1/layer"
    done
}

# launcher PYTHON PROGRAM FILE
launcher() {
    local entry=${2/-/_}
    case $2 in
    salt) entry=salt_main ;;
    spm) entry=salt_spm ;;
    esac
    put "$3" <<EOF
#!$1
import sys

from salt.scripts import $entry

if __name__ == "__main__":
    sys.exit($entry())
EOF
    chmod 755 "$3"
}
