# shellcheck shell=sh
# Runs the steps of a job, detached from the SSH session. Saltlift appends job_steps, which calls "step" for each step.

job_prepare() {
    prepare
    JOB=$STATE/jobs/$1
    export KIND="$2" LOCK_SECONDS="$3" SALTLIFT_JOB="$1" HOME=/root
    trap '' HUP
}

# job_main ID KIND LOCK_SECONDS. A stop or a restart of the unit, such as needrestart's, ends only this first shell.
job_main() {
    job_prepare "$@"
    (job_run "$1")
    exit 0
}

job_run() {
    umask 077
    exec </dev/null >>"$JOB/log" 2>&1 8>>"$JOB/lock" 9>>"$STATE/host.lock"
    flock -w 15 8 && [ ! -e "$JOB/started" ] && [ ! -e "$STATE/withdrawn-$1" ] || exit 0
    echo "$(boot_id) $(date +%s)" | write_durably "$JOB/started" || exit 0
    : >"$JOB/notes"

    if flock -w 15 9; then
        echo "$1" >"$STATE/host.lock"
        umask 022
        case $KIND in rehearsal | download) ;; *) stop_earlier_guard ;; esac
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
    if grep -q "${TAB}reboot\$" "$JOB/result"; then
        systemctl reboot || forget_steps_after_boot
    fi
}

# The job counts as running until a unit has taken its last steps, after the boot.
keep_steps_for_after_boot() {
    printf '%s\n' '[Unit]' 'Description=Saltlift ends a job after a reboot' '[Service]' "ExecStart=/bin/sh $JOB/script booted" \
        KillMode=process | write_durably /etc/systemd/system/saltlift-booted.service &&
        ln -sf ../saltlift-booted.service /etc/systemd/system/multi-user.target.wants/ &&
        echo "$STEP" | write_durably "$JOB/after-boot" && return
    FAILED=1
    note failed "$STEP" 1
}

forget_steps_after_boot() {
    rm -f /etc/systemd/system/saltlift-booted.service /etc/systemd/system/multi-user.target.wants/saltlift-booted.service "$JOB/after-boot"
}

# job_after_boot ID KIND LOCK_SECONDS
job_after_boot() {
    job_prepare "$@"
    (take_steps_after_boot) </dev/null >>"$JOB/log" 2>&1
    exit 0
}

take_steps_after_boot() {
    exec 8>>"$JOB/lock"
    flock -w 15 8 && read -r FIRST_STEP <"$JOB/after-boot" || exit 0
    wait_while 600 'the boot to end' is_booting
    TAKE_STEP=take_step_after_boot STEP=0 FAILED=
    use_host_environment
    (job_steps) 8>&-
    (umask 077 && write_durably "$JOB/result" <"$JOB/notes")
    forget_steps_after_boot
}

# job_restore_modes ID, for the unit that undoes what a dead job has left.
job_restore_modes() {
    job_prepare "$1"
    restore_modes
    exit
}

take_step_after_boot() {
    [ "$STEP" -lt "$FIRST_STEP" ] || run_step "$@"
}

is_booting() {
    systemctl is-system-running | grep -x 'starting\|initializing'
}

# job_work FUNCTION passes each of the job's steps to that function, and then cleans up.
job_work() {
    TAKE_STEP=$1 STEP=0 FAILED='' REBOOTS=''
    find_package_manager
    use_host_environment
    setting_restore job
    job_steps
    [ -z "$FAILED" ] || start_stopped_units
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
    if [ -n "$REBOOTS" ]; then
        [ "$STEP" -gt $((REBOOTS + 1)) ] || keep_steps_for_after_boot
    elif [ -z "$FAILED" ]; then
        "$TAKE_STEP" "$@"
    fi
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
