# shellcheck shell=bash
# The apt repository. It is a layer of each host's file system, so a host can lose or change its own.

# deb_repository VERSION=TREE...
deb_repository() { cached_layer debs "recipe/debs.sh recipe/payload.sh" build_deb_repository "$@"; }

build_deb_repository() {
    local folder=$1 release part version
    shift
    mkdir -p "$folder/layer/srv/repository"
    cd "$folder/layer/srv/repository" || return
    for release; do
        for part in common minion master api syndic; do
            salt_deb "$folder/stage" "$part" "${release%%=*}" "${release#*=}"
        done
    done
    for version in 1.0 1.1; do
        extra_deb "$folder/stage" "$version"
    done
    index_debs
}

salt_deb() {
    local stage=$1 part=$2 version=$3 depends
    salt_payload "$stage" "$part" "$version" "$4"
    gated_scripts "$stage" "$part"
    case $part in
    common) depends=python3 ;;
    minion | master) depends="salt-common (= $version)" ;;
    *) depends="salt-master (= $version)" ;;
    esac
    [[ $part == common ]] || daemon_scripts "$stage/DEBIAN" "salt-$part.service"
    [[ ! -f $stage/etc/salt/$part ]] || echo "/etc/salt/$part" >"$stage/DEBIAN/conffiles"
    pack_deb "$stage" "salt-$part" "$version" "$depends" "Salt's $part files"
}

extra_deb() {
    echo "$2" | put "$1/usr/share/lab-extra/version"
    gated_scripts "$1" extra
    echo 'interest lab-extra-refresh' >"$1/DEBIAN/triggers"
    pack_deb "$1" lab-extra "$2" systemd "A harmless package that is not Salt"
}

gated_scripts() {
    local script
    for script in preinst postinst prerm postrm; do
        printf '#!/bin/sh\nset -e\n/usr/local/sbin/lab-gate %s\n' "$2-$script" | put "$1/DEBIAN/$script"
        chmod 755 "$1/DEBIAN/$script"
    done
}

daemon_scripts() {
    local folder=$1 unit=$2
    cat >>"$folder/postinst" <<EOF
[ "\$1" = configure ] || exit 0
[ -n "\$2" ] || systemctl --quiet enable $unit
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    deb-systemd-invoke restart $unit || true
fi
EOF
    cat >>"$folder/prerm" <<EOF
# Older packages stopped the daemon for an upgrade too; /run/lab/stop-in-prerm brings that back.
if [ -d /run/systemd/system ] && { [ "\$1" = remove ] || [ -e /run/lab/stop-in-prerm ]; }; then
    deb-systemd-invoke stop $unit || true
fi
EOF
    cat >>"$folder/postrm" <<EOF
if [ "\$1" = remove ]; then
    rm -f /etc/systemd/system/multi-user.target.wants/$unit
    [ ! -d /run/systemd/system ] || systemctl daemon-reload
fi
EOF
}

pack_deb() {
    local stage=$1 name=$2 version=$3 size
    size=$(du -sk --apparent-size "$stage" | cut -f1)
    cat >"$stage/DEBIAN/control" <<EOF
Package: $name
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Saltlift lab <lab@saltlift.invalid>
Installed-Size: $size
Depends: $4
Section: admin
Priority: optional
Description: $5, packaged for the lab
EOF
    dpkg-deb --root-owner-group -Zzstd -z1 --build "$stage" .
    rm -rf "$stage"
}

index_debs() {
    local deb
    for deb in ./*.deb; do
        dpkg-deb --field "$deb"
        printf 'Filename: %s\nSize: %s\nSHA256: %s\n\n' "$deb" "$(stat -c %s "$deb")" "$(sha256sum <"$deb" | cut -c-64)"
    done >Packages
    printf 'Origin: Saltlift lab\nLabel: Salt\nDate: %s\nSHA256:\n %s %s Packages\n' \
        "$(date -Ru)" "$(sha256sum <Packages | cut -c-64)" "$(stat -c %s Packages)" >Release
}
