# shellcheck shell=sh
# Lists what works on the host, so that Saltlift can compare it before and after a change.
# Each function look_KIND prints signs of that kind, as "KIND NAME VALUE COUNT DETAIL" with tabs between.
# KINDS is a list of kinds with commas between.

# health_record RUN KINDS SIGNS collects the signs, and stores them under the run's name. SIGNS are further ones that only
# Saltlift can see.
health_record() {
    collect_signs "$2" ''
    [ -z "$3" ] || printf '%s\n' "$3" >>"$SCRATCH/signs"
    emit_lines sign 600 <"$SCRATCH/signs"
    # A job whose start seemed lost may already be changing the host. The record from before that job must then be kept.
    if is_locked "$STATE/host.lock" && [ -e "$STATE/health/$1" ]; then
        return
    fi
    (umask 077 && mkdir -p "$STATE/health" && write_durably "$STATE/health/$1" <"$SCRATCH/signs") 2>&1 | emit_lines error
}

# health_compare KINDS RUN... collects the signs, and also prints the stored records of those runs.
health_compare() {
    kinds=$1
    shift
    earlier=
    for run; do
        [ -e "$STATE/health/$run" ] || continue
        emit_lines "earlier$TAB$run" 600 <"$STATE/health/$run"
        earlier="$earlier $STATE/health/$run"
    done
    collect_signs "$kinds" "$earlier"
    emit_lines sign 600 <"$SCRATCH/signs"
}

# collect_signs KINDS EARLIER_FILES writes $SCRATCH/signs. A sign "looked" follows each kind that could be looked at.
collect_signs() {
    find_package_manager
    find_salt_units
    need_scratch
    EARLIER=$2
    printf 'time\t%s\nboot\t%s\n' "$(date +%s)" "$(cat /proc/sys/kernel/random/boot_id)" >"$SCRATCH/signs"
    # Services and ports are collected first and in order, because look_port needs the services and look_api needs the ports.
    for kind in $(echo "$1" | tr , ' '); do
        case $kind in service | port) collect_kind "$kind" ;; *) collect_kind "$kind" & ;; esac
    done
    wait
    cat "$SCRATCH"/*.kind >>"$SCRATCH/signs" 2>/dev/null
}

collect_kind() {
    ("look_$1" && printf 'looked\t%s\n' "$1") >"$SCRATCH/$1.kind" 2>/dev/null
}

# A service is "running", "young" in its first seconds, or "suspended", and counts the restarts by systemd. A unit with no
# process, such as a firewall, a timer or a mount, is "active". One that ends when its work is done is a "job", and one that
# systemd starts when it is needed is "on-demand". The detail says whether a boot would start it.
look_service() {
    [ -d /run/systemd/system ] || return
    systemctl list-units --type=service,timer,socket,path,mount,target --state=active,reloading,failed --no-legend --plain --full \
        >"$SCRATCH/units" || return
    read -r uptime _ </proc/uptime
    # Containers and logins can have thousands of mounts.
    awk '$3 != "failed" && $1 !~ /^(run|sys|dev|proc|snap|var-lib-(docker|kubelet|containers))-.*\.mount$/ { print $1 }' "$SCRATCH/units" |
        xargs -r -d '\n' systemctl show -p Id,SubState,UnitFileState,NRestarts,MainPID,ExecStart,RootDirectory,RootImage \
            -p ActiveEnterTimestampMonotonic,TriggeredBy,BusName,StopWhenUnneeded,RemainAfterElapse,WantedBy,RequiredBy,UpheldBy -- |
        awk -v uptime="$uptime" -v agents=" salt-master salt-syndic $MINION_UNIT salt-api " -v first="$(systemctl get-default)" \
            -v until_boot="$(printf '%s ' /run/systemd/system/*.wants/*)" "$(service_rules)" >"$SCRATCH/services"
    while IFS=$TAB read -r _ name state rest; do
        if [ "$state" = job ] && last_run_failed "$name"; then state=failed rest=; fi
        printf 'service\t%s\t%s\t%s\n' "$name" "$state" "$rest"
    done <"$SCRATCH/services"
    awk '$3 == "failed" { print "service\t" $1 "\tfailed" }' "$SCRATCH/units" | tee "$SCRATCH/failed"
    # shellcheck disable=SC2086 # these paths hold no spaces
    awk -F'\t' 'FILENAME ~ /(services|failed)$/ { known[$2]; next } $1 == "time" { time = $2 }
        $1 == "service" && $3 != "on-demand" && $3 != "failed" && !($2 in known) { known[$2]; print time, $2 }' \
        "$SCRATCH/services" "$SCRATCH/failed" $EARLIER |
        while read -r time name; do
            printf 'service\t%s\t%s\n' "$name" "$(how_service_ended "$name" "$time")"
        done
}

# A job that runs again has lost its last result, except in the journal. The ids are those of "Failed with result" and
# "Deactivated successfully".
last_run_failed() {
    journalctl -q --no-pager -o export -n 1 "UNIT=$1" MESSAGE_ID=d9b373ed55a64feb8242e02dbe79a49c MESSAGE_ID=7ad2d189f7e94e70a38c781354912448 |
        grep -q '^MESSAGE_ID=d'
}

# how_service_ended UNIT SINCE prints "finished" for one that has done its work, "exited" for an enabled one that ended
# by itself without an error, "passed-over" if its condition failed, and else systemd's state. systemd forgets a unit
# that nothing needs, so the journal is asked: its ids are those of "Stopping" and "Deactivated successfully".
how_service_ended() {
    properties=$(systemctl show -p Result,ExecMainCode,UnitFileState,TriggeredBy,ConditionResult,ConditionTimestampMonotonic -- "$1")
    # Such as a unit for the first boot only.
    case $properties in *ConditionResult=no*) case $properties in *Monotonic=[1-9]*) echo passed-over && return ;; esac ;; esac
    case $NL$properties in
    *"${NL}Result="[!s]* | *"${NL}Result=s"[!u]*) echo failed && return ;;
    *ExecMainCode=[23]*) echo stopped && return ;;
    esac
    last=$(journalctl -q --no-pager -o export --since "$(date -d "@$2" '+%F %T')" "UNIT=$1" \
        MESSAGE_ID=de5b426a63be47a7b6ac3eaac82e2f6f MESSAGE_ID=7ad2d189f7e94e70a38c781354912448 |
        sed -n 's/^MESSAGE_ID=\(.\).*/\1/p' | tail -n 2 | tr -d '\n')
    case $last in 7 | 77) ;; *) echo stopped && return ;; esac
    case $properties in
    *TriggeredBy=[!"$NL"]*) echo finished ;;
    *UnitFileState=enabled*) echo exited ;;
    *) echo finished ;;
    esac
}

# A port is "passing" if the kernel chose its number, or if it belongs to a login, a pod or a service on demand, and
# "by-hand" if no service or container has it. Its detail is its program and that program's unit. Only this host's processes count, whoever else shares its network.
look_port() {
    find /proc/[0-9]*/fd -lname 'socket:*' -printf '%h %l\n' >"$SCRATCH/sockets"
    read -r lowest highest <<END
$(cat /proc/sys/net/ipv4/ip_local_port_range)
END
    set -- /proc/net/tcp /proc/net/udp
    [ ! -e /proc/net/tcp6 ] || set -- "$@" /proc/net/tcp6 /proc/net/udp6
    touch "$SCRATCH/services"
    awk -v lowest="$lowest" -v highest="$highest" -v api="$SCRATCH/api-addresses" "$(port_rules)" \
        "$SCRATCH/services" "$@" "$SCRATCH/sockets"
}

look_api() {
    [ -s "$SCRATCH/api-addresses" ] || return 0
    find_salt_python master
    timeout 30 "$PYTHON" -B -c "$(api_status_py)" <"$SCRATCH/api-addresses"
}

# The errors in each daemon's log, with how often its present process has logged them.
look_error() {
    set --
    for unit in $SALT_UNITS; do
        case $unit in
        "$MINION_UNIT") role=minion ;;
        salt-proxy@*) role=proxy ;;
        *) role=${unit#salt-} ;;
        esac
        set -- "$@" "$unit" "$(unit_time "$unit" ExecMainStartTimestamp)" "$(log_file_of "$role")"
    done
    if have "$SALT_CALL"; then find_salt_python minion; else find_salt_python master; fi
    timeout 30 "$PYTHON" -B -c "$(log_errors_py)" "$@"
}

log_file_of() {
    SETTINGS=
    find_config_files "$1"
    case $1 in minion | master) with_lines "$CONFIG_FILES" grep -qsE '^[^#]*(log_file|include|root_dir)' /dev/null && find_settings "$1" ;; esac
    find_setting log_file "/var/log/salt/$1"
    echo "${SETTING#file://}"
}

# Minions' keys and rotated logs are left out, because they appear and disappear in normal use.
look_mode() {
    printf 'users\tdaemons\t%s\n' "$(configured_users | cksum)"
    id salt >/dev/null && printf 'mode\tthe account salt\t%s\n' "$(id -Gn salt) $(getent passwd salt | cut -d: -f7) $(account_settings)"
    find -L /etc/salt /var/log/salt -maxdepth 3 ! -type l ! -path "*$NL*" ! -path "*$TAB*" ! -name '*.[0-9]*' ! -name '*-20[0-9]*' \
        ! -name _schedule.conf ! -name '*.dpkg-*' ! -name '*.rpm*' ! -name '*saltlift*' -printf 'mode\t%p\t%u:%g %m\n' |
        awk 'NR > 300 { print "cut\tmode"; exit } 1'
}

look_mine() {
    systemctl -q is-active salt-master || return
    find_salt_python master
    timeout 100 "$PYTHON" -B -c "$(mine_py)" count
}

# set_check SECONDS plain|sealed COMMAND
set_check() {
    CHECK_SECONDS=$1 CHECK_FORM=$2 CHECK=$3
}

# Runs the operator's check. The sign's COUNT is the command's exit code.
look_check() {
    if [ "$CHECK_FORM" = sealed ]; then
        find_settings minion
        find_own_folders minion
        find_salt_python minion
        CHECK=$("$PYTHON" -B -c "$(seal_py)" open "$PKI/minion.pem" "$CHECK") || return
    fi
    # The output goes to a file, because a process that the command leaves running would hold a pipe open.
    timeout -k 5 "$CHECK_SECONDS" /bin/sh -c "$CHECK" >"$SCRATCH/check-output" 2>&1
    printf 'check\tcommand\tended\t%s\n' "$?"
    tail -c 2000 "$SCRATCH/check-output" | tail -n 10 | tr '\t' ' ' | hide_credentials | awk 'NF { print "output\t" NR "\t\t0\t" $0 }'
}
