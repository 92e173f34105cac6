# shellcheck shell=bash
# Salt's third-party modules. They lie outside its packages, so that an upgrade unpacks only Salt.

python_layer() { cached python "recipe/python.sh recipe/requirements.txt" build_python_layer "$1"; }

build_python_layer() {
    local options=(--python-version 3.11 --only-binary :all: --no-deps)
    python3 -m pip install "${options[@]}" --no-compile --target "$1/layer/usr/local/lib/salt-modules" \
        --requirement "$LAB/recipe/requirements.txt"
    rm -rf "$1"/layer/usr/local/lib/salt-modules/{Cryptodome/SelfTest,tornado/test}
    # Something for salt-pip to install.
    python3 -m pip download "${options[@]}" --dest "$1/layer/srv/wheels" six==1.17.0 saltext-freezer==1.0.0 saltext-pushover==2.0.0
    printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' | put "$1/layer/etc/pip.conf"
    ln -s "/usr/lib/$(uname -m)-linux-gnu" "$1/layer/usr/local/lib/salt-runtime"
    # Bytecode lies apart, so that an install need not unpack it, nor Salt list it among its plugins.
    in_layer "$1" "$2/tree" env PYTHONPYCACHEPREFIX=/usr/local/lib/salt-bytecode \
        python3 -m compileall -q -j 0 /usr/local/lib/salt-modules /usr/lib/python3.11
}

# Salt's packages fit every Debian, since their Python brings its own libraries. Here those are Debian 12's.
runtime_layer() { cached_layer runtime recipe/python.sh build_runtime_layer "$1"; }

build_runtime_layer() {
    mkdir -p "$1"/layer/usr/{lib,local/lib}
    cp -a "$2/tree/usr/lib/python3.11" "$1/layer/usr/lib"
    cp -a "$2/tree/usr/lib/$(uname -m)-linux-gnu" "$1/layer/usr/local/lib/salt-runtime"
}
