# shellcheck shell=bash
# A minion installed by rpm, once for all hosts that start on that version.

# installed_rpms_layer VERSION LOWER
installed_rpms_layer() { cached_layer "installed-rpms-$1" recipe/installed-rpms.sh build_installed_rpms_layer "$@"; }

build_installed_rpms_layer() {
    in_layer "$1" "$3" sh -ec "
        cd /srv/repository
        rpm --install extra/lab-extra-1.0-0.*.rpm salt/salt-$2-0.*.rpm salt/salt-minion-$2-0.*.rpm
        systemctl enable salt-minion"
}
