# shellcheck shell=sh
# The probe: everything that a scan learns of a host, in one reply. It changes nothing but, when asked, package lists.

# probe brief|full|refresh [STAMP [MINION_SETTINGS [MASTER_SETTINGS]]], the last three from an earlier reply. What their
# stamps show to be unchanged is not read again.
probe() {
    DEPTH=$1 EARLIER_MINION=$3 EARLIER_MASTER=$4
    # The output is printed in one piece, because sshd would send each line as a packet of its own. A probe that dies prints no
    # reply.
    all=$(probe_all "$2") || exit 1
    printf '%s\n' "$all"
}

probe_all() {
    find_package_manager
    probe_refresh
    probe_system
    emit manager "$PM"
    [ "$PM" != dnf ] || probe_unsupported_manager
    # The lock is checked before and after the packages are read, because a package manager can start or end in between.
    emit_output lock-holder pm lock_holder
    probe_packages "$1"
    holder=$(pm lock_holder)
    [ -z "$holder" ] || { emit lock-holder "$holder" && emit lock-work "$(describe_work "${holder%% *}")"; }
    is_locked "$STATE/host.lock" && emit lock-holder "0 Saltlift job $(cat "$STATE/host.lock")"
    probe_unpackaged
    probe_salt
    probe_disks
    probe_saltlift_state
    [ -z "$SCRATCH" ] || rm -rf "$SCRATCH"
    exec date "+$MARK${TAB}clock$TAB%s"
}

# Photon's tdnf goes by the names dnf and yum, and takes few of their options.
probe_unsupported_manager() {
    case $(readlink -f "$(command -v dnf || command -v yum || command -v tdnf || command -v microdnf)") in
    */tdnf) emit unsupported-manager tdnf ;;
    */microdnf) emit unsupported-manager microdnf ;;
    esac
}

# Only a refresh shows that a repository is no longer trusted, so its errors are kept until one succeeds.
# shellcheck disable=SC3013 # every sh has -nt, and POSIX has it since 2024
probe_refresh() {
    if [ "$DEPTH" = refresh ]; then
        use_host_environment
        errors=$(pm refresh | hide_credentials)
        emit_text refresh-error "$errors"
        rm -f "$STATE/refresh-errors"
        # Another refresh that is in the way says nothing of the sources.
        case $errors in *'Could not get lock'*) errors= ;; esac
        [ -z "$errors" ] || { need_state && printf '%s\n' "$errors" >"$STATE/refresh-errors"; } 2>/dev/null
    elif [ -e "$STATE/refresh-errors" ] && ! [ /var/lib/apt/periodic/update-success-stamp -nt "$STATE/refresh-errors" ]; then
        emit_lines refresh-error <"$STATE/refresh-errors"
    fi
    [ "$PM" = apt ] || return 0
    holder=$(fcntl_holder /var/lib/apt/lists/lock)
    [ -z "$holder" ] || emit refresh-work "${holder%% *}" "$(describe_work "${holder%% *}")"
}

# The stamp comes first, so that a change while the packages are being read leaves it out of date.
probe_packages() {
    stamp=$(pm offer_sources 2>/dev/null | cksum)
    stamp=${stamp% *}-${stamp#* }
    UNCHANGED='' SOURCES_LOOK_READ=''
    [ "$stamp" = "$1" ] && UNCHANGED=1
    pm probe
    if [ -n "$UNCHANGED" ]; then
        emit offers-unchanged
        return
    fi
    [ "$DEPTH" = refresh ] || [ "${stamp#*-}" = 0 ] || emit offers-stamp "$stamp"
    pm offers
    [ -n "$SOURCES_LOOK_READ" ] || probe_retired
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
}

# Reports the free space in the folders that an install writes to, and in those that Salt writes to.
probe_disks() {
    folders=
    each_line "/var/cache$NL/var/lib$NL/usr$NL/opt/saltstack/salt" take_folder install
    each_line "$SALT_FOLDERS" take_folder salt
    each_line "$(with_lines "$folders" disk_space)" emit_disk
}

take_folder() {
    [ -d "$2" ] && folders=$folders$1:$2$NL
}

# For a subshell.
disk_space() {
    for folder; do
        shift
        set -- "$@" "${folder#*:}"
    done
    exec df -k --output=avail,iavail,itotal "$@"
}

emit_disk() {
    # shellcheck disable=SC2086 # numbers
    set -- $1
    case $1 in *[!0-9]*) return ;; esac
    folder=${folders%%"$NL"*}
    folders=${folders#*"$NL"}
    writable=read-only
    [ -w "${folder#*:}" ] && writable=writable
    emit disk "${folder#*:}" "$1" "${folder%%:*}" "$2" "$3" "$writable"
}

# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
probe_unpackaged() {
    for program in /usr/local/bin/salt /usr/local/bin/salt-* /usr/local/sbin/salt /usr/local/sbin/salt-*; do
        [ -x "$program" ] && [ -e "/usr/bin/${program##*/}" ] && ! [ "$program" -ef "/usr/bin/${program##*/}" ] &&
            ! grep -qsE '/usr/bin/salt|/opt/saltstack' "$program" && emit shadowing-program "$program"
    done
    for program in salt-minion salt-master salt-call; do
        have "$program" && emit_output salt-program command -v "$program" && return
    done
}

probe_saltlift_state() {
    for setting in "$STATE"/undo/*.sh; do
        setting=${setting##*/}
        [ "$setting" = '*.sh' ] || emit changed-setting "${setting%.sh}"
    done
    for setting in "$STATE"/undo/*.failed; do
        [ -e "$setting" ] && emit_text failed-undo "$(cat "${setting%.failed}.d"/* 2>/dev/null || echo "$setting")"
    done
    lease_read && lease_is_live && emit leased
    show_guard "$STATE/guard"
}

probe_unit() {
    properties=$(TZ=UTC systemctl show "$1.service" -p Id,LoadState,ActiveState,SubState,UnitFileState,Result,KillMode \
        -p ExecStart,FragmentPath,DropInPaths,NeedDaemonReload,MainPID,NRestarts,User,ExecMainStartTimestamp,ExecMainExitTimestamp \
        -p ExecMainStartTimestampMonotonic,ExecMainExitTimestampMonotonic,ExecStartPre,EnvironmentFiles \
        -p ActiveEnterTimestampMonotonic,ActiveExitTimestampMonotonic)
    emit_text unit "$properties"
    healthy_properties=0
    each_line "$properties" take_property "$1"
    case $properties in *LoadState=not-found*) return ;; esac
    # Reading a large journal can take seconds, so a brief probe skips it for a unit that is active, enabled and was never
    # restarted.
    [ "$DEPTH" = brief ] && [ "$healthy_properties" = 3 ] && return
    emit_text "journal$TAB$1" "$(unit_causes "$1" 8)" 240
}

# take_property UNIT NAME=VALUE
take_property() {
    case $2 in
    MainPID=*) find_program_state "${2#*=}" && emit program "$1" "$PROGRAM_STATE" ;;
    ExecStart=*argv*)
        words=${2#*argv\[\]=}
        # shellcheck disable=SC2086 # words
        probe_command "$1" ${words%% ; *}
        ;;
    ExecStartPre=*path=/*ignore_errors=no* | EnvironmentFiles=/*ignore_errors=no*)
        file=/${2#*=/}
        file=${file%% [;(]*}
        case $file in *[*?[]*) ;; *) [ -e "$file" ] || emit missing-file "$1" "$file" ;; esac
        ;;
    NRestarts=[1-9]*) probe_starts "$1" ;;
    esac
    case $1:$2 in
    *:ActiveState=active | *:UnitFileState=enabled | *:NRestarts=0) healthy_properties=$((healthy_properties + 1)) ;;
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

# probe_command UNIT WORDS...: whether what the unit starts is the package's program, if only through a wrapper.
# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
probe_command() {
    command_unit=$1 name=${1%%@*}
    shift
    previous=
    for word; do
        case $name:$previous:$word in "$MINION_UNIT":-c:/* | "$MINION_UNIT":--config-dir:/* | "$MINION_UNIT":*:--config-dir=/*) MINION_CONF=${word#*=} ;; esac
        previous=$word
    done
    for word; do
        [ "$word" -ef "/opt/saltstack/salt/$name" ] && return
        case $word in /usr/lib/venv-salt-minion/* | /usr/bin/venv-salt-minion) return ;; esac
        [ "$word" -ef "/usr/bin/$name" ] && [ ! -e "/opt/saltstack/salt/$name" ] && return
    done
    if [ ! -e "$1" ]; then
        emit missing-program "$command_unit" "$1"
    elif ! grep -qsE "(/usr/bin|/opt/saltstack/salt)/$name" "$1"; then
        emit foreign-program "$command_unit" "$1"
    fi
}
