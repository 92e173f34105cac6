# shellcheck shell=sh disable=SC2030,SC2031
# The record in a job's folder that says what its guard is doing or has done. The guard, the job and Saltlift all go by it.
# It is in the form of a reply. $STATE/guard leads to that of the last job.

# guard_read JOB
guard_read() {
    GUARD=
    [ -s "$1/guard" ] && read -r _ _ _ GUARD FROM TO _ FINISHED CAUSE SUBJECT <"$1/guard"
}

# A full disk may be the very reason to go back. There the record is written over itself, within the block that it has.
guard_write() {
    record=$(emit guard "${1##*/}" "$GUARD" "$FROM" "$TO" "$(date +%s)" "$FINISHED" "$CAUSE" "$SUBJECT" && cat "$1/evidence")
    printf '%s\n' "$record" | write_durably "$1/guard" && return
    [ -s "$1/guard" ] && printf '%s\n' "$record" 1<>"$1/guard" && truncate -s $((${#record} + 1)) "$1/guard" && sync "$1/guard"
}

# guard_move JOB "STATES" NEW [CAUSE [UNIT]]. Fails unless the record is in one of those states.
guard_move() (
    exec 6>>"$1/guard.lock"
    flock 6 && guard_read "$1" || exit
    case " $2 " in *" $GUARD "*) ;; *) exit 1 ;; esac
    GUARD=$3 CAUSE=${4:-$CAUSE} SUBJECT=${5:-$SUBJECT}
    [ "$GUARD" != finishing ] || FINISHED=1
    guard_write "$1"
)

# Once the guard has ended. The packages stay where somebody may still need them.
guard_remove() {
    guard_read "$1"
    case $GUARD in proven | kept) drop_archives "$FROM" "$TO" && rm -f "$1/modules.tar" ;; esac
    rm -f /etc/systemd/system/multi-user.target.wants/saltlift-guard.service
    ! rm /etc/systemd/system/saltlift-guard.service 2>/dev/null || systemctl daemon-reload
}

# guard_stand_down ID: Saltlift's word that the upgrade stands. It is too late once the guard has begun to go back.
# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
guard_stand_down() {
    job=$STATE/jobs/$1
    if [ "$STATE/guard" -ef "$job/guard" ] && guard_move "$job" 'watching unproven' proven; then
        systemctl stop saltlift-guard 2>/dev/null
        guard_remove "$job"
    fi
    [ ! -e "$job/guard" ] || cat "$job/guard"
}

# guard_doubt ID: Saltlift could not prove the host. The job counts as running again until the guard has checked it anew.
guard_doubt() {
    [ ! -e "$STATE/jobs/$1/guard" ] || touch "$STATE/jobs/$1/doubted" "$STATE/jobs/$1/asked"
}

# For a later job, which holds the host's lock, so that the guard is not in the middle of an install.
guard_dismiss() {
    [ -L "$STATE/guard" ] || return 0
    earlier=$STATE/$(readlink "$STATE/guard")
    earlier=${earlier%/*}
    if [ -d "$earlier" ]; then
        guard_move "$earlier" 'armed finishing watching reverting' superseded || guard_move "$earlier" checking reverted
    fi
    systemctl stop saltlift-guard 2>/dev/null
    guard_remove "$earlier"
    rm -f "$STATE/guard"
}

# At a boot, sshd can be up before the guard.
guard_lives() {
    case $(systemctl is-active saltlift-guard; systemctl is-system-running) in
    activ* | *starting | *initializing) return 0 ;;
    esac
    return 1
}

# guard_is_at_work JOB: whether the job's end is still open.
guard_is_at_work() {
    guard_read "$1"
    case $GUARD in
    armed | finishing | reverting | checking) ;;
    watching) [ -e "$1/asked" ] || return ;;
    *) return 1 ;;
    esac
    is_locked "$1/lock" || guard_lives
}
