# shellcheck shell=sh
# Salt's install scripts reset owners, groups and modes, and the home and group of Salt's account. This puts them back.

# The lines that say which user each daemon runs as.
configured_users() {
    grep -hs '^user:' /etc/salt/master /etc/salt/master.d/*.conf /etc/salt/minion /etc/salt/minion.d/*.conf
    systemctl show -p User salt-master salt-minion 2>/dev/null
}

# Prints "TYPE OWNER:GROUP MODE PATH" with tabs between, parents first. Caches and code are too large to list to their end.
list_modes() {
    set -- ! -type l ! -type s ! -path "*$NL*" ! -path "*$TAB*" -printf '%y\t%U:%G\t%m\t%p\n'
    find -H /etc/salt /var/log/salt "$@"
    find -H /var/cache/salt /var/lib/salt /run/salt -maxdepth 2 "$@"
    find -H /opt/saltstack/salt -maxdepth 1 -type d "$@"
    return 0
} 2>/dev/null

# Prints "GROUP HOME" of Salt's account. A home that the scripts have chosen is theirs to move, and is left out.
account_settings() {
    getent passwd salt | awk -F: '{ print $4, ($6 ~ /^\/(opt\/saltstack|var\/lib)\/salt/ ? "" : $6) }'
}

# When the guard repeats this step, an install has already changed the modes, so the first list is kept.
step_keep_modes() {
    if [ ! -e "$JOB/modes" ]; then
        configured_users | write_durably "$JOB/users" && account_settings | write_durably "$JOB/account" &&
            list_modes | write_durably "$JOB/modes" || return
    fi
    : | write_durably "$JOB/modes-due" && setting_record job "sh $JOB/script modes"
}

# Prints "TYPE OWNER MODE PATH NEW_OWNER" for each path that is not as it was. Paths come from a new listing, which
# follows no link that the daemon's user may have made meanwhile. A folder of keys that a daemon has closed stays closed.
changed_modes() {
    list_modes | awk -F'\t' 'FILENAME != "-" { was[$1 FS $4] = $2 FS $3; next }
        $3 == 700 && $4 ~ "^/etc/salt/pki/[^/]+$" && ("d" FS $4) in was && was["d" FS $4] !~ /\t750$/ { sub(/[0-7]+$/, 700, was["d" FS $4]) }
        ($1 FS $4) in was && was[$1 FS $4] != $2 FS $3 { print $1 FS was[$1 FS $4] FS $4 FS $2 }' "$JOB/modes" -
}

# Restores the modes only once for each install, because the daemons set modes of their own when they start. If the install has
# changed a daemon's user, nothing is restored, because that user needs the new owners.
restore_modes() {
    [ -e "$JOB/modes-due" ] || return 0
    if configured_users | cmp -s - "$JOB/users"; then
        changed_modes | restore_tree_owners && changed_modes | restore_file_modes || return
        read -r group home <"$JOB/account"
        [ "$(account_settings)" = "$(cat "$JOB/account")" ] || [ -z "$group" ] || usermod -g "$group" salt
        [ "$(account_settings)" = "$(cat "$JOB/account")" ] || [ -z "$home" ] || usermod -d "$home" salt
    fi
    rm -f "$JOB/modes-due"
}

# Salt's install scripts change the owner of whole trees, including files that list_modes does not list.
restore_tree_owners() {
    tree=/nonexistent
    while IFS=$TAB read -r type owner _ path now; do
        case $type$path in f* | "d$tree"/*) continue ;; esac
        [ "$owner" != "$now" ] || continue
        tree=$path
        echo "The install gave $path to $now. It goes back to $owner."
        chown -h -R "--from=$now" "$owner" "$path" || [ ! -e "$path" ] || [ "$(stat -c %u:%g "$path")" = "$owner" ] || return
    done
}

restore_file_modes() {
    while IFS=$TAB read -r _ owner mode path _; do
        # With five digits, chmod also clears a folder's set-group-ID bit.
        { chown -h "$owner" "$path" && chmod "$(printf %05d "$mode")" "$path"; } || [ ! -e "$path" ] || return
    done
}
