# shellcheck shell=sh
# A run's lease on a host. It goes by this host's clock, and does not lapse while a job lives.

lease_read() {
    [ -s "$STATE/lease" ] && IFS=$TAB read -r LEASE_RUN LEASE_SINCE LEASE_UNTIL LEASE_HOLDER <"$STATE/lease"
}

# host.lock names the last job. That file's own lock does not prove that a job runs, because the undo unit takes it too.
a_job_is_running() {
    last_job=$STATE/jobs/$(cat "$STATE/host.lock" 2>/dev/null)
    [ ! -e "$last_job/result" ] && is_locked "$last_job/lock"
}

lease_is_live() {
    [ "$LEASE_UNTIL" -gt "$(date +%s)" ] || a_job_is_running
}

lease_write() {
    printf '%s\t%s\t%s\t%s\n' "$@" | cat >"$STATE/lease.new" && mv "$STATE/lease.new" "$STATE/lease"
}

lease_lock() {
    { [ -w "$STATE/lease.lock" ] && [ -d "$STATE/jobs" ] && [ -d "$STATE/undo" ]; } || lease_do lease_prepare || return
    exec 7>>"$STATE/lease.lock"
    flock -w 20 7 || { emit lease-error "$STATE/lease.lock stayed locked for 20 s." && return 1; }
}

lease_prepare() {
    need_state && true >>"$STATE/lease.lock"
}

# lease_do COMMAND... runs the command, and reports its output as a lease error if it fails.
lease_do() {
    said=$("$@" 2>&1) || { emit_text lease-error "$said" && return 1; }
}

# lease_claim RUN HOLDER SECONDS take|ask. Also renews. Succeeds only if the run holds the host afterwards.
lease_claim() {
    lease_lock || return 1
    now=$(date +%s)
    since=$now
    # A run that lost its lease is still refused after the other run has ended, because that run may have changed the host.
    evicted=$STATE/evicted-$1
    if [ -e "$evicted" ] && [ "$4" != take ]; then
        emit lease taken "$(cat "$evicted")"
        return 1
    fi
    if lease_read && [ "$LEASE_RUN" = "$1" ]; then
        since=$LEASE_SINCE
    elif lease_read; then
        if [ "$4" != take ] && lease_is_live; then
            emit lease held "$LEASE_RUN" "$LEASE_SINCE" "$LEASE_HOLDER"
            return 1
        fi
        printf '%s\t%s\t%s\n' "$1" "$now" "$2" >"$STATE/evicted-$LEASE_RUN"
    fi
    rm -f "$evicted"
    lease_do lease_write "$1" "$since" $((now + $3)) "$2" && emit lease ok
}

lease_release() {
    lease_lock && lease_read && [ "$LEASE_RUN" = "$1" ] || return 0
    if a_job_is_running; then
        lease_write "$1" "$LEASE_SINCE" 0 "$LEASE_HOLDER"
    else
        rm -f "$STATE/lease"
    fi
}
