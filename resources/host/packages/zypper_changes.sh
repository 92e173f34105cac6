# shellcheck shell=sh
# The verbs of zypper that change packages, or try a change.

zypper_change() {
    for spec; do
        [ -e "$STATE/archives/${spec#*=}/carried" ] || continue
        # Their signatures were checked when they were taken.
        set -- --allow-unsigned-rpm "$STATE/archives/${spec#*=}"/*.rpm
        break
    done
    [ "$KIND" = upgrade ] || set -- --oldpackage "$@"
    "${ZYPPER_RUN:-zypper_run}" --no-refresh ${ZYPPER_XML:+--xmlout} ${ZYPPER_ARCHIVES:+--pkg-cache-dir "$ZYPPER_ARCHIVES"} \
        install --no-recommends --no-force-resolution "$@"
}

# A simulated install must ignore the locks that the plan will lift. Preflight checks those locks itself.
zypper_without_locks() (
    ZYPP_CONF=$(mktemp)
    export ZYPP_CONF
    trap 'rm -f "$ZYPP_CONF"' EXIT
    { grep -vs '^locksfile.apply' /etc/zypp/zypp.conf || echo '[main]'; } | sed '/^\[main\]/a locksfile.apply = false' >"$ZYPP_CONF"
    zypper_change "$@"
)

# The output is read as XML, because the wording of the summary changes between versions of zypper.
zypper_simulate() {
    output=$(ZYPP_READONLY_HACK=1 ZYPPER_XML=1 zypper_without_locks --dry-run "$@" 2>&1) ||
        { printf '%s\n' "$output" | sed "s/<[^>]*>//g; s/&apos;/'/g; s/&quot;/\"/g; s/&gt;/>/g; s/&lt;/</g" |
            grep -v '^Loading\|^Reading\|^Resolving\|^ *$' || echo 'zypper failed.'; } | head -n 3 | sed "s/^/error$TAB/"
    printf '%s\n' "$output" | awk '
        function attribute(name) { return match($0, " " name "=\"[^\"]*") ? substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3) : "" }
        /<install-summary/ { size = int(attribute("download-size") / 1024); print "download\t" size "\ninstall\t" size * 5 }
        /<\/?to-remove/ { removing = !/<\// }
        /<solvable/ { print (removing ? "removes\t" : "installs\t") attribute("name") }'
}

zypper_simulate_extras() {
    zypper_simulate "$@"
}

zypper_download() {
    ZYPPER_ARCHIVES=$1
    shift
    zypper_without_locks --download-only "$@"
}

# The installed version's repository may be disabled by now.
zypper_download_installed() (
    ZYPPER_ARCHIVES=$1 ZYPPER_RUN=zypper_with_all_repositories
    shift
    zypper_without_locks --download-only --force "$@"
)

# zypper deletes each archive that it has used, which a guard may need again.
zypper_install() {
    [ -d "$1" ] && ZYPPER_ARCHIVES=$JOB/work/archives && mkdir -p "$ZYPPER_ARCHIVES" && cp -alf "$1/." "$ZYPPER_ARCHIVES"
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
