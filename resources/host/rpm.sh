# shellcheck shell=sh
# What dnf, yum and zypper have in common.

rpm_lock_holder() {
    fcntl_holder '*/.rpm.lock'
    # These files outlive a killed process, and its number can be given out again.
    for file in /var/lib/dnf/rpmdb_lock.pid /run/yum.pid /run/zypp.pid; do
        pid=$(cat "$file" 2>/dev/null)
        [ -n "$pid" ] && grep -qasiE 'dnf|yum|zypp|packagekit|yast' "/proc/$pid/cmdline" && describe_process "$pid"
    done
    return 0
}

rpm_version_format() {
    echo '%|EPOCH?{%{EPOCH}:}|%{VERSION}-%{RELEASE}'
}

# Prints "name<TAB>version<TAB>time" for each installed copy of the packages.
rpm_installed() {
    rpm -q --qf "%{NAME}\t$(rpm_version_format)\t%{INSTALLTIME}\n" "$@" | grep "$TAB" | sed "s/${TAB}0:/$TAB/"
}

# shellcheck disable=SC2086 # the names are fixed words
rpm_installed_at() {
    rpm_installed ${SALT_PACKAGES%% *} | awk '$3 > latest { latest = $3 } END { print latest + 0 }'
}

# shellcheck disable=SC2086 # the names are fixed words
rpm_probe() {
    rpm_installed $SALT_PACKAGES | emit_lines rpm
    emit installed-at "$(rpm_installed_at)"
    [ -d "$STATE/archives" ] && find "$STATE/archives" -name '*salt*.rpm' \
        -exec rpm -qp --nosignature --qf "%{NAME}\t$(rpm_version_format)\n" {} + | emit_lines cached
}

# The switches and excludes of Salt's stanzas and of the main section. Addresses can hold passwords, and stay here.
rpm_probe_pins() {
    for file; do
        [ -f "$file" ] && awk '
            /^\[/ { wanted = tolower($0) ~ /salt|^\[main\]/ }
            wanted && /^(\[|enabled[ \t]*=|exclude(pkgs)?[ \t]*=)/ { print "pin\t" FILENAME "\t" FNR "\t" $0 }' "$file"
    done | emit_records
}

# After a kill in %post both versions are in the database. The other one goes without its scripts, which would stop the
# agent; the reinstall that follows puts the files and the scripts right.
step_drop_duplicates() {
    for spec; do
        versions=$(rpm_installed "${spec%%=*}" | cut -f2)
        rpm_has_version "$spec" || continue
        for version in $versions; do
            [ "$version" = "${spec#*=}" ] && continue
            echo "Dropping ${spec%%=*}-$version"
            rpm -e --nodeps --noscripts --notriggers "${spec%%=*}-$version" || return
        done
    done
}

rpm_has_version() {
    rpm_installed "${1%%=*}" | cut -f2 | grep -qxF "${1#*=}"
}
