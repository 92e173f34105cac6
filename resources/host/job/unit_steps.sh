# shellcheck shell=sh
# The steps of a job that concern Salt's daemons.

# Makes systemd skip any start of the unit until the job ends, and report success to the script that asked.
keep_stopped() {
    drop_in=/run/systemd/system/$1.service.d/zz-saltlift-stopped.conf
    setting_record job "rm -f $drop_in && systemctl daemon-reload" && mkdir -p "${drop_in%/*}" &&
        printf '[Unit]\nConditionPathExists=!/\n' >"$drop_in" && RELOAD=1
}

# A unit that is told to stop stops being active before its process exits.
exited_by_itself() {
    exited=$(unit_property "$1" ExecMainExitTimestampMonotonic)
    [ "$exited" -gt 0 ] && [ "$exited" -le "$(unit_property "$1" ActiveExitTimestampMonotonic)" ]
}

# Records once the state of each unit before the job. The guard reads this too. "wanted" marks a unit that is down although
# nobody stopped it.
note_units() {
    [ ! -e "$JOB/units" ] || return 0
    find_salt_units
    for noted in $SALT_UNITS; do
        [ "$(unit_property "$noted" LoadState)" = not-found ] && continue
        activity=$(unit_property "$noted" ActiveState) enablement=$(systemctl is-enabled "$noted" 2>/dev/null)
        if [ "$KIND $activity $enablement" = 'rollback inactive enabled' ] && [ "$noted" != salt-api ] && exited_by_itself "$noted"; then
            activity=wanted
        elif [ "$enablement" = enabled ] && was_stopped_by_install "$noted"; then
            activity=wanted
        fi
        echo "$noted $activity $enablement"
    done >"$JOB/units"
    return 0
}

# keep_unit_state UNIT ACTIVE_STATE FILE_STATE
keep_unit_state() {
    case $3 in
    enabled | disabled)
        setting_record job "[ \"\$(systemctl is-enabled $1)\" = $3 ] || systemctl ${3%d} $1" || return
        ;;
    esac
    if [ "$1" = salt-api ] && [ "$2" = active ]; then
        # salt-common's preinst fails while salt-api runs as the user that it wants to change.
        setting_record job "systemctl start $1" && keep_stopped "$1" && systemctl stop "$1"
    elif [ "${1%%@*}" = salt-proxy ] && [ "$2" != active ]; then
        note kept-stopped "$1"
    elif [ "$2" = wanted ]; then
        echo "$1" >>"$JOB/running-units"
    elif [ "$2" = inactive ] || [ "$1" = salt-api ] || [ "${3%-runtime}$2" = maskedfailed ]; then
        note kept-stopped "$1"
        keep_stopped "$1"
    else
        echo "$1" >>"$JOB/running-units"
    fi || return
    # Maintainer scripts fail on a masked unit.
    case $3 in
    masked) setting_record job "systemctl mask $1" && systemctl unmask "$1" ;;
    masked-runtime) setting_record job "systemctl mask --runtime $1" && systemctl unmask --runtime "$1" ;;
    esac
}

step_guard_units() {
    RELOAD=
    : >"$JOB/running-units"
    note_units
    while read -r noted activity enablement; do
        keep_unit_state "$noted" "$activity" "$enablement" </dev/null || return
    done <"$JOB/units"
    [ -z "$RELOAD" ] || systemctl daemon-reload
    pm hold_restarts
}

step_hold_restarts() {
    pm hold_restarts
}

# usermod refuses to move the home of a user who has a process. Masters stop last, and so start first.
step_stop_daemons_of() {
    find_salt_units
    theirs=
    for daemon in $SALT_UNITS; do
        [ "$(stat -c %U "/proc/$(unit_property "$daemon" MainPID)" 2>/dev/null)" = "$1" ] && theirs="$daemon $theirs"
    done
    for daemon in $theirs; do
        echo "Stopping $daemon"
        setting_record job "systemctl start $daemon || true" && keep_stopped "$daemon" && systemctl stop "$daemon" || return
    done
    [ -z "$theirs" ] || systemctl daemon-reload
}

step_settle_units() {
    restore_owners || return
    # rpm, pip and Python's compiler leave their files unsynced, while the package database already says that all is there.
    sync_disks /etc /usr /opt /var/lib
    systemctl daemon-reload
    settled=0
    while read -r running; do
        if [ -e "$JOB/restart-all" ]; then
            step_restart "$running"
        else
            step_ensure_running "$running"
        fi </dev/null || settled=1
    done <"$JOB/running-units"
    restore_job_settings
    : >"$JOB/settled"
    return "$settled"
}

# After a failure: start what the install has stopped, but leave a running agent alone, since it may be all that works.
start_stopped_units() {
    [ -s "$JOB/running-units" ] || return 0
    restore_owners
    systemctl daemon-reload
    xargs -d '\n' systemctl start <"$JOB/running-units"
}

step_reload_units() {
    restore_owners || return
    systemctl daemon-reload
}

# The command to follow each restart of a master. systemd restarts a syndic along with it, but too early: the syndic
# takes the key of the master's last start, and forwards nothing with that.
syndic_restart_command() {
    echo '! systemctl -q is-active salt-syndic || systemctl restart salt-syndic'
}

step_restart() {
    echo "Restarting $1"
    systemctl reset-failed "$1" 2>/dev/null
    systemctl restart "$1" || return
    [ "$1" != salt-master ] || eval "$(syndic_restart_command)"
}

# Prints an id of the unit's main process. It does not use the wall clock, which can step back.
process_of() {
    echo "$(unit_property "$1" MainPID):$(unit_property "$1" ExecMainStartTimestampMonotonic)"
}

# Whatever runs now has loaded the code that is about to be replaced.
note_old_processes() {
    find_salt_units
    for old in $SALT_UNITS; do
        [ "$(unit_property "$old" ActiveState)" = active ] && note old-process "$(process_of "$old")"
    done
    return 0
}

step_ensure_running() {
    find_program_state "$(unit_property "$1" MainPID)"
    if [ "$(unit_property "$1" ActiveState)" = active ] && [ "$PROGRAM_STATE" != replaced ] &&
        ! grep -qxF "$MARK${TAB}old-process$TAB$(process_of "$1")" "$JOB/notes" &&
        [ "$(unit_time "$1" ExecMainStartTimestamp)" -ge "$(pm installed_at)" ]; then
        echo "$1 is up on the installed code."
    else
        step_restart "$1"
    fi
}

# Sends KILL to one process at a time. Salt would pass TERM on to its children, and one of them may be a package manager.
step_end_strays() {
    find_minion_processes
    find_strays "$(unit_property "$1" MainPID)"
    for pid in $STRAYS; do
        echo "Ending $(describe_process "$pid" 2>/dev/null)"
        kill -KILL "$pid" 2>/dev/null
    done
    return 0
}

step_unmask() {
    systemctl unmask "$1" && systemctl unmask --runtime "$1"
}

step_enable() {
    systemctl enable "$1"
}

step_add_kill_mode() {
    find_kill_mode_drop_in "$1"
    mkdir -p "${DROP_IN%/*}" &&
        printf '# Added by Saltlift, so that a restart does not kill an upgrade that Salt started.\n[Service]\nKillMode=process\n' >"$DROP_IN" &&
        systemctl daemon-reload
}

step_remove_kill_mode() {
    find_kill_mode_drop_in "$1"
    rm -f "$DROP_IN" && systemctl daemon-reload
}
