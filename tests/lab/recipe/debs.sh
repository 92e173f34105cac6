# shellcheck shell=bash
# The apt repository. It is a layer of each host's file system, so a host can lose or change its own.

# deb_repository VERSION=TREE...
deb_repository() { cached_layer debs recipe/debs.sh build_deb_repository "$@"; }

build_deb_repository() {
    local folder=$1 repository=$1/layer/srv/repository release version builds=()
    shift
    mkdir -p "$repository"
    for release; do
        salt_debs "$folder/${release%%=*}" "${release%%=*}" "${release#*=}" "$repository" &
        builds+=($!)
    done
    for version in 1.0 1.1; do
        extra_deb "$folder/stage" "$version" "$repository"
    done
    for release in "${builds[@]}"; do
        wait "$release"
    done
    cd "$repository" || return
    index_debs
    echo 'deb [trusted=yes] copy:/srv/repository ./' | put "$folder/layer/etc/apt/sources.list.d/salt.list"
}

# official_repository VERSION=TREE...: signed, and named by the files of Salt's install guide.
official_repository() { cached_layer official-debs recipe/debs.sh build_official_repository "$@"; }

build_official_repository() {
    local layer=$1/layer gpg=(gpg --quiet --batch --homedir "$1/signer") lists
    build_deb_repository "$@"
    lists=main/binary-$(dpkg --print-architecture)
    mkdir -p "dists/stable/$lists"
    mv Packages "dists/stable/$lists"
    mkdir -m 700 "$1/signer"
    "${gpg[@]}" --passphrase '' --quick-generate-key lab@example.org rsa2048 default never
    "${gpg[@]}" --export | put "$layer/etc/apt/keyrings/salt-archive-keyring.pgp"
    "${gpg[@]}" --armor --export >key
    "${gpg[@]}" --with-colons --list-keys | awk -F: '$1 == "fpr" { print $10; exit }' >fingerprint
    sed -e '1i Suite: stable\nComponents: main' -e "s|Packages\$|$lists/&|" Release | "${gpg[@]}" --clearsign >dists/stable/InRelease
    gpgconf --homedir "$1/signer" --kill gpg-agent
    rm -r Release "$layer/etc/apt/sources.list.d/salt.list"
    printf '%s\n' 'X-Repolib-Name: Salt Project' 'Description: The packages of Salt,' '  in two lines.' 'Enabled: yes' 'Types: deb' \
        'URIs: copy:/srv/repository' 'Signed-By: /etc/apt/keyrings/salt-archive-keyring.pgp' 'Suites: stable' 'Components: main' \
        >"$layer/etc/apt/sources.list.d/salt.sources"
}

# salt_debs WORK VERSION TREE REPOSITORY: as Salt's rules file has it, but for the building of the onedir.
salt_debs() {
    cp -r "$3/packaging" "$1"
    cd "$1" || return
    cp -r pkg/debian debian
    mkdir debian/salt-common
    cp -a "$3/layer/opt" debian/salt-common
    sed 's/#user: root/user: salt/' conf/master | put debian/salt-master/etc/salt/master
    run_debhelper "$2" "$4" common minion master api syndic
    cd .. || return
    rm -rf "$1"
}

# run_debhelper VERSION REPOSITORY PART...: in a folder with debian/. Each maintainer script gets its gate.
run_debhelper() {
    local version=$1 repository=$2 part script helper
    shift 2
    printf 'salt (%s) stable; urgency=low\n\n  * For the lab.\n\n -- Saltlift lab <lab@saltlift.invalid>  %s\n' \
        "$version" "$(date -R)" >debian/changelog
    for part; do
        for script in debian/salt-"$part".{preinst,postinst,prerm,postrm}; do
            [[ -e $script ]] || printf '#!/bin/sh\nset -e\n#DEBHELPER#\n' >"$script"
            sed -i "0,/^set -e/s||&\n/usr/local/sbin/lab-gate $part-${script##*.}|" "$script"
            grep -q lab-gate "$script"
        done
    done
    for helper in installdirs install installdebconf systemd_enable installinit systemd_start link installdeb gencontrol md5sums; do
        "dh_$helper" "${@/#/--package=salt-}"
    done
    for part; do
        # Debian 11's dpkg cannot read zstd.
        dpkg-deb --root-owner-group -Zgzip -z1 --build "debian/salt-$part" "$repository"
    done
}

# extra_deb STAGE VERSION REPOSITORY
extra_deb() {
    local script
    echo "$2" | put "$1/usr/share/lab-extra/version"
    for script in preinst postinst prerm postrm; do
        printf '#!/bin/sh\nset -e\n/usr/local/sbin/lab-gate %s\n' "extra-$script" | put "$1/DEBIAN/$script"
        chmod 755 "$1/DEBIAN/$script"
    done
    echo 'interest lab-extra-refresh' >"$1/DEBIAN/triggers"
    cat >"$1/DEBIAN/control" <<EOF
Package: lab-extra
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: Saltlift lab <lab@saltlift.invalid>
Installed-Size: 1
Depends: systemd
Section: admin
Priority: optional
Description: A harmless package that is not Salt
EOF
    dpkg-deb --root-owner-group -Zgzip --build "$1" "$3"
    rm -rf "$1"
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
