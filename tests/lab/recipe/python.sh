# shellcheck shell=bash
# Salt's third-party modules. They lie outside its packages, so that an upgrade unpacks only Salt.

python_layer() { cached python "recipe/python.sh recipe/requirements.txt" build_python_layer "$1"; }

build_python_layer() {
    local options=(--python-version 3.11 --only-binary :all: --no-deps)
    python3 -m pip install "${options[@]}" --no-compile --target "$1/layer/usr/local/lib/salt-modules" \
        --requirement "$LAB/recipe/requirements.txt"
    rm -rf "$1"/layer/usr/local/lib/salt-modules/{Cryptodome/SelfTest,tornado/test}
    # Something for salt-pip to install.
    python3 -m pip download "${options[@]}" --dest "$1/layer/srv/wheels" six==1.17.0
    printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' | put "$1/layer/etc/pip.conf"
    in_layer "$1" "$2/tree" python3 -m compileall -q -j 0 /usr/local/lib/salt-modules
}
