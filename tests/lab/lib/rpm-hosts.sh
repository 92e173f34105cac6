# shellcheck shell=bash disable=SC2154
# What makes a host a dnf or a zypper host.

configure_rpm_host() {
    local host=$1 root address folder
    root=$(root_of "$host")
    address=$(about "$host" address)
    if [[ $(about "$host" family) == dnf ]]; then
        folder=$root/etc/yum.repos.d
        rm "$root/usr/bin/zypper"
        ln -s dnf "$root/usr/bin/yum"
        official_stanzas "$address" | put "$folder/salt.repo"
    else
        folder=$root/etc/zypp/repos.d
        rm "$root"/usr/bin/dnf*
        # It would want glibc as an rpm.
        rm -f "$root/etc/zypp/systemCheck"
        repository_stanza suse-manager-tools "$address" suse 1 | put "$folder/suse.repo"
        echo 'DISABLE_RESTART_ON_UPDATE="no"' | put "$root/etc/sysconfig/services"
        salt_stanzas "$address" >"$folder/salt.repo"
    fi
    repository_stanza extra "$address" extra 1 >"$folder/extra.repo"

    # Over HTTP, because dnf keeps no copy of a package from a local folder.
    cat >"$root/etc/systemd/system/lab-repository.service" <<EOF
[Service]
ExecStart=/usr/bin/python3 -m http.server --bind $address --directory /srv/repository 8080

[Install]
WantedBy=multi-user.target
EOF
    ln -s ../lab-repository.service "$root/etc/systemd/system/multi-user.target.wants"
}

# As Salt's install guide has them: one address, and each stanza excludes the other lines. Both long-term lines are enabled.
official_stanzas() {
    local stanza line
    for stanza in 3006-lts:1 3007-sts:0 3008-lts:1 latest:0; do
        repository_stanza "salt-repo-${stanza%:*}" "$1" salt "${stanza#*:}" | sed '$d'
        printf '%s\n' skip_if_unavailable=True priority=10 enabled_metadata=1
        line=${stanza%%-*}
        [[ $stanza == latest* ]] || printf '*%s*\n' {3006..3010} | grep -v "$line" | paste -sd ' ' | sed 's/^/exclude=/'
        echo
    done
}

# zypper knows no excludes, so each line has an address, and only the one in use is enabled.
salt_stanzas() {
    local line
    for line in $(printf '%s\n' "${RECIPE_RELEASES[@]%%.*}" | uniq); do
        repository_stanza "salt-repo-$line-lts" "$1" "$line" $((line == ${version%%.*}))
    done
}

# repository_stanza ID ADDRESS FOLDER ENABLED
repository_stanza() {
    printf '[%s]\nname=%s\nbaseurl=http://%s:8080/%s/\nenabled=%s\ngpgcheck=0\n\n' "$1" "$1" "$2" "$3" "$4"
}

refresh_rpm_lists() {
    local host
    $rpm || return 0
    for host in dnf1 zypper1; do
        wait_until "the repository of $host listens" listens "$(about "$host" address):8080"
    done
    quietly on dnf1 dnf makecache
    quietly on zypper1 zypper --non-interactive refresh
}
