# shellcheck shell=sh
# Temporary settings. Each is recorded before it changes, with a unit that puts it back by itself, after a reboot too.
# The name "job" is for what lasts as long as the job; any other name has a deadline.

undo_unit() {
    echo "saltlift-undo-$1.service"
}

# setting_record NAME COMMAND [DEADLINE]. The commands of a name are run last first.
setting_record() {
    undo=$STATE/undo/$1
    unit=$(undo_unit "$1")
    wanted=/etc/systemd/system/multi-user.target.wants/$unit
    if [ -e "$undo.sh" ]; then
        earlier=$(cat "$undo.sh")
    else
        earlier="rm -f $undo.sh $undo.wait $wanted /etc/systemd/system/$unit"
    fi
    printf '%s\n%s\n' "$2" "$earlier" | write_durably "$undo.sh" || return
    [ -e "$undo.wait" ] && [ -z "$3" ] && return
    if [ -n "$3" ]; then
        echo "while [ \"\$(date +%s)\" -lt $3 ]; do sleep 2; done; sh $undo.sh"
    else
        echo "flock -o $STATE/host.lock sh $undo.sh"
    fi | write_durably "$undo.wait" || return
    if [ ! -d /run/systemd/system ]; then
        setsid sh "$undo.wait" </dev/null >/dev/null 2>&1 &
        return
    fi
    printf '[Unit]\nDescription=Saltlift puts back a temporary setting (%s)\n[Service]\nExecStart=/bin/sh %s\n' \
        "$1" "$undo.wait" | write_durably "/etc/systemd/system/$unit" &&
        mkdir -p "${wanted%/*}" && ln -sf "../$unit" "$wanted" && systemctl restart "$unit" 2>/dev/null && return
    systemctl daemon-reload && systemctl restart "$unit"
}

setting_restore() {
    [ -e "$STATE/undo/$1.sh" ] || return 0
    sh "$STATE/undo/$1.sh"
    [ -d /run/systemd/system ] && systemctl stop "$(undo_unit "$1")" 2>/dev/null
    return 0
}

# For the end of a run, outside any job.
restore_auth_version() {
    setting_restore auth-version 2>&1 | emit_lines error
}
