# shellcheck shell=bash
# What all hosts have on top of Debian.

base_layer() { cached_layer base "recipe/base.sh files/base" build_base_layer "$1"; }

build_base_layer() {
    mkdir "$1/layer"
    cp -r "$LAB/files/base/." "$1/layer"
    chmod -R u=rwX,go=rX "$1/layer"
    in_layer "$1" "$2/tree" sh -ec '
        # These run at each reload of systemd and at each install, and find nothing to do.
        rm /lib/systemd/system-generators/* /etc/apt/apt.conf.d/70debconf
        useradd --create-home --shell /bin/bash --password "*" ops
        systemctl mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer \
            e2scrub_reap.service fstrim.timer console-getty.service getty-static.service'
}
