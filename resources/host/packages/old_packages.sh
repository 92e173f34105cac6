# shellcheck shell=sh
# Keeps the packages of an upgrade for a week after its guard, so that a roll back needs no repository. A timer then
# removes them, and at last itself.

expiry_script() {
    cat <<END
exec 9>>$STATE/host.lock
flock -n 9 || exit 0
for mark in $STATE/archives/*/expires; do
    [ ! -e "\$mark" ] || [ "\$(date +%s)" -lt "\$(cat "\$mark")" ] || rm -rf "\${mark%/*}"
done
find $STATE/archives/delivered -depth \\( -type f -links 1 -mmin +1440 -o -type d -empty \\) -delete 2>/dev/null
! ls $STATE/archives/*/expires >/dev/null 2>&1 || exit 0
systemctl stop saltlift-expire.timer
rm -f /etc/systemd/system/saltlift-expire.* /etc/systemd/system/timers.target.wants/saltlift-expire.timer $STATE/expire.sh
systemctl daemon-reload
END
}

# expire_later VERSION... The caller reloads systemd, and starts the timer.
expire_later() {
    days_to_keep=7
    for version; do
        [ ! -d "$STATE/archives/$version" ] || echo $(($(date +%s) + days_to_keep * 86400)) | write_durably "$STATE/archives/$version/expires"
    done
    ls "$STATE"/archives/*/expires >/dev/null 2>&1 && expiry_script | write_durably "$STATE/expire.sh" || return
    printf '%s\n' '[Unit]' 'Description=Saltlift removes the packages of an old upgrade' '[Service]' Type=oneshot \
        "ExecStart=/bin/sh $STATE/expire.sh" | write_durably /etc/systemd/system/saltlift-expire.service &&
        printf '%s\n' '[Unit]' 'Description=Saltlift looks for packages that it has kept for a week' '[Timer]' OnActiveSec=15min \
            OnUnitInactiveSec=1h | write_durably /etc/systemd/system/saltlift-expire.timer &&
        mkdir -p /etc/systemd/system/timers.target.wants &&
        ln -sf ../saltlift-expire.timer /etc/systemd/system/timers.target.wants/ && sync /etc/systemd/system/timers.target.wants
}

# keep_for_another_try VERSION. What a roll back has installed is the next upgrade's way back, and may be in no repository.
keep_for_another_try() {
    [ "$KIND" = rollback ] && mark_for_local_install "$1" && expire_later "$1" &&
        systemctl daemon-reload && systemctl start saltlift-expire.timer
}

# mark_for_local_install VERSION: from now on, an install takes these very files.
mark_for_local_install() {
    [ -n "$1" ] && [ -d "$STATE/archives/$1" ] || return 0
    find "$STATE/archives/$1" -mindepth 2 -name '*.rpm' -exec mv -t "$STATE/archives/$1" {} +
    true >"$STATE/archives/$1/carried"
}
