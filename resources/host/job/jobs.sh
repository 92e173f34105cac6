# shellcheck shell=sh
# Starts, watches and prunes jobs. What runs inside one is in job.sh.

# job_start ID SCRIPT SHA256, and then lease_claim's arguments. Calling it twice for one id runs the job once.
job_start() {
    job=$STATE/jobs/$1
    id=$1
    script=$2
    digest=$3
    shift 3
    lease_claim "$@" && require_systemd || return
    [ ! -e "$STATE/withdrawn-$id" ] || return 0
    [ -d "$job" ] || job_stage 2>&1 | emit_lines error
    [ -d "$job" ] || return
    [ -e "$job/started" ] || job_launch 7>&- 2>&1 | emit_lines error
    waited=0
    while [ ! -e "$job/started" ] && [ $((waited += 1)) -le 400 ]; do
        sleep 0.05
    done
    [ -e "$job/started" ] && emit started
}

# job_withdraw ID. Unless the job has started, it never will: a start that was thought lost may still be on its way.
job_withdraw() {
    lease_lock || return 0
    [ -e "$STATE/jobs/$1/started" ] || true 2>/dev/null >"$STATE/withdrawn-$1"
    exec 7>&-
}

job_stage() {
    umask 077
    staged=$STATE/jobs/.$id
    rm -rf "$staged"
    mkdir "$staged" && echo 1 >"$staged/format" && : >"$staged/log" && printf '%s' "$script" >"$staged/script" &&
        [ "$(sha256sum <"$staged/script" | cut -d' ' -f1)" = "$digest" ] && mv -T "$staged" "$job" && return
    echo "The job could not be written to $STATE/jobs."
    rm -rf "$staged"
}

# With KillMode=process, whatever becomes of the job's shell, systemd does not kill a package manager under it.
job_launch() {
    systemd-run --quiet --unit "saltlift-job-$id" --description "Saltlift job $id" -p KillMode=process /bin/sh "$job/script"
}

# job_watch ID OFFSET SEEN SECONDS. Waits for the log to grow past SEEN bytes,
# then reports the job's state and its log from the offset.
job_watch() {
    job=$STATE/jobs/$1
    offset=$2
    if [ ! -e "$job/started" ]; then
        emit job absent
        [ ! -e "$STATE/withdrawn-$1" ] || emit withdrawn
        return
    fi
    read -r boot started <"$job/started"
    rounds=$(($4 * 4))
    # Waiting on the job's lock, and not just sleeping, shows its end at once.
    while [ ! -e "$job/result" ] && [ "$(stat -c %s "$job/log")" -le "$3" ] && [ $((rounds -= 1)) -ge 0 ]; do
        flock -s -w 0.25 "$job/lock" true && break
    done
    job_state
    [ "$state" = running ] && ! is_locked "$job/lock" && [ "$(stat -c %s "$job/log")" -le "$3" ] && sleep 1
    emit job "$state" $(($(date +%s) - started)) "$boot" "$(boot_id)"
    size=$(stat -c %s "$job/log")
    # The log is synced before it is sent. Otherwise a power cut could shorten it, and Saltlift's offset would skip what is
    # written after the boot.
    [ "$size" -le "$offset" ] || sync "$job/log" 2>/dev/null
    # A host that prints faster than anyone reads is skipped ahead, and the gap is reported.
    [ $((size - offset)) -gt 262144 ] && offset=$((size - 65536))
    emit log "$offset" "$size" "$(tail -c +$((offset + 1)) "$job/log" | head -c $((size - offset)) | base64 | tr -d '\n')"
    show_guard "$job/guard"
    [ "$state" = finished ] && cat "$job/result"
}

# Checks the guard, then the lock, then the result. In this order, a job that ends between two checks is seen as finished, and
# not as dead.
job_state() {
    state=running
    guard_is_at_work "$job" && return
    [ -e "$job/after-boot" ] && [ -e "$job/result" ] && return
    state=died
    [ "$boot" = "$(boot_id)" ] && is_locked "$job/lock" && state=running
    [ -e "$job/result" ] && state=finished
    return 0
}

# job_forget ID removes the folder of a finished job that has changed nothing.
job_forget() {
    [ ! -e "$STATE/jobs/$1/result" ] || rm -rf "${STATE:?}/jobs/$1"
}

# jobs_prune MINUTES. Removes the folders of jobs that ended longer ago, with their backups, and old downloads and baselines.
# A guard that is at work keeps what it needs.
jobs_prune() {
    [ -d "$STATE/jobs" ] || return 0
    lease_read && lease_is_live && return
    guarded=
    [ ! -e /etc/systemd/system/saltlift-guard.service ] || guarded=$STATE/$(readlink "$STATE/guard")
    find "$STATE/jobs" -mindepth 1 -maxdepth 1 -type d ! -mmin "-$1" | while read -r job; do
        [ "$job/guard" = "$guarded" ] || is_locked "$job/lock" || { rm -rf "$job" && emit pruned "${job##*/}"; }
    done
    find "$STATE" -maxdepth 1 -name 'withdrawn-*' ! -mmin "-$1" -delete
    [ -n "$guarded" ] || find "$STATE/archives" -mindepth 1 -maxdepth 1 ! -mmin "-$1" -exec rm -rf {} + 2>/dev/null
    find "$STATE/baselines" "$STATE/states-before" "$STATE/health" -mindepth 1 -maxdepth 1 ! -mmin "-$1" -exec rm -rf {} + 2>/dev/null
}
