# shellcheck shell=bash
# Debian's builds of rpm, dnf and zypper, on top of the system tree.

rpm_tools_layer() { cached_layer rpm-tools recipe/rpm-tools.sh build_rpm_tools_layer "$1"; }

build_rpm_tools_layer() {
    local folder=$1 system=$2
    download_debs "$folder" "$system" "$system/sources.list" rpm dnf zypper createrepo-c
    # Debian will not install dnf's plugins beside zypper, so only versionlock is taken from their package.
    (cd "$folder" && "${APT[@]}" download dnf-plugins-core)
    dpkg-deb --fsys-tarfile "$folder"/dnf-plugins-core_*.deb |
        tar -x -C "$folder/layer" --wildcards '*/dnfpluginscore/*' '*/dnf-plugins/versionlock.py' './etc/*/versionlock.*'
    in_layer "$folder" "$system/tree" sh -ec '
        apt-get install -y --no-install-recommends /debs/*.deb
        rm -r /debs
        mkdir -p /etc/rpm /etc/dnf/vars
        echo "%_dbpath /var/lib/rpm" >/etc/rpm/macros
        echo 9 >/etc/dnf/vars/releasever'
    rm -rf "$folder/lists" "$folder"/*.bin
}

# download_debs FOLDER SYSTEM SOURCES PACKAGE...: into FOLDER/layer/debs, with what the system lacks for them. Sets APT.
download_debs() {
    local folder=$1 system=$2 sources=$3
    shift 3
    mkdir -p "$folder"/{lists/partial,layer/debs/partial,empty}
    # This machine's apt fetches them, as it knows the way out and the tree does not.
    APT=(apt-get -o "Dir::Etc::SourceList=$sources" -o "Dir::Etc::SourceParts=$folder/empty"
        -o "Dir::Etc::PreferencesParts=$folder/empty" -o "Dir::State::Lists=$folder/lists"
        -o "Dir::State::status=$system/tree/var/lib/dpkg/status" -o "Dir::Cache=$folder"
        -o "Dir::State::extended_states=$folder/extended_states" -o "Dir::Cache::Archives=$folder/layer/debs"
        -o Acquire::Languages=none -o APT::Sandbox::User=root)
    "${APT[@]}" update --error-on=any
    "${APT[@]}" install -y --download-only --no-install-recommends "$@"
}
