# shellcheck shell=sh
# The verbs of zypper.

# Codes from 100 to 103 are advice, such as "reboot", and 106 is a repository that was skipped.
zypper_run() {
    ZYPP_LOCK_TIMEOUT=${LOCK_SECONDS:-0} zypper --non-interactive --no-color \
        --reposd-dir "${ZYPPER_REPOSITORIES:-$(tried_path /etc/zypp/repos.d)}" "$@"
    status=$?
    case $status in 10[0-3] | 106) return 0 ;; esac
    return "$status"
}

zypper_lock_holder() {
    rpm_lock_holder
}

zypper_installed_at() {
    rpm_installed_at
}

# Runs zypper as if all of Salt's stanzas were switched on, so that its other lines are seen too.
zypper_with_all_lines() (
    ZYPPER_REPOSITORIES=$(mktemp -d)
    trap 'rm -rf "$ZYPPER_REPOSITORIES"' EXIT
    for file in /etc/zypp/repos.d/*.repo; do
        [ -f "$file" ] && awk '/^\[/ { salt = tolower($0) ~ /salt/ } salt && /^enabled/ { $0 = "enabled=1" } 1' "$file" \
            >"$ZYPPER_REPOSITORIES/${file##*/}"
    done
    zypper_run "$@"
)

zypper_refresh() {
    output=$(zypper_with_all_lines -q refresh 2>&1) || printf '%s\n' "$output" | grep . | head -n 5
}

# zypper_list TAG RUNNER. Reading this way takes no lock, so a scan never stands in an install's way.
# shellcheck disable=SC2086 # the names are fixed words
zypper_list() (
    export ZYPP_READONLY_HACK=1
    emit_records "$("$2" -q --no-refresh search --details --match-exact --type package $SALT_PACKAGES 2>/dev/null |
        awk -F' *[|] *' -v tag="$1" '$3 == "package" && $6 !~ /^\(System/ { print tag "\t" $2 "\t" $4 }')"
)

zypper_offer_sources() {
    rpm_offer_sources "$(rpm_list_times /var/cache/zypp/raw)" /etc/zypp
}

zypper_offers() {
    zypper_list offered zypper_with_all_lines
    zypper_list visible zypper_run
}

zypper_probe() {
    rpm_probe
    rpm_list_times /var/cache/zypp/raw | cut -d. -f1 | emit_lines refreshed
    emit_records "$(awk -F'|' '$2 == "install" && $3 ~ /salt/ { print "logged\t" $3 "\t" $4 }' /var/log/zypp/history 2>/dev/null | tail -n 100)"
    rpm_probe_pins /etc/zypp/repos.d/*.repo
    sed -n 's/^solvable_name: *//p' /etc/zypp/locks 2>/dev/null | emit_lines hold
}

zypper_change() {
    [ "$KIND" = upgrade ] || set -- --oldpackage "$@"
    zypper_run --no-refresh ${ZYPPER_ARCHIVES:+--pkg-cache-dir "$ZYPPER_ARCHIVES"} \
        install --no-recommends --no-force-resolution "$@"
}

# A trial must see past locks that the plan will lift; preflight judges those itself.
zypper_without_locks() (
    ZYPP_CONF=$(mktemp)
    export ZYPP_CONF
    trap 'rm -f "$ZYPP_CONF"' EXIT
    { grep -vs '^locksfile.apply' /etc/zypp/zypp.conf || echo '[main]'; } | sed '/^\[main\]/a locksfile.apply = false' >"$ZYPP_CONF"
    zypper_change "$@"
)

zypper_simulate() {
    output=$(ZYPP_READONLY_HACK=1 zypper_without_locks --dry-run "$@" 2>&1) ||
        printf '%s\n' "$output" | grep -v '^Loading\|^Reading\|^Resolving\|^$' | head -n 3 | sed "s/^/error$TAB/"
    printf '%s\n' "$output" | awk '
        !NF { removing = 0 }
        removing { for (i = 1; i <= NF; i++) print "removes\t" $i }
        /going to be REMOVED/ { removing = 1 }
        /^Overall download size:/ {
            size = int($4 * ($5 ~ /^G/ ? 1048576 : $5 ~ /^M/ ? 1024 : $5 ~ /^K/ ? 1 : 0.001))
            print "download\t" size "\ninstall\t" size * 5
        }'
}

zypper_download() {
    ZYPPER_ARCHIVES=$1
    shift
    zypper_without_locks --download-only "$@"
}

zypper_install() {
    [ -d "$1" ] && ZYPPER_ARCHIVES=$1
    shift
    zypper_change "$@"
}

zypper_install_extras() {
    zypper_change "$@"
}

zypper_reinstall() {
    zypper_change --force "$@"
}

zypper_hold_command() {
    cp -p /etc/zypp/locks "$JOB/zypp-locks" && echo "cp -p $JOB/zypp-locks /etc/zypp/locks"
}

# A lock can be a pattern, and goes only by the name that it was added with.
zypper_unhold() {
    patterns=$(sed -n 's/^solvable_name: *//p' /etc/zypp/locks)
    printf '%s\n' "$patterns" | while read -r pattern; do
        for name; do
            # shellcheck disable=SC2254 # it is a pattern
            case $name in $pattern) zypper_run removelock "$pattern" </dev/null && break ;; esac
        done
    done
}

zypper_hold_restarts() {
    file=/etc/sysconfig/services
    [ -f "$file" ] || return 0
    setting_record job "sed -i '/# until the Saltlift job ends/d' $file" &&
        sed -i '$a DISABLE_RESTART_ON_UPDATE=yes # until the Saltlift job ends' "$file"
}
