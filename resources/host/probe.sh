# shellcheck shell=sh
# The probe: everything that a scan learns of a host, in one reply. It changes nothing but, when asked, package lists.

# probe brief|whole|refresh [STAMP]. If the stamp of an earlier reply still holds, what it covers is not read again.
probe() {
    DEPTH=$1
    # In one piece, since sshd would send each line as a packet of its own. If it is cut short, there is no reply.
    all=$(probe_all "$2") || exit 1
    printf '%s\n' "$all"
}

probe_all() {
    find_package_manager
    [ "$DEPTH" = refresh ] && pm refresh | hide_credentials | emit_lines repository-error
    probe_system
    emit manager "$PM"
    # Before and after, since a package manager can start or end while its database is being read.
    emit_output lock-holder pm lock_holder
    probe_packages "$1"
    emit_output lock-holder pm lock_holder
    is_locked "$STATE/host.lock" && emit lock-holder "0 Saltlift job $(cat "$STATE/host.lock")"
    probe_unpackaged
    probe_salt
    probe_own_traces
    emit_output clock date +%s
}

# The stamp comes first, so that a change while the packages are being read leaves it out of date.
probe_packages() {
    stamp=$(pm offer_sources 2>/dev/null | cksum)
    stamp=${stamp% *}-${stamp#* }
    UNCHANGED=
    [ "$stamp" = "$1" ] && UNCHANGED=1
    pm probe
    if [ -n "$UNCHANGED" ]; then
        emit offers-unchanged
        return
    fi
    [ "$DEPTH" = refresh ] || [ "${stamp#*-}" = 0 ] || emit offers-stamp "$stamp"
    pm offers
}

probe_system() {
    read -r boot </proc/sys/kernel/random/boot_id
    read -r name </proc/sys/kernel/hostname
    { read -r machine </proc/sys/kernel/arch; } 2>/dev/null || machine=$(uname -m)
    { read -r machine_id </etc/machine-id; } 2>/dev/null || machine_id=
    emit system "$boot" "$name" "$machine" "$machine_id"
    [ -r /etc/os-release ] && while read -r line || [ -n "$line" ]; do
        case $line in ID=* | PRETTY_NAME=* | VERSION_ID=*) emit_text os "$line" ;; esac
    done </etc/os-release
    { [ -e /run/reboot-required ] || [ -e /run/reboot-needed ]; } && emit reboot-required
    probe_disks
}

probe_disks() {
    set -- /var/cache /var/lib /usr
    [ -d /opt/saltstack/salt ] && set -- "$@" /opt/saltstack/salt
    for free in $(df -k --output=avail "$@"); do
        case $free in *[!0-9]*) continue ;; esac
        emit disk "$1" "$free"
        shift
    done
}

probe_unpackaged() {
    for program in salt-minion salt-master salt-call; do
        have "$program" && emit_output salt-program command -v "$program" && return
    done
}

probe_own_traces() {
    for setting in "$STATE"/undo/*.sh; do
        setting=${setting##*/}
        [ "$setting" = '*.sh' ] || emit changed-setting "${setting%.sh}"
    done
    for setting in "$STATE"/undo/*.failed; do
        [ -e "$setting" ] && emit_text failed-undo "$(cat "${setting%.failed}.d"/* 2>/dev/null || echo "$setting")"
    done
    lease_read && lease_is_live && emit leased
}

probe_salt() {
    MINION_PID='' MINION_USER='' MASTER_USER=''
    find_salt_units
    # Listed before systemd is asked, so that a restart in between cannot make the new minion look like a stray.
    PROCESSES=
    [ -z "$SALT_UNITS" ] || find_minion_processes
    for unit in $SALT_UNITS; do
        probe_unit "$unit"
    done
    if [ -e "$MINION_CONF/minion" ] || [ -d "$MINION_CONF/minion.d" ]; then
        probe_minion
    fi
    have salt-master && probe_master
    probe_pip_modules
}

probe_unit() {
    properties=$(TZ=UTC systemctl show "$1.service" -p Id,LoadState,ActiveState,SubState,UnitFileState,Result,KillMode \
        -p NeedDaemonReload,MainPID,NRestarts,User,ExecMainStartTimestamp,ExecMainExitTimestamp \
        -p ExecMainStartTimestampMonotonic,ExecMainExitTimestampMonotonic \
        -p ActiveEnterTimestampMonotonic,ActiveExitTimestampMonotonic)
    emit_text unit "$properties"
    good_signs=0
    each_line "$properties" take_property "$1"
    case $properties in *LoadState=not-found*) return ;; esac
    # Reading a large journal can take seconds, so a brief probe leaves out that of a unit which has never faltered.
    [ "$DEPTH" = brief ] && [ "$good_signs" = 3 ] && return
    emit_text "journal$TAB$1" "$(journalctl -q --no-pager -n 8 -o cat -u "$1" 2>/dev/null)" 240
}

# take_property UNIT NAME=VALUE
take_property() {
    case $2 in
    MainPID=*) find_program_state "${2#*=}" && emit program "$1" "$PROGRAM_STATE" ;;
    NRestarts=[1-9]*) probe_starts "$1" ;;
    esac
    case $1:$2 in
    *:ActiveState=active | *:UnitFileState=enabled | *:NRestarts=0) good_signs=$((good_signs + 1)) ;;
    "$MINION_UNIT":MainPID=*) MINION_PID=${2#*=} ;;
    "$MINION_UNIT":User=*) MINION_USER=${2#*=} ;;
    salt-master:User=*) MASTER_USER=${2#*=} ;;
    esac
}

# Once systemd has restarted a unit, only the journal knows how long the process before had lived. The id is that of
# systemd's message "Started".
probe_starts() {
    journalctl -q --no-pager -b -n 2 -o short-monotonic "UNIT=$1.service" MESSAGE_ID=39f53479d3a045ac8e11786248231fbf 2>/dev/null |
        sed -n 's/^\[ *\([0-9]*\).*/\1/p' | emit_lines "started$TAB$1"
}

# probe_master_name ROLE NAME
probe_master_name() {
    name=$2
    case $name in \[*\]*) name=${name#?} && name=${name%%]*} ;; *:*:*) ;; *) name=${name%:*} ;; esac
    case $name in
    *[!0-9.]*) addresses=$(timeout 3 getent ahosts -- "$name" | awk '!seen[$1]++ { printf "%s ", $1 }') ;;
    *) addresses=$name ;;
    esac
    emit master-name "$1" "$name" "$addresses"
}

# probe_user UNIT ROLE UNIT_USER
probe_user() {
    find_setting user
    user=${SETTING:-$3}
    [ -n "$user" ] && [ "$user" != root ] || return 0
    emit user "$1" "$user"
    unreadable_files "$user" "$2" | head -n 20 | emit_lines "unreadable$TAB$1"
}

# probe_jobs TAG FOLDER
probe_jobs() {
    set -- "$1" "$2" "$2"/*
    [ "$3" = "$2/*" ] || emit_text "$1" "$(live_jobs "$2")"
}

probe_minion() {
    find_settings "$MINION_CONF/minion"
    emit_text "setting${TAB}minion" "$SETTINGS"
    if [ -s "$MINION_CONF/minion_id" ]; then
        read -r id <"$MINION_CONF/minion_id"
        emit_text cached-id "$id"
    fi
    find_setting master
    each_line "${SETTING:-salt}" probe_master_name minion
    probe_minion_keys
    find_setting cachedir
    probe_jobs job "${SETTING:-$MINION_CACHE}/proc"
    probe_user "$MINION_UNIT" minion "$MINION_USER"
    find_kill_mode_drop_in "$MINION_UNIT"
    [ -e "$DROP_IN" ] && emit kill-mode-drop-in "$MINION_UNIT"

    [ -n "$PROCESSES" ] || return 0
    find_strays "$MINION_PID"
    for pid in $STRAYS; do
        [ -e "/proc/$pid" ] && emit stray "$MINION_UNIT" "$(describe_process "$pid")"
    done
    if is_connected; then
        emit connections 1
    else
        emit connections 0
    fi
}

probe_master() {
    find_settings /etc/salt/master
    probe_master_keys
    emit_text "setting${TAB}master" "$SETTINGS"
    find_setting syndic_master
    have salt-syndic && each_line "$SETTING" probe_master_name syndic
    have ip && ip -o address show scope global | awk '{ sub(/\/.*/, "", $4); print $4 }' | emit_lines address
    grep -hsE '^ *"minimum_auth_version": [0-9]' /opt/saltstack/salt/lib/python3*/site-packages/salt/config/__init__.py \
        /usr/lib/python3*/*-packages/salt/config/__init__.py | tr -dc '0-9\n' | emit_lines default-auth-version
    probe_user salt-master master "$MASTER_USER"
    find_setting cachedir
    probe_jobs runner "${SETTING:-/var/cache/salt/master}/proc"
    probe_runner_commands
}

# A runner started from a shell works inside that salt-run process. Its arguments can be secrets, so only the function
# is named. Saltlift's own questions are left out.
probe_runner_commands() {
    grep -las -e 'salt-run' /proc/[0-9]*/cmdline | while IFS=/ read -r _ _ pid _; do
        tr '\0' ' ' <"/proc/$pid/cmdline" | awk -v pid="$pid" '
            ($1 ~ /(^|\/)salt-run$/ || ($1 ~ /python/ && $2 ~ /(^|\/)salt-run$/)) && !/fileserver.file_list|cache.grains/ {
                for (i = 2; i <= NF; i++) if ($i ~ /^[a-z_]+\.[a-z_]+$/) { print $i " (pid " pid ")"; exit }
            }'
    done 2>/dev/null | head -n 5 | emit_lines runner
}

probe_pip_modules() {
    for module in /opt/saltstack/salt/extras-3.*/*.dist-info; do
        module=${module##*/}
        [ "$module" = '*.dist-info' ] || emit pip-module "${module%.dist-info}"
    done
}
