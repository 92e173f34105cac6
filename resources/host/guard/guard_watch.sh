# shellcheck shell=sh
# The guard's loop, which checks Salt's daemons until guard_decide has a verdict.

read_clock() {
    read -r NOW _ </proc/uptime
    NOW=${NOW%.*}
}

# A sleep that does not outlive a stop of the unit.
interruptible_sleep() {
    sleep "$1" &
    trap 'kill $! 2>/dev/null; exit 0' TERM
    wait $!
    trap - TERM
}

# ask_minion [runs] runs guard_question.py. With "runs", it is already known that the minion can run a job, and that test is
# skipped.
ask_minion() (
    find_salt_python minion
    use_minion_environment
    LC_ALL=C.UTF-8 timeout -k 5 50 "$PYTHON" -B -c "$(guard_question_py)" "$MINION_CONF" "$@" 2>"$JOB/question-log"
)

# has_line LINE TEXT succeeds if the text has exactly that line.
has_line() {
    case $NL$2$NL in *"$NL$1$NL"*) return 0 ;; esac
    return 1
}

# log_since UNIT MICROSECONDS_OF_UPTIME. Whole seconds are too coarse: the previous process often logs its last lines in the
# same second.
log_since() {
    journalctl -q --no-pager -b -n 2000 -o short-monotonic -u "$1" |
        awk -F'[][]' -v start="$2" '/^\[/ { is_new = $2 * 1e6 >= start + 0 } is_new'
}

log_since_start() {
    log_since "$1" "$(unit_property "$1" ExecMainStartTimestampMonotonic)"
}

# Whether the log in standard input shows that somebody sent SIGTERM or SIGINT. After a crash, systemd may send that signal to
# the remaining processes, which does not count.
log_shows_stop_signal() {
    awk '/received a SIG(TERM|INT)/ { told = 1 } / systemd\[1\]: .*Main process exited, code=(killed|dumped)/ { crashed = 1 }
        END { exit !told || crashed }'
}

# Whether the minion's jobs crash in Salt's own machinery, and not for want of something on the host. What a job's
# function raises is caught before that.
jobs_crash() {
    log_since_start "$MINION_UNIT" | awk "/un-handled exception from the multiprocessing process 'ProcessPayload/"' { crashes++ }
        /No space left|Too many open files|Cannot allocate memory|Read-only file system/ { wants = 1 }
        END { exit crashes < 2 || wants }'
}

# Whether a unit that is down was stopped on request. Such a unit leaves the state "active" before its process exits, even if it
# has to be killed.
was_stopped_deliberately() {
    case $(unit_property "$1" Result) in watchdog | oom-kill | start-limit-hit) return 1 ;; esac
    if [ "$(unit_property "$1" InactiveExitTimestampMonotonic)" -gt "$(unit_property "$1" ActiveEnterTimestampMonotonic)" ]; then
        # Its last start did not succeed.
        [ "$(unit_property "$1" ActiveState)" = inactive ]
    else
        ! exited_by_itself "$1" || log_since_start "$1" | log_shows_stop_signal
    fi
}

# worker_was_replaced MAIN_PID. The minion works in a child, which the main process starts again without systemd's knowledge.
worker_was_replaced() {
    worker='' parent=''
    read -r worker 2>/dev/null <"${PID_FILE:-/run/$MINION_UNIT.pid}"
    read -r parent 2>/dev/null <"/proc/${worker:-0}/stat"
    # shellcheck disable=SC2086 # its state, its parent and further numbers
    set -- "$1" "$WORKER" ${parent##*) }
    [ "$4" = "$1" ] || return
    WORKER=$worker
    [ -n "$2" ] && [ "$2" != "$worker" ]
}

# Whether the minion worked on this release until somebody changed its settings and restarted it.
was_misconfigured() {
    [ -z "$SUBJECT" ] && [ -s "$JOB/worked" ] &&
        [ "$(cat "$JOB/worked")" != "$(unit_property "$MINION_UNIT" ExecMainStartTimestampMonotonic)" ] || return
    SETTINGS=
    find_config_files minion
    with_lines "$CONFIG_FILES" any_is_newer "$JOB/worked"
}

# A master that has served on this release and then hangs may be waiting for something else, such as its source of pillar.
check_own_master() {
    if [ ! -s "$JOB/own-server" ]; then
        [ -n "$(sockets_of salt-master listening)" ] && AGENT=untested || AGENT=silent
    elif read -r transport server <"$JOB/own-server" && answers_ping "$transport" "$server"; then
        AGENT=working
        true >"$JOB/served"
    else
        AGENT=silent
    fi
}

# Asks each process once, and again while its answer lacks something. What the old release could not show is not
# required of the new one.
check_minion() {
    signed_in=yes was_asked=''
    [ ! -s "$JOB/masters" ] || is_signed_in || signed_in=no
    if [ -z "$ANSWER" ] || { [ "$signed_in" = yes ] && [ -n "$LACKS" ]; }; then
        ANSWER=asked$NL$(ask_minion ${RUNS:+runs}) LACKS='' was_asked=yes
        ! has_line runs "$ANSWER" || RUNS=yes
        ! has_line ready "$BEFORE" || has_line ready "$ANSWER" || has_line cannot-ask "$ANSWER" || LACKS=silent
        ! has_line runs "$BEFORE" || has_line runs "$ANSWER" || LACKS=mute
        DELAY=$(printf '%s\n' "$BEFORE" "$ANSWER" 'delay 0' | sed -n 's/^delay //p' | sort -n | tail -n 1)
        [ "$signed_in" = yes ] || ! is_signed_in || signed_in=yes
    fi
    if [ -n "$LACKS" ]; then
        AGENT=$LACKS
    elif [ ! -e "$JOB/confirmed" ] && ! has_line jobs-crash "$BEFORE" && jobs_crash; then
        AGENT=mute
    elif [ "$signed_in" = no ]; then
        AGENT=silent
    elif has_line runs "$ANSWER" && has_line ready "$ANSWER"; then
        AGENT=working
    else
        AGENT=untested
    fi
}

# check_unit UNIT sets AGENT. SEEN has the starts that were counted.
check_unit() {
    # shellcheck disable=SC2046 # each is NAME=VALUE, in the order of the names
    set -- "$1" $(systemctl show -p ActiveState,ExecMainStartTimestampMonotonic,MainPID,NRestarts "$1" | sort)
    state=${2#*=} start=${3#*=} main=${4#*=} restarts=${5#*=}
    # A restart on request clears systemd's count, and then it begins again.
    [ "${restarts:-0}" != 0 ] || ! has_line "$1 restart 1" "$SEEN" || SEEN=$(printf '%s\n' "$SEEN" | grep -vF "$1 restart ")
    if [ "${restarts:-0}" != 0 ] && ! has_line "$1 restart $restarts" "$SEEN"; then
        # "since" is the start time of the last process that was seen. It is empty if that process's end has been counted
        # already.
        since=$(printf '%s\n' "$SEEN" | awk -v unit="$1" '$1 == unit { since = $2 == "start" ? $3 : "" } END { print since }')
        [ -n "$since" ] && log_since "$1" "$since" | log_shows_stop_signal && AGENT=starting || AGENT=revived
        SEEN=$SEEN$NL"$1 restart $restarts"
    elif [ "$state" = failed ] || [ "$state" = inactive ]; then
        was_stopped_deliberately "$1" && AGENT=stopped || AGENT=dead
    elif [ "$state" != active ]; then
        AGENT=starting
    elif ! has_line "$1 start $start" "$SEEN"; then
        SEEN=$SEEN$NL"$1 start $start" AGENT=restarted
        [ "$1" != "$MINION_UNIT" ] || ANSWER='' RUNS='' WORKER=''
    elif [ "$1" = "$MINION_UNIT" ] && worker_was_replaced "$main"; then
        AGENT=revived ANSWER=''
    elif [ "$1" = salt-master ]; then
        check_own_master
    elif [ "$1" = "$MINION_UNIT" ]; then
        check_minion
        # An answer says nothing of a process that has ended while it was asked.
        if [ -n "$was_asked" ] && [ "$(unit_property "$1" ActiveState) $(unit_property "$1" ExecMainStartTimestampMonotonic)" != "active $start" ]; then
            AGENT=starting
        elif [ "$AGENT" = working ] && ! has_line worked "$ANSWER"; then
            ANSWER=$ANSWER${NL}worked
            echo "$start" >"$JOB/worked"
        fi
    else
        AGENT=working
    fi
}

# Sets AGENT and MASTER, and the UNIT that they are about. A master is looked at first, since its own minion depends on it.
check_agents() {
    all=untested MASTER=serves
    [ -z "$WATCHED" ] || all=working
    for UNIT in $WATCHED; do
        check_unit "$UNIT"
        case $AGENT in working) ;; untested) all=untested ;; *) break ;; esac
    done
    case $UNIT:$AGENT in
    :* | *:working | *:untested) AGENT=$all ;;
    *:starting | *:restarted | *:stopped) ;;
    salt-master:*) [ "$AGENT" != silent ] || [ ! -e "$JOB/served" ] || MASTER=away ;;
    *) if [ "$UNIT" = "$MINION_UNIT" ] && was_misconfigured; then AGENT=stopped; else check_master; fi ;;
    esac
}

# watch_agents SECONDS_TO_WORK DEATHS sets ACTION to a verdict of guard_decide's.
watch_agents() {
    # The third term is the longest watch. It is about a day with the default --guard-time.
    terms="$1 $SIGN_IN_SECONDS $(($1 + 720 * GUARD_SECONDS))" memory=$2
    BEFORE=$(cat "$JOB/before") ANSWER='' RUNS='' LACKS='' SEEN='' UNIT='' WORKER='' DELAY=0 last_look=''
    PID_FILE=$(sed -n 's/^pidfile //p' "$JOB/before")
    read_clock
    while :; do
        earlier=$NOW asked=''
        [ ! -e "$JOB/asked" ] || asked=yes
        [ -z "$asked" ] || [ "$AGENT" != working ] || [ -n "$SUBJECT" ] || ANSWER=
        check_agents
        read_clock
        decision=$(guard_decide "$terms" "$memory" "$AGENT" "$MASTER" $((NOW - earlier)) "$DELAY")
        ACTION=${decision%% *} memory=${decision#* }
        [ "${memory%% *}" = 0 ] || record_agent_death
        [ -z "$asked" ] || finish_requested_recheck
        case $ACTION in
        keep)
            # The minion is asked once more before the upgrade is kept, because its last answer may be old.
            [ -z "$last_look" ] || return 0
            ANSWER='' last_look=yes
            continue
            ;;
        await-master) [ "$GUARD" != checking ] || return 0 ;;
        restart) SEEN='' && step_restart "$UNIT" ;;
        watch) ;;
        *) return 0 ;;
        esac
        last_look=
        case $AGENT:$MASTER in
        restarted:*) ;;
        starting:* | revived:* | dead:serves) interruptible_sleep 1 ;;
        *) interruptible_sleep 4 ;;
        esac
    done
}

# Records that a unit has died. Saltlift then knows that the guard restarted it, and the count survives a reboot.
record_agent_death() {
    [ -z "$SUBJECT" ] && [ "$GUARD" != checking ] || return 0
    SUBJECT=$UNIT
    collect_evidence "$UNIT"
    guard_move "$JOB" 'watching committed' '' none "$UNIT"
}

# Removing the file "asked" tells Saltlift, which is waiting, that no roll back is about to start. That works on a full disk
# too.
finish_requested_recheck() {
    case $ACTION:$AGENT:$SUBJECT in await-master:* | *:stopped:* | *:working: | *:untested:) rm -f "$JOB/asked" ;; esac
}
