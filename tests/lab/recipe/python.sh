# shellcheck shell=bash
# The Pythons of Salt's packages, each with Salt's third-party modules and relenv's runtime.

# The folder has the files as `tree`, and their bytecode as `compiled`.
python_tree() {
    local rattler
    rattler=$(cached rattler recipe/python.sh fetch_rattler)
    cached "python-$1" "recipe/python.sh recipe/fetch_python.py recipe/requirements.txt" build_python_tree "$1" "$rattler"
}

fetch_rattler() { python3 -m pip install --only-binary :all: --no-compile --target "$1" py-rattler==0.30.2; }

build_python_tree() {
    local folder=$1 version=$2 tree=$1/tree
    local modules=$tree/lib/python$version/site-packages
    PYTHONPATH=$3 python3 -B "$LAB/recipe/fetch_python.py" "$version" "$folder/conda" "$folder/downloads"
    mkdir -p "$tree"/{bin,lib}
    strip -o "$tree/bin/python$version" "$folder/conda/bin/python$version"
    ln -s "python$version" "$tree/bin/python3"
    cp -a "$folder/conda/lib/python$version" "$folder"/conda/lib/lib{bz2,crypto,expat,ffi,lzma,mpdec,sqlite3,ssl,uuid,z,zstd}.so.* \
        "$folder"/conda/lib/lib{crypt,readline,tinfo,tinfow}.so.* "$folder"/conda/lib/{libcrypto.so,libssl.so,ossl-modules*} "$tree/lib"
    rm -rf "$folder"/{conda,downloads} "$tree/lib/python$version"/{config-*,ensurepip,idlelib,lib2to3,site-packages,test,tkinter,turtledemo}
    # Debian 11 has glibc 2.31, and the newest wheels need more.
    python3 -m pip install --python-version "$version" --only-binary :all: --no-deps --no-compile --target "$modules" \
        --platform=manylinux{_2_28,_2_24,2014}_"$(uname -m)" \
        --requirement "$LAB/recipe/requirements.txt"
    rm -rf "${modules:?}"/{Cryptodome/SelfTest,bin,tests,tornado/test}
    find "$tree" -name __pycache__ -prune -exec rm -r {} +
    chmod -R u=rwX,go=rX "$tree"
    compile_as_onedir "$tree/bin/python3" "$tree" "$folder/compiled"
    echo 'import relenv.runtime; relenv.runtime.bootstrap()' >"$modules/relenv.pth"
}

# compile_as_onedir PYTHON TREE FOLDER: leaves the bytecode in FOLDER, as if the tree lay at /opt/saltstack/salt.
compile_as_onedir() {
    # Some of Salt's files are templates that only look like Python.
    PYTHONPYCACHEPREFIX=$3.work "$1" -S -m compileall -qq -j 0 "$2/lib" || true
    mkdir -p "$3/opt/saltstack"
    mv "$3.work$2" "$3/opt/saltstack/salt"
    rm -r "$3.work"
}

# Something for salt-pip to install. The older ujson has no wheel for Python 3.14.
wheels_layer() { cached_layer wheels recipe/python.sh build_wheels_layer; }

build_wheels_layer() {
    local download=(python3 -m pip download --only-binary :all: --no-deps --dest "$1/layer/srv/wheels")
    "${download[@]}" --python-version 3.10 six==1.17.0 saltext-freezer==1.0.0 saltext-pushover==2.0.0 ujson==5.7.0
    "${download[@]}" --python-version 3.14 ujson==5.11.0
    printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' | put "$1/layer/etc/pip.conf"
}
