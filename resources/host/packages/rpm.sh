# shellcheck shell=sh
# What dnf, yum and zypper have in common.

rpm_lock_holder() {
    fcntl_holder '*/.rpm.lock'
    # The pid files outlive a killed process, and another process can get the same pid.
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

# rpm forgets a package that is removed, and only the logs of dnf, yum and zypper tell of it.
rpm_probe_removed() {
    {
        sed -n 's/^\([0-9T:-]*\).* Erased\?: \([a-z0-9-]*salt[a-z-]*\)-\([0-9].*\)\.[^.]*$/\2|\3|\1/p' /var/log/dnf.rpm.log /var/log/yum.log
        awk -F'|' '$2 ~ /^remove/ && $3 ~ /salt/ { print $3 "|" $4 "|" $1 }' /var/log/zypp/history
    } 2>/dev/null | awk -F'|' -v lead="$MARK$TAB" '{ version[$1] = $2; time[$1] = $3 }
        END { for (name in version) print lead "removed\t" name "\t" version[name] "\n" lead "removed-at\t" name "\t" time[name] }'
}

# shellcheck disable=SC2086 # the names are fixed words
rpm_probe() {
    rpm_installed $SALT_PACKAGES | emit_lines rpm
    emit_output installed-at rpm_installed_at
    [ -e "/usr/bin/$MINION_UNIT" ] || [ -e /usr/bin/salt-master ] || rpm_probe_removed
    [ -d "$STATE/archives" ] && find "$STATE/archives" -name '*salt*.rpm' \
        -exec rpm -qp --nosignature --qf "%{NAME}\t$(rpm_version_format)\n" {} + | emit_lines cached
    rpm_find_cached '*salt*.rpm' | xargs -r rpm -qp --nosignature --qf "%{NAME}=$(rpm_version_format)\n" | emit_lines spare
}

# When each package list under these folders was fetched.
rpm_list_times() {
    find "$@" -name repomd.xml -printf '%C@\n' 2>/dev/null
}

# rpm_offer_sources LIST_TIMES CONFIGURATION... Prints nothing where the lists are not in their usual place.
# shellcheck disable=SC2086 # the names are fixed words
rpm_offer_sources() {
    [ -n "$1" ] || return 0
    echo "$1"
    shift
    rpm_installed $SALT_PACKAGES
    describe_files /etc/os-release "$@"
}

# The switches and excludes of Salt's stanzas and of the main section. Addresses can hold passwords, and stay here.
rpm_probe_pins() {
    for file; do
        [ -f "$file" ] && emit_records "$(awk '
            /^\[/ { wanted = tolower($0) ~ /salt|^\[main\]/ }
            wanted && /^(\[|enabled[ \t]*=|exclude(pkgs)?[ \t]*=)/ { print "pin\t" FILENAME "\t" FNR "\t" $0 }' "$file")"
    done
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

rpm_has_archives() {
    folder=$1
    shift
    for spec; do
        version=${spec#*=}
        find "$folder" -name "${spec%%=*}-${version#*:}.*.rpm" 2>/dev/null | grep -q . || return
    done
}

# dnf 4 checks signatures when it downloads. yum and dnf 5 may not, and none checks a file that it is given to install.
rpm_check_signatures() {
    for file in "$(tried_path /etc/yum.repos.d)"/*.repo /etc/zypp/repos.d/*.repo; do
        grep -qis salt "$file" && grep -qiE '^gpgcheck *= *(0|false|no)' "$file" && return
    done
    rpm -qi "${SALT_PACKAGES%% *}" | grep -q '^Signature *: (none)' && return
    for archive in "$1"/*salt*.rpm; do
        [ ! -e "$archive" ] || rpm -K "$archive" | grep -v 'NOT OK' | grep -qE ': .*(signatures|pgp|gpg).* OK$' && continue
        echo "${archive##*/} is not signed by a key that rpm knows. If the key is new, import it with rpm --import."
        rm -f "$1"/*.rpm
        return 1
    done
}

rpm_place_of() {
    rpm -qp --nosignature --qf "$(rpm_version_format)/%{NAME}-%{VERSION}-%{RELEASE}.%{ARCH}.rpm" "$1" | sed 's/^0://' | grep .
}

rpm_drop_damaged() {
    find "$1" -name '*.rpm' ! -exec rpm -K --quiet --nosignature {} \; -delete
}

# Where the package managers keep what they have downloaded, if they are told to.
rpm_find_cached() {
    find /var/cache/dnf /var/cache/libdnf5 /var/cache/yum /var/cache/zypp/packages -name "$1" 2>/dev/null
}

# rpm_gather FOLDER NAME=VERSION...: from a cache, or else from a repository.
rpm_gather() {
    rpm_has_archives "$@" && return
    folder=$1
    shift
    for spec; do
        version=${spec#*=}
        rpm_find_cached "${spec%%=*}-${version#*:}.*.rpm" | head -n 1 | xargs -r cp -t "$folder"
    done
    rpm_drop_damaged "$folder"
    rpm_has_archives "$folder" "$@" && return
    find "$folder" -name '*.rpm' -delete
    pm download_installed "$folder" "$@" && rpm_has_archives "$folder" "$@"
}

# rpm_put FOLDER NAME=VERSION...: from whatever state. rpm itself needs no repository, and knows of no lock or exclude.
rpm_put() {
    folder=$1
    shift
    rpm_has_archives "$folder" "$@" || { echo "The packages are gone from $folder." && return 1; }
    step_drop_duplicates "$@" && find "$folder" -name '*.rpm' -exec rpm -Uv --oldpackage --replacepkgs {} +
}

# Prints "whole" and the version for each installed copy of the packages, or else "gone".
rpm_versions() {
    rpm -q --qf "whole $(rpm_version_format)\n" "$@" | sed 's/^whole 0:/whole /; /^whole /!s/.*/gone/'
}

# rpm_unpack ARCHIVES FOLDER. Many hosts have no cpio, minimal ones no tar, and older ones no rpm2archive.
rpm_unpack() {
    find "$1" -name '*salt*.rpm' | while read -r archive; do
        if have cpio; then
            rpm2cpio "$archive" | (cd "$2" && cpio -idmu --quiet)
        else
            rpm2archive - <"$archive" | "$PYTHON" -B -c 'import sys, tarfile
tarfile.TarFile.extraction_filter = staticmethod(lambda member, _: member)
tarfile.open(fileobj=sys.stdin.buffer, mode="r|gz").extractall(sys.argv[1])' "$2"
        fi || exit
    done
}

# shellcheck disable=SC2086 # the names are fixed words
rpm_list_files() {
    rpm -ql $SALT_PACKAGES
}

rpm_has_version() {
    rpm_installed "${1%%=*}" | cut -f2 | grep -qxF "${1#*=}"
}
