# shellcheck shell=sh
# The probe: everything that a scan learns of a host, in one reply. It changes nothing but, when asked, package lists.

probe() {
    find_package_manager
    [ "$1" = refresh ] && pm refresh | hide_credentials | emit_lines repository-error
    probe_system
    emit manager "$PM"
    # Before and after, since a package manager can start or end while its database is being read.
    pm lock_holder | emit_lines lock-holder
    pm probe
    pm lock_holder | emit_lines lock-holder
    is_locked "$STATE/host.lock" && emit lock-holder "0 Saltlift job $(cat "$STATE/host.lock")"
    probe_unpackaged
    probe_salt
    probe_own_traces
    emit clock "$(date +%s)"
}

probe_system() {
    read -r boot </proc/sys/kernel/random/boot_id
    read -r name </proc/sys/kernel/hostname
    emit system "$boot" "$name" "$(uname -m)"
    grep -hsE '^(ID|PRETTY_NAME|VERSION_ID)=' /etc/os-release | emit_lines os
    [ -d /run/systemd/system ] && emit systemd
    { [ -e /run/reboot-required ] || [ -e /run/reboot-needed ]; } && emit reboot-required
    set -- /var/cache /var/lib /usr
    [ -d /opt/saltstack/salt ] && set -- "$@" /opt/saltstack/salt
    df -Pk "$@" | awk -v paths="$*" 'BEGIN { split(paths, path) } NR > 1 { print "disk\t" path[NR - 1] "\t" $4 }' | emit_records
}

probe_unpackaged() {
    program=$(command -v salt-minion || command -v salt-master || command -v salt-call) && emit salt-program "$program"
}

probe_own_traces() {
    for setting in "$STATE"/undo/*.sh; do
        setting=${setting##*/}
        [ "$setting" = '*.sh' ] || emit changed-setting "${setting%.sh}"
    done
    lease_read && lease_is_live && emit leased
}

probe_salt() {
    # shellcheck disable=SC2046 # the names are fixed words
    UNITS=$([ -d /run/systemd/system ] && show_units $(salt_units))
    printf '%s\n' "$UNITS" | emit_lines unit
    if [ -e "$MINION_CONF/minion" ] || [ -d "$MINION_CONF/minion.d" ]; then
        probe_minion
    fi
    have salt-master && probe_master
    probe_pip_modules
    # A healthy unit's log is only wanted if it turns out silent, but that is not known until later.
    printf '%s\n' "$UNITS" | awk -F= -v RS= '!/LoadState=not-found/ { sub(/.*Id=/, ""); sub(/\.service\n.*/, ""); print }' |
        while read -r unit; do
            journalctl -q --no-pager -n 8 -o cat -u "$unit" 2>/dev/null | emit_lines "journal$TAB$unit" 240
        done
}

# The same key can be wrapped in different ways.
key_digest() {
    [ -s "$1" ] && grep -v -e ----- "$1" | tr -d ' \r\n' | sha256sum | cut -c1-32
}

probe_master_names() {
    printf '%s\n' "$2" | while read -r name; do
        [ -n "$name" ] || continue
        case $name in \[*\]*) name=${name#?} && name=${name%%]*} ;; *:*:*) ;; *) name=${name%:*} ;; esac
        emit master-name "$1" "$name" "$(timeout 3 getent ahosts -- "$name" | awk '!seen[$1]++ { printf "%s ", $1 }')"
    done
}

probe_user() {
    user=$(setting "$3" user)
    [ -n "$user" ] || user=$(printf '%s\n' "$UNITS" | awk -v RS= "/Id=$1.service/" | sed -n 's/^User=//p')
    [ -n "$user" ] && [ "$user" != root ] || return 0
    emit user "$1" "$user"
    unreadable_files "$user" "$2" | head -n 20 | emit_lines "unreadable$TAB$1"
}

probe_minion() {
    settings=$(settings_of "$MINION_CONF/minion")
    printf '%s\n' "$settings" | emit_lines "setting${TAB}minion"
    [ -s "$MINION_CONF/minion_id" ] && emit_lines cached-id <"$MINION_CONF/minion_id"
    names=$(setting "$settings" master)
    probe_master_names minion "${names:-salt}"
    pki=$(setting "$settings" pki_dir)
    emit trusted-key "$(key_digest "${pki:-$MINION_CONF/pki/minion}/minion_master.pub")"
    cache=$(setting "$settings" cachedir)
    live_jobs "${cache:-$MINION_CACHE}/proc" | emit_lines job
    probe_user "$MINION_UNIT" minion "$settings"
    [ -e "$(kill_mode_drop_in "$MINION_UNIT")" ] && emit kill-mode-drop-in "$MINION_UNIT"

    [ -n "$UNITS" ] || return 0
    processes=$(minion_processes)
    [ -n "$processes" ] || return 0
    # Asked after the processes were listed, so that a restart in between cannot make the new minion look like a stray.
    for pid in $(printf '%s\n' "$processes" | only_strays "$(unit_property "$MINION_UNIT" MainPID)"); do
        [ -e "/proc/$pid" ] && emit stray "$MINION_UNIT" "$(describe_process "$pid")"
    done
    if have ss; then
        pids=$(printf '%s\n' "$processes" | awk '{ printf "%spid=%s,", (NR > 1 ? "|" : ""), $1 }')
        emit connections "$(ss -tnp state established | grep -cE "$pids")"
    fi
}

probe_master() {
    settings=$(settings_of /etc/salt/master)
    pki=$(setting "$settings" pki_dir)
    pki=${pki:-/etc/salt/pki/master}
    key=$pki/master.pub
    [ -s "$pki/cluster.pub" ] && key=$pki/cluster.pub
    emit master "$(key_digest "$key")"
    printf '%s\n' "$settings" | emit_lines "setting${TAB}master"
    have salt-syndic && probe_master_names syndic "$(setting "$settings" syndic_master)"
    have ip && ip -o address show scope global | awk '{ sub(/\/.*/, "", $4); print $4 }' | emit_lines address
    for list in minions minions_pre minions_rejected minions_denied; do
        find "$pki/$list" -maxdepth 1 -type f ! -name '.*' -printf '%f\n' 2>/dev/null | emit_lines "key$TAB$list"
    done
    grep -hsE '^ *"minimum_auth_version": [0-9]' /opt/saltstack/salt/lib/python3*/site-packages/salt/config/__init__.py \
        /usr/lib/python3*/*-packages/salt/config/__init__.py | tr -dc '0-9\n' | emit_lines default-auth-version
    probe_user salt-master master "$settings"
    cache=$(setting "$settings" cachedir)
    live_jobs "${cache:-/var/cache/salt/master}/proc" | emit_lines runner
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
