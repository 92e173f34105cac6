# shellcheck shell=bash
# Packages installed by apt, once for all hosts that start with them.

# installed_layer LOWER NAME=VERSION...
installed_layer() { cached_layer "installed-${2/=/-}" recipe/installed.sh build_installed_layer "$@"; }

build_installed_layer() {
    in_layer "$1" "$2" sh -ec "
        apt-get update --error-on=any
        apt-get install -y --no-install-recommends ${*:3}"
}
