# shellcheck shell=sh
# The frame of a job, which runs detached on the host. Saltlift appends job_steps, which calls "step" for each step.

job_prepare() {
    prepare
    JOB=$STATE/jobs/$1
    export KIND="$2" LOCK_SECONDS="$3" SALTLIFT_JOB="$1" HOME=/root
    trap '' HUP
}

# job_main ID KIND LOCK_SECONDS
job_main() {
    job_prepare "$@"
    umask 077
    exec </dev/null >>"$JOB/log" 2>&1 8>>"$JOB/lock" 9>>"$STATE/host.lock"
    flock -w 15 8 && [ ! -e "$JOB/started" ] && [ ! -e "$STATE/withdrawn-$1" ] || exit 0
    echo "$(boot_id) $(date +%s)" | write_durably "$JOB/started" || exit 0
    : >"$JOB/notes"

    if flock -w 15 9; then
        echo "$1" >"$STATE/host.lock"
        umask 022
        case $KIND in rehearsal | download) ;; *) guard_dismiss ;; esac
        # Daemons that a package starts must not inherit the locks.
        (job_work run_step) 8>&- 9>&-
        [ ! -e "$JOB/guard" ] || [ ! -e "$JOB/settled" ] || guard_move "$JOB" armed watching
        flock -u 9
    else
        echo "Another Saltlift job is running on this host: $(cat "$STATE/host.lock")"
        note busy
    fi
    umask 077
    write_durably "$JOB/result" <"$JOB/notes"
    grep -q "${TAB}reboot\$" "$JOB/result" && systemctl reboot
    exit 0
}

# job_work FUNCTION, which is given each step.
job_work() {
    TAKE_STEP=$1 STEP=0 FAILED=
    find_package_manager
    use_host_environment
    setting_restore job
    job_steps
    [ -z "$FAILED" ] || revive_units
    restore_job_settings
    rm -rf "$JOB/work" ${SCRATCH:+"$SCRATCH"}
    new_leftovers | emit_lines leftover >>"$JOB/notes"
    note completed
}

new_leftovers() {
    find /etc/salt "$MINION_CONF" /etc/logrotate.d -cnewer "$JOB/started" \( -name '*.dpkg-dist' -o -name '*.rpmnew' \) \
        2>/dev/null | sort -u
}

# A hold cannot be put back while another package manager has the lock.
restore_job_settings() {
    setting_restore job || { step_await_lock "$LOCK_SECONDS" && setting_restore job; } ||
        echo 'A temporary setting could not be put back. The host keeps trying.'
}

# Adds a line to the job's result.
note() {
    emit "$@" >>"$JOB/notes"
}

step() {
    [ -n "$FAILED" ] || "$TAKE_STEP" "$@"
    STEP=$((STEP + 1))
}

# The marker in the log tells the watcher which step is at work.
run_step() {
    printf '\n%s\tstep\t%s\n' "$MARK" "$STEP"
    "$@"
    status=$?
    if [ "$status" -ne 0 ]; then
        FAILED=1
        note failed "$STEP" "$status"
    fi
}

# wait_while SECONDS WHAT COMMAND...: waits until the command prints nothing.
wait_while() {
    deadline=$(($(date +%s) + $1))
    what=$2
    shift 2
    said=
    while blocker=$("$@") && [ -n "$blocker" ]; do
        [ "$blocker" = "$said" ] || echo "Waiting for $what: $blocker"
        said=$blocker
        if [ "$(date +%s)" -ge "$deadline" ]; then
            echo "Gave up waiting for $what: $blocker"
            return 1
        fi
        sleep 0.5
    done
    return 0
}
