# shellcheck shell=sh
# The verbs of dnf and yum that change packages, or try a change.

dnf_installed_at() {
    rpm_installed_at
}

# Prints what to name for each name=version: the archives downloaded ahead if there are any.
dnf_sources_of() {
    for archive in "$STATE/archives/${1#*=}"/*.rpm; do
        [ -e "$archive" ] && echo "$archive"
    done | grep . && return
    for spec; do
        echo "${spec%%=*}-${spec#*=}"
    done
}

# dnf's install goes down as readily as up; yum needs to be told.
dnf_direction() {
    if [ "$KIND" != upgrade ] && [ "$KIND" != download ] && ! have dnf; then
        echo downgrade
    else
        echo install
    fi
}

# shellcheck disable=SC2046 # names and versions hold no spaces
dnf_simulate() {
    dnf_run --assumeno --setopt='*.skip_if_unavailable=1' "$(dnf_direction)" $(dnf_sources_of "$@") 2>&1 | awk '
        function kib(size, unit) { return int(size * (unit == "G" ? 1048576 : unit == "M" ? 1024 : unit == "k" ? 1 : 0.001)) }
        /^[A-Z].*:$/ { removing = /^Removing/ }
        /^Transaction Summary/ { removing = 0 }
        removing && /^ [^ ]/ { print "removes\t" $1 }
        /^ *(Error|Problem|No match|No package|All matches|- )/ && errors++ < 5 { sub(/^ */, ""); print "error\t" $0 }
        /^Total (download )?size:/ { size = kib($(NF - 1), $NF); print "download\t" size "\ninstall\t" size * 5 }'
}

# shellcheck disable=SC2046 # names and versions hold no spaces
dnf_download() {
    folder=$1
    shift
    rm -f "$folder"/*.rpm
    dnf_run -y --downloadonly "--downloaddir=$folder" install $(dnf_sources_of "$@")
}

# shellcheck disable=SC2046 # names and versions hold no spaces
dnf_install() {
    shift
    dnf_run -y --setopt='*.skip_if_unavailable=1' --setopt=clean_requirements_on_remove=0 "$(dnf_direction)" $(dnf_sources_of "$@")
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
