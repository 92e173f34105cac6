# shellcheck shell=sh
# What the guard does next, from what it has seen. Nothing here looks at the host or changes it.
# tests/unit/host/guard_cases.txt holds the cases, for this function and for the simulator's model of it.

# guard_decide "TERMS" "MEMORY" AGENT MASTER SECONDS DELAY prints an action, and then the memory for the next call.
#
# TERMS    How long the agent must work, how long it may take to sign in, and how long the guard waits at most.
# MEMORY   At first, the number of times that the agent has died already.
# AGENT    working    It has shown that it does work.
#          untested   It is up, and there is no way to ask it.
#          silent     It is up, but has not signed in, or has not finished its start.
#          mute       Its code runs no job.
#          dead       It has ended, or could not start, and nobody told it to stop.
#          revived    The same, and systemd or its own main process has started it again.
#          restarted  Somebody has restarted it.
#          starting   It is starting or stopping.
#          stopped    Somebody has stopped it, or has restarted it on settings of their own that do not work.
# MASTER   serves, refuses (the key that it took before), away or unknown. It matters only for an agent that is silent, dead or revived.
# SECONDS  Since the last look.
# DELAY    How long the host's settings may keep a sound minion from signing in.
#
# The action is watch, await-master, restart, keep, leave, or a cause for going back: died, silent or no-jobs.
# shellcheck disable=SC2086 # the terms and the memory are words
guard_decide() (
    # One death may be the host's doing, such as a lack of memory. A second is the release's.
    deaths_tolerated=1
    # A master that has just come back has all its minions to sign in.
    sign_in_factor_after_outage=5
    # A longer gap between two looks means that the host stood still, and that is not held against the agent.
    longest_gap=60

    agent=$3 master=$4 seconds=$5 delay=$6
    set -- $1 $2
    time_to_work=$1 time_to_sign_in=$2 longest_watch=$3
    deaths=$4 watched=${5:-0} last_condition=${6:-none} lasted=${7:-0} master_was_away=${8:-no} next_death_excused=${9:-no}

    case $agent:$master in
    working:* | untested:*) condition=up ;;
    silent:serves | mute:*) condition=failing ;;
    silent:* | dead:away | revived:away | dead:refuses | revived:refuses) condition=without-master ;;
    dead:* | revived:*) condition=ended ;;
    stopped:*) condition=stopped ;;
    *) condition=changing ;;
    esac
    watched=$((watched + seconds))
    [ "$condition" != failing ] || [ "$seconds" -le "$longest_gap" ] || seconds=$longest_gap
    if [ "$condition" = "$last_condition" ]; then lasted=$((lasted + seconds)); else lasted=0; fi

    action=watch
    case $condition in
    up)
        master_was_away=no next_death_excused=no
        if [ "$lasted" -ge "$time_to_work" ]; then
            if [ "$agent" = working ]; then action=keep; else action=leave; fi
        fi
        ;;
    stopped) [ "$lasted" -lt "$time_to_work" ] || action=leave ;;
    failing)
        if [ "$agent" = mute ]; then
            [ "$lasted" -lt "$time_to_sign_in" ] || action=no-jobs
        else
            [ "$master_was_away" = no ] || time_to_sign_in=$((sign_in_factor_after_outage * time_to_sign_in))
            [ "$lasted" -lt $((time_to_sign_in + delay)) ] || action=silent
        fi
        ;;
    without-master)
        action=await-master master_was_away=yes next_death_excused=yes
        # Only a new try shows whether the master takes the key again.
        if [ "$agent:$master" = dead:refuses ] && [ "$lasted" -ge "$time_to_sign_in" ]; then
            action=restart lasted=0
        fi
        ;;
    ended)
        [ "$next_death_excused" = yes ] || deaths=$((deaths + 1))
        next_death_excused=no
        if [ "$deaths" -gt "$deaths_tolerated" ]; then
            action=died
        elif [ "$agent" = dead ]; then
            action=restart
        fi
        ;;
    esac
    case $action in watch | await-master) [ "$watched" -lt "$longest_watch" ] || action=leave ;; esac
    echo "$action $deaths $watched $condition $lasted $master_was_away $next_death_excused"
)
