# shellcheck shell=sh
# The verbs of zypper that a probe needs.

# Codes from 100 to 103 are advice, such as "reboot", and 106 is a repository that was skipped.
zypper_run() {
    ZYPP_LOCK_TIMEOUT=${LOCK_SECONDS:-0} zypper --non-interactive --no-color \
        --reposd-dir "${ZYPPER_REPOSITORIES:-$(tried_path /etc/zypp/repos.d)}" "$@"
    status=$?
    case $status in 10[0-3] | 106) return 0 ;; esac
    return "$status"
}

# Runs zypper as if all of Salt's repositories were enabled, so that the other major versions are listed too.
zypper_with_all_repositories() (
    ZYPPER_REPOSITORIES=$(mktemp -d)
    trap 'rm -rf "$ZYPPER_REPOSITORIES"' EXIT
    for file in /etc/zypp/repos.d/*.repo; do
        [ -f "$file" ] && awk '/^\[/ { salt = tolower($0) ~ /salt/ } salt && /^enabled/ { $0 = "enabled=1" } 1' "$file" \
            >"$ZYPPER_REPOSITORIES/${file##*/}"
    done
    zypper_run "$@"
)

zypper_refresh() {
    output=$(zypper_with_all_repositories -q refresh 2>&1) || printf '%s\n' "$output" | grep . | head -n 5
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
    zypper_list offered zypper_with_all_repositories
    zypper_list visible zypper_run
}

zypper_probe() {
    rpm_probe
    rpm_list_times /var/cache/zypp/raw | cut -d. -f1 | emit_lines refreshed
    emit_records "$(awk -F'|' '$2 == "install" && $3 ~ /salt/ { print "logged\t" $3 "\t" $4 }' /var/log/zypp/history 2>/dev/null | tail -n 100)"
    rpm_probe_pins /etc/zypp/repos.d/*.repo
    sed -n 's/^solvable_name: *//p' /etc/zypp/locks 2>/dev/null | emit_lines hold
}
