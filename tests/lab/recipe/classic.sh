# shellcheck shell=bash
# Salt as it was packaged before the onedir: on the system's Python, in a repository of its own.

classic_repository() {
    cached_layer classic "recipe/classic.sh recipe/debs.sh" build_classic_repository "$RECIPE_CLASSIC" \
        "$(salt_source "${RECIPE_CLASSIC%+*}")"
}

build_classic_repository() {
    local folder=$1 version=$2 source=$3 repository=$1/layer/srv/classic
    unpack_source "$folder/work" "${version%+*}" "$source" pkg conf
    cd "$folder/work" || return
    unpack_source debian/salt-common/usr/lib/python3/dist-packages "${version%+*}" "$source" salt
    launcher /usr/bin/python3 salt-call debian/salt-common/usr/bin/salt-call
    launcher /usr/bin/python3 salt-minion debian/salt-minion/usr/bin/salt-minion
    launcher /usr/bin/python3 salt-proxy debian/salt-minion/usr/bin/salt-proxy
    install -D -m 644 pkg/salt-common.logrotate debian/salt-common/etc/logrotate.d/salt-common
    cp pkg/deb/salt-minion.{service,init} debian
    echo 10 >debian/compat
    printf '%s\n' /etc/salt /var/cache/salt /var/log/salt >debian/salt-common.dirs
    echo /etc/salt/minion.d >debian/salt-minion.dirs
    printf 'conf/%s /etc/salt\n' minion proxy >debian/salt-minion.install
    printf '#!/bin/sh\nset -e\npy3compile -p salt-common\n#DEBHELPER#\n' >debian/salt-common.postinst
    printf '#!/bin/sh\nset -e\npy3clean -p salt-common\n#DEBHELPER#\n' >debian/salt-common.prerm
    cat >debian/control <<'EOF'
Source: salt
Section: admin
Priority: optional
Maintainer: Saltlift lab <lab@saltlift.invalid>

Package: salt-common
Architecture: all
Depends: python3, python3-jinja2, python3-msgpack, python3-requests, python3-yaml
Description: Salt's code, on the system's Python

Package: salt-minion
Architecture: all
Depends: salt-common (= ${source:Version}), python3-pycryptodome, python3-zmq, dctrl-tools, ${misc:Depends}
Description: Salt's minion, on the system's Python
EOF
    mkdir -p "$repository"
    run_debhelper "$version" "$repository" common minion
    cd "$repository" || return
    index_debs
    rm -rf "$folder/work"
    echo 'deb [trusted=yes] copy:/srv/classic ./' | put "$folder/layer/etc/apt/sources.list.d/classic.list"
}
