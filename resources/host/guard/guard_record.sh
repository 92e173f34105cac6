# shellcheck shell=sh disable=SC2030,SC2031
# The record in a job's folder that says what its guard is doing or has done. The guard, the job and Saltlift all go by it.
# It is in the form of a reply. $STATE/guard leads to that of the last job.

# guard_read JOB
guard_read() {
    GUARD=
    [ -s "$1/guard" ] && read -r _ _ _ GUARD FROM TO _ FINISHED CAUSE SUBJECT <"$1/guard"
}

# A full disk may be the reason for a roll back. If no new file can be written, the record is overwritten in place.
guard_write() {
    record=$(emit guard "${1##*/}" "$GUARD" "$FROM" "$TO" "$(date +%s)" "$FINISHED" "$CAUSE" "$SUBJECT" && cat "$1/evidence")
    printf '%s\n' "$record" | write_durably "$1/guard" && return
    [ -s "$1/guard" ] && printf '%s\n' "$record" 1<>"$1/guard" && truncate -s $((${#record} + 1)) "$1/guard" && sync "$1/guard"
}

# guard_move JOB "STATES" NEW [CAUSE [UNIT]]. Fails unless the record is in one of those states. An empty NEW keeps the state.
# A unit with the cause "none" has died once, and was started again.
guard_move() (
    exec 6>>"$1/guard.lock"
    flock 6 && guard_read "$1" || exit
    case " $2 " in *" $GUARD "*) ;; *) exit 1 ;; esac
    GUARD=${3:-$GUARD} CAUSE=${4:-$CAUSE} SUBJECT=${5:-$SUBJECT}
    [ "$GUARD" != finishing ] || FINISHED=1
    guard_write "$1"
)

# Removes the unit of a guard that has ended. The kept packages expire later, unless somebody needs them to repair the host.
guard_remove() {
    guard_read "$1"
    rm -f /etc/systemd/system/multi-user.target.wants/saltlift-guard.service
    rm -rf "$1/reserve"
    [ -e /etc/systemd/system/saltlift-guard.service ] || return 0
    case $GUARD in proven | kept) drop_archives "$TO" && rm -rf "$1/modules" ;; esac
    mark_for_local_install "$FROM"
    case $GUARD in left | stuck | '') ;; *) expire_later "$FROM" "$TO" ;; esac
    rm /etc/systemd/system/saltlift-guard.service && systemctl daemon-reload
    [ ! -e "$STATE/expire.sh" ] || systemctl start saltlift-expire.timer
}

# guard_confirm ID records that the host has passed Saltlift's checks. The guard still watches for its full time.
guard_confirm() {
    job=$STATE/jobs/$1
    [ -e "$job/guard" ] || return 0
    touch "$job/confirmed"
    rm -f "$job/doubted"
    guard_move "$job" 'kept unproven' proven
    show_guard "$job/guard"
}

# guard_commit ID forbids the guard of a master to roll back, because the master's minions are about to be upgraded. It has no
# effect once a roll back has begun.
guard_commit() {
    job=$STATE/jobs/$1
    [ -e "$job/guard" ] || return 0
    guard_move "$job" watching committed
    show_guard "$job/guard"
}

# guard_doubt ID asks the guard to check the host again, because it has failed Saltlift's checks. Until the guard has done so,
# the job counts as running.
guard_doubt() {
    [ ! -e "$STATE/jobs/$1/guard" ] || touch "$STATE/jobs/$1/doubted" "$STATE/jobs/$1/asked"
}

# Stops the guard of an earlier job. The caller holds the host's lock, so that guard is not in the middle of an install.
stop_earlier_guard() {
    [ -L "$STATE/guard" ] || return 0
    earlier=$STATE/$(readlink "$STATE/guard")
    earlier=${earlier%/*}
    if [ -d "$earlier" ]; then
        guard_move "$earlier" 'armed finishing watching committed reverting' superseded || guard_move "$earlier" checking reverted
    fi
    systemctl stop saltlift-guard 2>/dev/null
    guard_remove "$earlier"
    rm -f "$STATE/guard"
}

# At a boot, sshd can be up before the guard.
guard_is_running() {
    case $(systemctl is-active saltlift-guard; systemctl is-system-running) in
    activ* | *starting | *initializing) return 0 ;;
    esac
    return 1
}

# guard_is_at_work JOB succeeds while the guard may still change the job's outcome.
guard_is_at_work() {
    guard_read "$1"
    case $GUARD in
    armed | finishing | reverting | checking) ;;
    watching | committed) [ -e "$1/asked" ] || return ;;
    *) return 1 ;;
    esac
    is_locked "$1/lock" || guard_is_running
}
