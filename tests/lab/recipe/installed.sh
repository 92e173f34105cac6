# shellcheck shell=bash
# A minion installed by apt, once for all hosts that start on that version.

# installed_layer VERSION LOWER
installed_layer() { cached_layer "installed-$1" recipe/installed.sh build_installed_layer "$@"; }

build_installed_layer() {
    in_layer "$1" "$3" sh -ec "
        apt-get update --error-on=any
        apt-get install -y salt-common=$2 salt-minion=$2 lab-extra=1.0"
}
