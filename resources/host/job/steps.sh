# shellcheck shell=sh
# The steps of a job that concern packages and their surroundings. Each returns non-zero to stop the job.

step_hook() {
    timeout -k 5 "$2" /bin/sh -c "$3"
    status=$?
    [ "$status" -eq 124 ] && echo "The command did not finish within $2 s."
    return "$status"
}

step_await_lock() {
    wait_while "$1" 'a package manager' pm lock_holder
}

step_await_salt_jobs() {
    find_cachedir minion
    wait_while "$1" 'a Salt job' names_of_live_jobs "$SETTING/proc"
}

names_of_live_jobs() {
    live_jobs "$1" | cut -f1
}

# The backup holds private keys, so it stays in the job's root-only folder. tar exits 1 if a file changed while it was read.
step_backup() {
    [ -d "$MINION_CONF" ] || return 0
    find /etc/salt "$MINION_CONF" /etc/logrotate.d -name '*.dpkg-dist' -o -name '*.rpmnew' >"$JOB/earlier-leftovers" 2>/dev/null
    if ! have tar; then
        cp -aT "$MINION_CONF" "$JOB/etc-salt" && echo "Backed up $MINION_CONF to $JOB/etc-salt"
        return
    fi
    (umask 077 && tar -C / -czf "$JOB/etc-salt.tar.gz" "${MINION_CONF#/}")
    [ $? -le 1 ] && echo "Backed up $MINION_CONF to $JOB/etc-salt.tar.gz"
}

call_salt() {
    with_errors_in_file "$JOB/salt-log" "$SALT_CALL" --local --refresh-grains-cache "$@"
}

# Salt keeps its list of disabled states in a grain. With grains_cache, Salt neither reads that grain afresh nor updates the
# cache after changing it. So each call bypasses the cache, and a second call stores the new value for the running minion.
step_suspend_states() {
    call="$SALT_CALL --local --refresh-grains-cache --out=quiet 2>/dev/null"
    disabled=$(call_salt --out=json state.list_disabled) || return
    case $disabled in *'"highstate"'*) return 0 ;; esac
    setting_record job "$call state.enable highstate && $call saltutil.refresh_modules" &&
        note states-suspended && call_salt state.disable highstate && call_salt --out=quiet saltutil.refresh_modules
}

step_refresh_grains() {
    call_salt grains.get os_family
}

step_lower_auth_version() {
    file=/etc/salt/master.d/zz-saltlift-auth.conf
    put_back="rm -f $file && systemctl try-restart salt-master && { $(syndic_restart_command); }"
    [ -e "$file" ] && [ -e "$STATE/undo/auth-version.sh" ] && put_back=
    setting_record auth-version "$put_back" $(($(date +%s) + $1)) && mkdir -p "${file%/*}" &&
        printf '# Temporary: Saltlift removes this file at the end of its run.\nminimum_auth_version: 0\n' >"$file"
}

step_restore_settings() {
    for name; do
        setting_restore "$name" || return
    done
}

step_lift_holds() {
    put_back=$(pm hold_command "$@") && setting_record job "$put_back" && pm unhold "$@"
}

step_unhold() {
    pm unhold "$@"
}

# Prints the folder for the downloaded packages of a version. The package manager's own cleaning does not reach it.
archives_for() {
    echo "$STATE/archives/${1#*=}"
}

# claim_archives FOLDER: what an earlier upgrade has left there is needed again, and no longer expires.
claim_archives() {
    mkdir -p "$1" && rm -f "$1/expires"
}

step_download() {
    claim_archives "$(archives_for "$1")" && pm download "$(archives_for "$1")" "$@"
}

# step_take_packages KIB KIB SHA256:NAME..., which Saltlift has delivered. Each gets its usual name, beside its version's others.
step_take_packages() {
    shift 2
    for package; do
        file=$STATE/archives/delivered/${package%%:*}
        place=$STATE/archives/$(pm place_of "$file") && claim_archives "${place%/*}" && ln -f "$file" "$place" &&
            : >"${place%/*}/carried" && pm check_signatures "${place%/*}" || return
    done
}

step_try_install() {
    ! pm simulate "$@" | hide_credentials | sed -n "s/^error$TAB//p; s/^removes$TAB/It would remove /p" | grep .
}

# Leaves checked archives of the target in Saltlift's own folder.
step_keep_target() {
    kept=$(archives_for "$1")
    claim_archives "$kept" && pm drop_damaged "$kept" || return
    pm has_archives "$kept" "$@" || step_download "$@" || return
    pm gather "$kept" "$@"
}

# Keeps checked archives of the installed packages in Saltlift's own folder, for a roll back.
step_keep_way_back() {
    kept=$(archives_for "$1")
    claim_archives "$kept" && pm drop_damaged "$kept" && pm gather "$kept" "$@" && return
    echo "The installed packages could not be fetched as a way back. Refresh the package lists, or give --no-revert."
    return 1
}

# A guard removes the archives when it ends.
step_install() {
    note_old_processes
    # What the earlier steps have noted is needed after a power cut.
    sync_disks "$JOB"
    pm install "$(archives_for "$1")" "$@" || return
    [ -e "$JOB/guard" ] || keep_for_another_try "${1#*=}" || drop_archives "${1#*=}"
}

module_folders() {
    find /opt/saltstack/salt /var/lib/salt/*/ -maxdepth 1 -name 'extras-3*' 2>/dev/null
}

# Copies the salt-pip modules before they change, so that the guard can restore them.
keep_modules() {
    : >"$JOB/restart-all"
    [ -e "$JOB/guard" ] && [ ! -e "$JOB/modules" ] || return 0
    rm -rf "$JOB/modules.new" && mkdir "$JOB/modules.new" && module_folders | xargs -r cp -a --parents -t "$JOB/modules.new" &&
        sync_disks "$JOB" && mv "$JOB/modules.new" "$JOB/modules"
}

restore_modules() {
    [ -e "$JOB/modules" ] || return 0
    module_folders | xargs -r rm -rf || return
    find "$JOB/modules" -name 'extras-3*' -prune -printf '%P\n' | while IFS= read -r folder; do
        cp -a "$JOB/modules/$folder" "/$folder" || exit
    done
}

# step_carry_mine up|down copies the master's mine cache to where the other release expects it. A failure does not stop a roll
# back, since the installed Salt may be broken.
step_carry_mine() {
    find_salt_python master
    with_errors_in_file "$JOB/salt-log" timeout 600 "$PYTHON" -B -c "$(mine_py)" "carry-$1" || [ "$1" = down ]
}

step_install_extras() {
    pm install_extras "$@"
}

step_reinstall() {
    case " $SALT_PACKAGES " in *" ${1%%=*} "*) note_old_processes ;; esac
    pm reinstall "$@"
}

step_reboot_if_needed() {
    if [ -e /run/reboot-required ] || [ -e /run/reboot-needed ] ||
        { have needs-restarting && { needs-restarting -r; [ $? -eq 1 ]; }; }; then
        echo 'The host asks for a reboot.'
        note reboot
        REBOOTS=$STEP
    fi
}
