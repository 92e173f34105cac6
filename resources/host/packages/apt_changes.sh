# shellcheck shell=sh
# The verbs of apt and dpkg that change packages, or try a change.

apt_installed_at() {
    stat -c %Y "/var/lib/dpkg/info/${SALT_PACKAGES%% *}.list" 2>/dev/null || echo 0
}

apt_quietly() {
    DEBIAN_FRONTEND=noninteractive UCF_FORCE_CONFFOLD=1 APT_LISTCHANGES_FRONTEND=none APT_LISTBUGS_FRONTEND=none \
        NEEDRESTART_SUSPEND=1 "$@"
}

apt_get() {
    [ "$KIND" = upgrade ] || set -- --allow-downgrades "$@"
    apt_quietly apt-get -q -y --no-remove -o "DPkg::Lock::Timeout=${LOCK_SECONDS:-0}" -o Dpkg::Use-Pty=0 \
        -o Dpkg::Options::=--force-confold -o APT::Status-Fd=3 \
        -o "Dir::Etc::Preferences=$(tried_path /etc/apt/preferences)" \
        -o "Dir::Etc::PreferencesParts=$(tried_path /etc/apt/preferences.d)" "$@" 3>&1
}

apt_is_offered() {
    apt_policy "${1%%=*}" | grep -qxF "$MARK${TAB}offered$TAB${1%%=*}$TAB${1#*=}"
}

apt_file_name() {
    case ${1#*=} in
    *:*) echo "$1" | sed 's/=/_/; s/:/%3a/' ;;
    *) echo "${1%%=*}_${1#*=}" ;;
    esac
}

apt_archive() {
    file=$(apt_file_name "$1")
    for archive in /var/cache/apt/archives/"$file"_*.deb "$STATE"/archives/*/"$file"_*.deb; do
        [ -e "$archive" ] && echo "$archive" && return
    done
    return 1
}

# Prints each name=version as it is, or as its archive where that was carried in or kept, or no repository has it any more.
apt_sources_of() {
    for spec; do
        if [ -e "$STATE/archives/${spec#*=}/carried" ] && ls -d "$STATE/archives/${spec#*=}/$(apt_file_name "$spec")"_*.deb 2>/dev/null; then
            continue
        elif apt_is_offered "$spec"; then
            echo "$spec"
        else
            apt_archive "$spec" || echo "$spec"
        fi
    done
}

# shellcheck disable=SC2046 # names and versions hold no spaces
apt_simulate() {
    apt_simulate_extras $(apt_sources_of "$@")
}

apt_simulate_extras() {
    if ! output=$(apt_get -s --allow-change-held-packages -o APT::Get::Remove=true -o APT::Get::Assume-Yes=true install "$@" 2>&1); then
        { printf '%s\n' "$output" | grep '^E:\|Depends:\|Conflicts:\|Breaks:' || echo "apt-get failed. ${output##*"$NL"}"; } |
            head -n 5 | sed "s/^ */error$TAB/"
    fi
    printf '%s\n' "$output" | awk '$1 == "Remv" { print "removes\t" $2 } $1 == "Inst" { print "installs\t" $2 }'
    printf '%s\n' "$output" | awk '$1 == "Inst" { sub(/^[^(]*\(/, $2 "="); print $1 }' | xargs -r apt-cache show 2>/dev/null |
        awk '$1 == "Size:" { print "download\t" int($2 / 1024) } $1 == "Installed-Size:" { print "install\t" $2 }'
}

apt_download() {
    folder=$1
    shift
    mkdir -p "$folder/partial" &&
        apt_get --download-only --allow-change-held-packages -o "Dir::Cache::archives=$folder" install "$@"
}

apt_has_archives() {
    shift
    for spec; do
        apt_archive "$spec" >/dev/null || return
    done
}

# shellcheck disable=SC2016 # dpkg's own variables
apt_place_of() {
    dpkg-deb -W --showformat '${Version}/${Package}_${Version}_${Architecture}.deb' "$1" | sed 's|\(/.*\):|\1%3a|' | grep .
}

# A deb has no signature of its own. Only its repository is signed.
apt_check_signatures() {
    return 0
}

apt_archive_is_intact() {
    dpkg-deb --fsys-tarfile "$1" >/dev/null 2>&1
}

apt_drop_damaged() {
    for archive in "$1"/*.deb; do
        apt_archive_is_intact "$archive" || rm -f "$archive"
    done
}

# apt_gather FOLDER NAME=VERSION...: from apt's cache, or else from a repository.
apt_gather() {
    folder=$1
    shift
    for spec; do
        shift
        ls "$folder/$(apt_file_name "$spec")"_*.deb >/dev/null 2>&1 && continue
        archive=$(apt_archive "$spec") && apt_archive_is_intact "$archive" && cp "$archive" "$folder" && continue
        set -- "$@" "$spec"
    done
    [ $# = 0 ] || (cd "$folder" && apt-get -q -o APT::Sandbox::User=root download "$@" &&
        for archive in ./*.deb; do
            # For a repository on a local disk, apt may leave only a link.
            [ ! -L "$archive" ] || cp --remove-destination "$(readlink "$archive")" "$archive" || exit
        done)
}

# apt_unpack ARCHIVES FOLDER NAME=VERSION... apt reads a repository on a local disk in place, and downloads nothing.
apt_unpack() {
    archives=$1
    folder=$2
    shift 2
    for spec; do
        apt_archive "$spec" >/dev/null || (cd "$archives" && apt-get -q -o APT::Sandbox::User=root download "$spec")
        dpkg-deb -x "$(apt_archive "$spec")" "$folder" || return
    done
}

# shellcheck disable=SC2086 # the names are fixed words
apt_list_files() {
    dpkg-query -L $SALT_PACKAGES
}

apt_fill_cache() {
    for archive in "$1"/*.deb; do
        [ ! -e "$archive" ] || ln -f "$archive" /var/cache/apt/archives/ 2>/dev/null || cp -f "$archive" /var/cache/apt/archives/
    done
}

# shellcheck disable=SC2046 # names and versions hold no spaces
apt_install() {
    apt_fill_cache "$1"
    shift
    apt_get --only-upgrade install $(apt_sources_of "$@")
}

apt_install_extras() {
    apt_get install "$@"
}

# apt exits 0 on a half-installed package without mending it, unless told to reinstall.
# shellcheck disable=SC2016,SC2086 # dpkg's own variables; names and versions hold no spaces
apt_reinstall() {
    broken=
    offered=yes
    for spec; do
        case $(dpkg-query -W -f '${db:Status-Abbrev}${Version}' "${spec%%=*}") in
        ?[iUFWt]" ${spec#*=}") continue ;;
        esac
        broken="$broken $spec"
        apt_is_offered "$spec" || offered=
    done
    [ -n "$broken" ] || return 0
    if [ -n "$offered" ]; then
        apt_get --reinstall install $broken
        return
    fi
    # apt will not even start while a package that it must reinstall is in no repository.
    archives=
    for spec in $broken; do
        apt_archive "$spec" >/dev/null || (cd /var/cache/apt/archives && apt-get -q download "$spec")
        archives="$archives $(apt_archive "$spec")" || return
    done
    apt_quietly dpkg --force-confold --unpack $archives
}

# apt_put FOLDER NAME=VERSION...: from whatever state, as a repair would. dpkg takes over if apt cannot, such as without
# a repository that it reads in place.
apt_put() {
    folder=$1
    shift
    apt_fill_cache "$folder"
    step_replay_journal && { apt_reinstall "$@" || apt_quietly dpkg --force-confold --unpack "$folder"/*.deb; } &&
        step_configure_pending
}

# Prints "whole", "broken" or "gone", and the version, for each package.
# shellcheck disable=SC2016 # dpkg's own variables
apt_versions() {
    dpkg-query -W -f '${db:Status-Abbrev}|${Version}\n' "$@" 2>&1 |
        sed 's/^[ih][iWt] |/whole /; t; s/^[ih][HUF].|/broken /; t; s/^[ih].R|/broken /; t; s/.*/gone/'
}

# Any command that opens dpkg's database for writing applies the journal. This command does nothing else.
step_replay_journal() {
    dpkg --set-selections </dev/null
}

step_configure_pending() {
    apt_quietly dpkg --force-confold --configure -a
}

apt_hold_command() {
    echo "apt-mark hold $*"
}

apt_unhold() {
    apt-mark unhold "$@"
}

# policy-rc.d blocks only the restarts of Salt that this job causes. For anything else it runs the host's earlier policy.
apt_hold_restarts() {
    policy=/usr/sbin/policy-rc.d
    kept=$policy.before-saltlift
    setting_record job "if [ -e $kept ] || [ -L $kept ]; then mv $kept $policy;
        elif [ ! -s $policy ] || grep -qs SALTLIFT_JOB $policy; then rm -f $policy; fi" || return
    if { [ -e "$policy" ] || [ -L "$policy" ]; } && ! grep -qs SALTLIFT_JOB "$policy"; then
        mv "$policy" "$kept" || return
    fi
    cat >"$policy" <<END && chmod 755 "$policy"
#!/bin/sh
case "\${SALTLIFT_JOB:+job} \$*" in job*salt-*) exit 101 ;; esac
[ ! -x $kept ] || exec $kept "\$@"
END
}
