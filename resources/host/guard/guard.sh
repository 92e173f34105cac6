# shellcheck shell=sh
# The guard of an upgrade: a unit that runs the job's script once more, after the job and after every boot, until the host
# has a working agent. It finishes or undoes the install with the job's own steps, from the one after its arming.

# Creates the guard's files now, because the disk may later have no free inode. The files in reserve/ are deleted before a roll
# back, to free inodes for the package manager.
preallocate_guard_files() {
    echo armed >"$JOB/tries" && : >"$JOB/evidence" && : >"$JOB/guard.lock" && : >"$JOB/question-log" && : >"$JOB/answer" &&
        mkdir "$JOB/reserve" && seq -f "$JOB/reserve/%g" 100 | xargs touch
}

# Notes what works before the install, since only that is required after it.
record_state_before_install() {
    note_units || return
    if grep -q "^$MINION_UNIT active" "$JOB/units"; then ask_minion; ! jobs_crash || echo jobs-crash; fi >"$JOB/before"
    note_masters
    [ -e "$JOB/names" ]
}

# step_arm_guard FROM TO back|stay GUARD_SECONDS SIGN_IN_SECONDS STAY_UP_SECONDS PACKAGE...
step_arm_guard() {
    GUARD=armed FROM=$1 TO=$2 FINISHED=0 CAUSE=none SUBJECT=''
    guard_unit=/etc/systemd/system/saltlift-guard.service
    preallocate_guard_files && record_state_before_install && echo "$STEP $*" >"$JOB/terms" && sync_disks "$JOB" "$STATE/archives" || return
    # With KillMode=process, stopping the guard never kills a package manager.
    printf '%s\n' '[Unit]' 'Description=Saltlift guards an upgrade of Salt' '[Service]' "ExecStart=/bin/sh $JOB/script guard" \
        KillMode=process Restart=on-failure RestartSec=5 | write_durably "$guard_unit" &&
        mkdir -p /etc/systemd/system/multi-user.target.wants && ln -sf "$guard_unit" /etc/systemd/system/multi-user.target.wants/ &&
        ln -sfn "${JOB#"$STATE"/}/guard" "$STATE/guard" && guard_write "$JOB" &&
        sync /etc/systemd/system/multi-user.target.wants "$STATE" "$STATE/jobs" || return
    # systemd may still have an earlier job's unit of that name in memory.
    systemctl daemon-reload && systemctl restart saltlift-guard && return
    guard_move "$JOB" armed left
    guard_remove "$JOB"
    return 1
}

# guard_main ID LOCK_SECONDS SOAK_SECONDS
guard_main() {
    job_prepare "$1" upgrade "$2"
    exec </dev/null >>"$JOB/log" 2>&1
    find_package_manager
    read -r ARMED_AT _ _ ON_FAILURE GUARD_SECONDS SIGN_IN_SECONDS STAY_UP_SECONDS PACKAGES <"$JOB/terms"
    KEEP_SECONDS=$(($3 > GUARD_SECONDS ? $3 : GUARD_SECONDS))
    WATCHED=$(awk '$2 == "active" && $1 !~ /^salt-(api|proxy@)/ { print $1 }' "$JOB/units")
    flock -s "$JOB/lock" true
    wait_while 600 'the boot to end' is_booting
    while guard_read "$JOB"; do
        case $GUARD in
        armed | finishing | reverting) with_host_lock resume_interrupted_work ;;
        watching | committed) judge_new_agent ;;
        checking) judge_old_agent ;;
        *) break ;;
        esac || sleep 1
    done
    guard_remove "$JOB"
    exit 0
}

# Prints a line if other package work or a shutdown is in progress. Automatic updates release the lock between their steps, so
# their units are checked too.
other_package_work() {
    pm lock_holder
    systemctl is-system-running | grep -x stopping
    systemctl is-active apt-daily-upgrade dnf-automatic dnf-automatic-install dnf5-automatic | grep -x activating
}

# with_host_lock COMMAND...: fails at once if something else is changing the host.
with_host_lock() {
    [ -z "$(other_package_work)" ] || return
    # Without a command after it, dash would not fork for the inner shell, and so close the lock itself.
    (flock -w 5 9 && echo "${JOB##*/}" >"$STATE/host.lock" && (guard_read "$JOB" && "$@") 9>&-; exit) 9>>"$STATE/host.lock"
}

# shellcheck disable=SC2086 # names hold no spaces
is_fully_installed() {
    [ "$(pm versions $PACKAGES | sort -u)" = "whole $1" ]
}

# shellcheck disable=SC2086 # names hold no spaces
somebody_else_has_installed() {
    pm versions $PACKAGES | grep -qvxF -e "whole $FROM" -e "whole $TO" -e "broken $FROM" -e "broken $TO"
}

# Counts an attempt on disk, and fails after the third. If the attempt itself crashes the host, the guard does not repeat it for
# ever.
count_attempt() {
    echo "$1" >>"$JOB/tries"
    sync "$JOB/tries"
    [ "$(grep -cx "$1" "$JOB/tries")" -le 3 ]
}

# Continues after the job, or an earlier attempt of the guard, has failed or was interrupted.
resume_interrupted_work() {
    case $GUARD in armed | finishing | reverting) ;; *) return ;; esac
    if somebody_else_has_installed; then
        guard_move "$JOB" "$GUARD" superseded
    elif [ "$GUARD" = reverting ]; then
        roll_back
    elif [ -e "$JOB/settled" ]; then
        guard_move "$JOB" "$GUARD" watching
    elif is_fully_installed "$FROM"; then
        # The old version is intact, and the package manager may have refused the target for a good reason. So the install is
        # not forced.
        handle_failed_upgrade not-installed
    elif count_attempt finishing; then
        finish_install
    else
        handle_failed_upgrade install-failed
    fi
}

finish_install() {
    guard_move "$JOB" 'armed finishing' finishing || return
    echo 'The guard finishes the install.'
    sed -i "/^$MARK$TAB\(failed\|completed\|kept-stopped\|leftover\)/d" "$JOB/notes"
    (WHEELS=$STATE/archives/$TO-wheels job_work finish_step)
    write_durably "$JOB/result" <"$JOB/notes"
    if [ -e "$JOB/settled" ]; then
        guard_move "$JOB" finishing watching
    else
        [ -z "$(other_package_work)" ] && handle_failed_upgrade install-failed
    fi
}

finish_step() {
    [ "$STEP" -gt "$ARMED_AT" ] || return 0
    case $1 in
    step_install) run_step force_install_version "$TO" ;;
    step_lower_auth_version | step_reboot_if_needed) ;;
    *) run_step "$@" ;;
    esac
}

undo_step() {
    [ "$STEP" -gt "$ARMED_AT" ] || return 0
    case $1 in
    step_edit_pin) replace_line "$2" "$3" "$5" "$4" ;;
    step_install) { force_install_version "$FROM" && restore_modules; } || FAILED=1 ;;
    step_lift_holds | step_guard_units | step_stop_daemons_of | step_guard_owners | step_keep_modes | step_settle_units) "$@" ;;
    esac
}

# shellcheck disable=SC2046,SC2086 # names and versions hold no spaces
force_install_version() {
    note_old_processes
    pm put "$STATE/archives/$1" $(printf "%s=$1 " $PACKAGES) && is_fully_installed "$1"
}

# collect_evidence [UNIT]: the causes in the unit's log, or what the package manager said where it failed.
collect_evidence() {
    evidence=$(if [ "$AGENT" = mute ] && [ -z "$RUNS" ]; then
        causes_in text "$SALT_CALL --local test.ping" 12 <"$JOB/question-log"
    elif [ -n "$1" ]; then
        unit_causes "$1" 12 --since "@$(cut -d' ' -f2 "$JOB/started")"
    else
        grep -v "^$MARK\|^[a-z]*status:\|^\$" "$JOB/log" >"$JOB/evidence"
        grep -m1 -B2 -A1 '^dpkg: error processing\|scriptlet failed' "$JOB/evidence" || tail -n 6 "$JOB/evidence"
    fi | hide_credentials | emit_lines guard-cause 240)
    printf '%s\n' "$evidence" >"$JOB/evidence"
}

# handle_failed_upgrade CAUSE [UNIT]
handle_failed_upgrade() {
    rm -rf "$JOB/reserve"
    collect_evidence "$2"
    if [ "$ON_FAILURE" = back ] && guard_move "$JOB" 'armed finishing watching' reverting "$@"; then
        roll_back
    else
        guard_move "$JOB" 'armed finishing watching committed' left "$@"
    fi
}

roll_back() {
    if count_attempt reverting; then
        echo "The guard goes back to $FROM."
        rm -f "$JOB/restart-all" "$JOB/settled" "$JOB/served" "$JOB/worked"
        : >"$JOB/notes"
        (KIND=revert job_work undo_step)
        [ -e "$JOB/settled" ] || [ -z "$(other_package_work)" ] || return
    fi
    if [ -e "$JOB/settled" ] && is_fully_installed "$FROM"; then
        drop_leftovers
        guard_move "$JOB" reverting checking
    else
        guard_move "$JOB" reverting stuck
    fi
}

# Removes the .dpkg-dist and .rpmnew files that the upgrade and the roll back have left. Only Salt's are removed, because other
# packages may have been installed in between.
drop_leftovers() {
    new_leftovers | grep salt | while IFS= read -r leftover; do
        grep -qxFs "$leftover" "$JOB/earlier-leftovers" || rm -f "$leftover"
    done
}

judge_new_agent() {
    if [ -z "$SUBJECT" ]; then deaths=0; else deaths=1; fi
    watch_agents "$KEEP_SECONDS" "$deaths"
    if ! is_fully_installed "$TO"; then
        [ -z "$(other_package_work)" ] && guard_move "$JOB" 'watching committed' superseded
        return
    fi
    case $ACTION in
    died | silent | no-jobs) with_host_lock handle_failed_upgrade "$ACTION" "$UNIT" ;;
    *) guard_move "$JOB" 'watching committed' "$(final_guard_state)" ;;
    esac
}

final_guard_state() {
    if [ -e "$JOB/doubted" ]; then
        echo unproven
    elif [ -e "$JOB/confirmed" ] && { [ "$ACTION" = keep ] || [ "$AGENT" = untested ]; }; then
        echo proven
    elif [ "$ACTION" = keep ]; then
        echo kept
    else
        echo unproven
    fi
}

judge_old_agent() {
    watch_agents "$STAY_UP_SECONDS" 0
    case $ACTION in
    died | silent | no-jobs) guard_move "$JOB" checking stuck ;;
    *) guard_move "$JOB" checking reverted ;;
    esac
}
