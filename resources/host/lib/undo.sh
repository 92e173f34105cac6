# shellcheck shell=sh
# Temporary settings. Each is recorded before it changes, with a unit that puts it back by itself, after a reboot too.
# The name "job" is for what lasts as long as the job; any other name has a deadline.

undo_unit() {
    echo "saltlift-undo-$1.service"
}

# Prints the script that runs the recorded undo commands, the newest first. It deletes each command once that has succeeded. It
# marks a failure with a hard link, which works on a full disk too.
undo_script() {
    cat <<END
for command in \$(ls -r $undo.d); do sh $undo.d/\$command && rm $undo.d/\$command; done
if [ -d $undo.d ] && ! rmdir $undo.d 2>/dev/null; then ln -f $undo.sh $undo.failed; exit 1; fi
rm -f $undo.sh $undo.failed $undo.wait $wanted /etc/systemd/system/$unit
END
}

# undo_waiter [DEADLINE]: what the unit runs. It tries again at growing intervals, up to five minutes.
undo_waiter() {
    attempt="flock -o $STATE/host.lock sh $undo.sh"
    if [ -n "$1" ]; then
        echo "while [ ! -e $undo.failed ] && [ \"\$(date +%s)\" -lt $1 ]; do sleep 2; done"
        attempt="sh $undo.sh"
    fi
    echo "pause=0; while [ -e $undo.sh ] && ! $attempt; do sleep \$((pause += pause < 300 ? 5 : 0)); done"
}

# setting_record NAME COMMAND [DEADLINE]. With an empty command it only moves the deadline.
setting_record() {
    undo=$STATE/undo/$1
    unit=$(undo_unit "$1")
    wanted=/etc/systemd/system/multi-user.target.wants/$unit
    [ -e "$undo.sh" ] || undo_script | write_durably "$undo.sh" || return
    if [ -n "$2" ]; then
        last=1000
        for recorded in "$undo.d"/[0-9][0-9][0-9][0-9]; do
            [ -e "$recorded" ] && last=${recorded##*/}
        done
        mkdir -p "$undo.d" && printf '%s\n' "$2" | write_durably "$undo.next" &&
            mv "$undo.next" "$undo.d/$((last + 1))" && { sync "$undo.d" 2>/dev/null || sync; } || return
    fi
    [ -e "$undo.wait" ] && [ -z "$3" ] && return
    rm -f "$undo.failed"
    undo_waiter "$3" | write_durably "$undo.wait" || return
    printf '[Unit]\nDescription=Saltlift puts back a temporary setting (%s)\n[Service]\nExecStart=/bin/sh %s\n' \
        "$1" "$undo.wait" | write_durably "/etc/systemd/system/$unit" &&
        mkdir -p "${wanted%/*}" && ln -sf "../$unit" "$wanted" && systemctl restart "$unit" 2>/dev/null && return
    systemctl daemon-reload && systemctl restart "$unit"
}

# setting_restore NAME puts the settings back now. If that fails, the undo unit keeps trying.
setting_restore() {
    [ -e "$STATE/undo/$1.sh" ] || return 0
    sh "$STATE/undo/$1.sh" || return
    systemctl stop "$(undo_unit "$1")" 2>/dev/null
    return 0
}

# Saltlift calls this at the end of a run, outside any job.
restore_auth_version() {
    if said=$(setting_restore auth-version 2>&1); then
        emit restored
    else
        emit_text error "$said"
    fi
}
