# shellcheck shell=sh
# The verbs of dnf and yum that change packages, or try a change.

# Prints what to name for each name=version: the archives downloaded ahead if there are any.
dnf_sources_of() {
    for archive in "$STATE/archives/${1#*=}"/*.rpm; do
        [ -e "$archive" ] && echo "$archive"
    done | grep . && return
    for spec; do
        echo "${spec%%=*}-${spec#*=}"
    done
}

# dnf_direction NAME=VERSION. dnf's install goes down as readily as up; yum needs to be told.
dnf_direction() {
    if ! have dnf && [ "$(printf '%s\n' "${1#*=}" "$(rpm_installed "${1%%=*}" | cut -f2)" | sort -V | tail -n 1)" != "${1#*=}" ]; then
        echo downgrade
    else
        echo install
    fi
}

# shellcheck disable=SC2046 # names and versions hold no spaces
dnf_simulate() {
    dnf_run --assumeno --setopt='*.skip_if_unavailable=1' "$(dnf_direction "$1")" $(dnf_sources_of "$@") 2>&1 | dnf_read_simulation
}

dnf_simulate_extras() {
    dnf_run --assumeno --setopt='*.skip_if_unavailable=1' --best install "$@" 2>&1 | dnf_read_simulation
}

# A trial that is answered with no always exits 1, and a repository that is skipped is called an error. So it has worked if
# it ends in a summary, or in nothing to do, and missed no package. yum puts the rest of a row with a long name on a new line.
dnf_read_simulation() {
    awk '
        function kib(size, unit) { return int(size * (unit ~ /^G/ ? 1048576 : unit ~ /^M/ ? 1024 : unit ~ /^[kK]/ ? 1 : 0.001)) }
        NF { last = $0 }
        /^[A-Z].*:$/ { removing = /^Removing/; installing = /^(Install|Upgrad|Updat|Downgrad)/ }
        /^Transaction Summary/ { installing = 0 }
        installing && /^ [^ ]/ { print "installs\t" $1 }
        /^Transaction Summary|^Nothing to do/ { removing = 0; worked = 1 }
        removing && /^ [^ ]/ { print "removes\t" $1 }
        /^ *(Problem|No match|No package|All matches|Skipping packages|Skipped \(dep)|^Error: Package/ { missed = 1 }
        /^ *(Error|Problem|No match|No package|All matches|Skipp|Failed to resolve|Requires: |- )/ { sub(/^ */, ""); said[++count] = $0 }
        /^Total (download )?size:/ { size = kib($(NF - 1), $NF) }
        /^Total size of inbound/ { size = kib($7, $8) }
        END {
            print "download\t" (size + 0) "\ninstall\t" size * 5
            if (worked && !missed) exit
            if (!count) print "error\tThe trial ended with: " last
            for (i = count > 5 ? count - 4 : 1; i <= count; i++) print "error\t" said[i]
        }'
}

dnf_download() {
    dnf_fetch install "$@"
}

# The installed version's repository may be disabled by now, and a version lock may name another version.
dnf_download_installed() {
    every=$(dnf_all_salt_repositories)
    is_dnf5 && past_locks='--setopt=disable_excludes=*' || past_locks='--disableexcludes=all --disableplugin=versionlock'
    dnf_fetch "$every $past_locks reinstall" "$@"
}

# dnf_fetch "WORDS" FOLDER NAME=VERSION... After its next transaction, dnf deletes what is still where it put it.
# shellcheck disable=SC2046,SC2086 # words; names and versions hold no spaces
dnf_fetch() {
    words=$1 folder=$2
    shift 2
    rm -rf "$folder"/*.rpm "$folder/partial"
    place=--downloaddir=$folder/partial
    is_dnf5 && place=--setopt=destdir=$folder/partial
    mkdir -p "$folder/partial" &&
        dnf_run -y --setopt='*.skip_if_unavailable=1' $words --downloadonly "$place" $(dnf_sources_of "$@") &&
        rpm_check_signatures "$folder/partial" && find "$folder/partial" -name '*.rpm' -exec mv -t "$folder" {} +
    fetched=$?
    rm -rf "$folder/partial"
    return "$fetched"
}

# shellcheck disable=SC2046 # names and versions hold no spaces
dnf_install() {
    shift
    dnf_run -y --setopt='*.skip_if_unavailable=1' --setopt=clean_requirements_on_remove=0 "$(dnf_direction "$1")" $(dnf_sources_of "$@")
}

dnf_install_extras() {
    dnf_run -y --best install "$@"
}

# shellcheck disable=SC2086 # names and versions hold no spaces
dnf_reinstall() {
    again=
    other=
    for spec; do
        if rpm_has_version "$spec"; then
            again="$again $spec"
        else
            other="$other $spec"
        fi
    done
    { [ -z "$other" ] || dnf_install - $other; } || return
    # shellcheck disable=SC2046
    [ -z "$again" ] || dnf_run -y --setopt='*.skip_if_unavailable=1' reinstall $(dnf_sources_of $again)
}

# dnf has neither holds nor a switch for restarts; its locks and excludes are lines in files, and count as pins.
dnf_hold_restarts() {
    return 0
}
