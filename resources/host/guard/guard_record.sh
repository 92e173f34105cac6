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

# Once the guard has ended. The packages stay for good only where somebody has to mend the host.
guard_remove() {
    guard_read "$1"
    rm -f /etc/systemd/system/multi-user.target.wants/saltlift-guard.service
    rm -rf "$1/reserve"
    [ -e /etc/systemd/system/saltlift-guard.service ] || return 0
    case $GUARD in proven | kept) drop_archives "$TO" && rm -rf "$1/modules" ;; esac
    use_without_repository "$FROM"
    case $GUARD in left | stuck | '') ;; *) expire_later "$FROM" "$TO" ;; esac
    rm /etc/systemd/system/saltlift-guard.service && systemctl daemon-reload
    [ ! -e "$STATE/expire.sh" ] || systemctl start saltlift-expire.timer
}

# guard_confirm ID: Saltlift's word that it has proven the host. The guard still watches for its full time.
guard_confirm() {
    job=$STATE/jobs/$1
    [ -e "$job/guard" ] || return 0
    touch "$job/confirmed"
    rm -f "$job/doubted"
    guard_move "$job" 'kept unproven' proven
    show_guard "$job/guard"
}

# guard_commit ID, on a master whose minions are about to move: it may no longer go back. That is too late once it has begun to.
guard_commit() {
    job=$STATE/jobs/$1
    [ -e "$job/guard" ] || return 0
    guard_move "$job" watching committed
    show_guard "$job/guard"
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
        guard_move "$earlier" 'armed finishing watching committed reverting' superseded || guard_move "$earlier" checking reverted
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
    watching | committed) [ -e "$1/asked" ] || return ;;
    *) return 1 ;;
    esac
    is_locked "$1/lock" || guard_lives
}
