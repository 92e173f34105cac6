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

# salt_tree VERSION whole|quick: the folder has the files as `layer`, and Salt's own packaging as `packaging`.
# A whole tree holds its Python, and no bytecode. A quick one has links into `shared`, which is on every host beforehand.
salt_tree() {
    local source python tree
    source=$(salt_source "$1")
    python=$(python_of "$1")
    tree=$(python_tree "$python")
    cached "salt-$1-$2" "recipe/salt-tree.sh recipe/quick_loader.py" build_salt_tree "$1" "$2" "$source" "$python" "$tree"
}

build_salt_tree() {
    local folder=$1 version=$2 kind=$3 source=$4 python=$5 python_tree=$6 name
    local onedir=$folder/layer/opt/saltstack/salt
    local modules=$onedir/lib/python$python/site-packages
    unpack_source "$modules" "$version" "$source" salt
    unpack_source "$folder/packaging" "$version" "$source" pkg conf
    cp "$folder"/packaging/pkg/common/onedir/* "$modules"
    # pip must find Salt installed, since every extension depends on it.
    printf 'Metadata-Version: 2.1\nName: salt\nVersion: %s\n' "$version" | put "$modules/salt-$version.dist-info/METADATA"
    # So that an edited copy always makes the package manager choose.
    echo "# Of Salt $version." | tee -a "$folder"/packaging/conf/{minion,master} >/dev/null
    for name in salt salt-{api,call,cp,key,master,minion,pip,proxy,run,syndic} spm; do
        relenv_launcher "$python" "$name" "$onedir/$name"
    done
    if [[ $kind == whole ]]; then
        cp -a "$python_tree/tree/." "$onedir"
    else
        make_quick
    fi
}

# With the variables of build_salt_tree.
make_quick() {
    local shared=/usr/local/lib/salt-python/$python bytecode=/usr/local/lib/salt-bytecode/$version part entry
    local code=/usr/local/lib/salt-code/$version
    { cat "$LAB/recipe/quick_loader.py"; echo 'copy_plain_values_directly(); remember_listings(LazyLoader)'; } >>"$modules/salt/loader/lazy.py"
    # Salt's scripts compile on each host. With that done here, they only find that it is.
    compile_as_onedir "$python_tree/tree/bin/python3" "$onedir" "$folder/shared$bytecode"
    cp -aln "$python_tree/compiled/." "$folder/shared$bytecode"
    mkdir -p "$folder/shared$bytecode/usr/lib" "$folder/shared$shared"
    ln -s ../../opt/saltstack/salt "$folder/shared$bytecode/usr/lib/venv-salt-minion"
    cp -al "$python_tree/tree/lib" "$folder/shared$shared"
    printf '%s\n' "import sys; sys.pycache_prefix = '$bytecode'" \
        'import atexit, gc; gc.set_threshold(50000); atexit.register(gc.freeze)' \
        'import pathlib, sys; sys.RELENV = pathlib.Path(sys.prefix)' \
        'import sys; "pip" in " ".join(sys.orig_argv)[:120] and __import__("relenv.runtime").runtime.bootstrap()' >"$modules/0-lab.pth"

    # Most of Salt's 2,000 files need no unpacking. The links still change with the release, under a running daemon too.
    mkdir -p "$folder/shared$code"
    for entry in "$modules"/salt/*/; do
        entry=${entry%/}
        ! is_one_of "${entry##*/}" 'channel config fileserver grains loader transport' || continue
        mv "$entry" "$folder/shared$code"
        ln -s "$code/${entry##*/}" "$entry"
    done

    # Python, relenv and Salt's extras each find the onedir by where one of these really is.
    cp -a "$python_tree/tree/lib/python$python/site.py" "$onedir/lib/python$python"
    cp -a "$python_tree/tree/bin" "$onedir"
    cp -a "$python_tree/tree/lib/python$python/site-packages/relenv" "$modules"
    mkdir "$onedir/lib/python$python/lib-dynload"
    for part in lib "lib/python$python"{,/lib-dynload,/site-packages}; do
        for entry in "$python_tree/tree/$part"/*; do
            # Each of these slows every start of Salt, which works without it.
            case $version/${entry##*/} in *.dist-info | */relenv.pth | 300[67].*/requests) continue ;; esac
            [[ -e $onedir/$part/${entry##*/} ]] || ln -s "$shared/$part/${entry##*/}" "$onedir/$part"
        done
    done
}

# shared_layer VERSION=TREE...
shared_layer() { cached_layer shared recipe/salt-tree.sh build_shared_layer "$@"; }

build_shared_layer() {
    local tree
    mkdir "$1/layer"
    for tree in "${@:2}"; do
        cp -aln "${tree#*=}/shared/." "$1/layer"
    done
}

# relenv_launcher PYTHON_VERSION PROGRAM FILE: a shell script that runs itself again, as Python.
relenv_launcher() {
    # shellcheck disable=SC2016
    launcher "$(printf '%s\n' /bin/sh "\"true\" ''''" \
        '"exec" "$(dirname "$(readlink -f "$0")")/bin/python'"$1"'" "$0" "$@"' "' '''")" "$2" "$3"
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
