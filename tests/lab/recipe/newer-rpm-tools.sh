# shellcheck shell=bash
# dnf 5 and a current zypper, from Debian 14 onto Debian 13. Debian 14's own systemd does not boot under cgroup v1.

newer_rpm_tools_layer() {
    cached_layer newer-rpm-tools "recipe/newer-rpm-tools.sh recipe/rpm-tools.sh" build_newer_rpm_tools_layer "$1"
}

build_newer_rpm_tools_layer() {
    local folder=$1 system=$2
    sed -n '1s/trixie/forky/p' "$system/sources.list" >"$folder/sources.list"
    download_debs "$folder" "$system" "$folder/sources.list" rpm dnf5 zypper
    # Debian would give each scriptlet a /tmp of its own, where those of Salt leave notes for each other.
    in_layer "$folder" "$system/tree" sh -ec '
        apt-get install -y --no-install-recommends /debs/*.deb
        rm -r /debs
        ln -sf dnf5 /usr/bin/dnf
        sed -i "s/^enabled.*/enabled = false/" /etc/dnf/libdnf5-plugins/local.conf
        mkdir -p /etc/rpm /etc/dnf/vars
        printf "%s\n" "%_dbpath /var/lib/rpm" "%_pkgverify_level digest" "%__transaction_unshare %{nil}" >/etc/rpm/macros
        echo 9 >/etc/dnf/vars/releasever'
    rm -rf "$folder/lists" "$folder"/*.bin
}
