# shellcheck shell=sh
# Who owns Salt's files, and what Salt's own package scripts do to that.

# find_own_folders ROLE sets PKI, CACHE, SOCKETS and LOG, from that role's SETTINGS.
find_own_folders() {
    set -- "$1" "/etc/salt/pki/$1" "/var/cache/salt/$1"
    [ "$1" = minion ] && set -- "$1" "$MINION_CONF/pki/minion" "$MINION_CACHE"
    # Some distributions build Salt with this default.
    [ ! -e "$2/$1.pem" ] && [ -e "/var/lib/salt/pki/$1/$1.pem" ] && set -- "$1" "/var/lib/salt/pki/$1" "$3"
    find_setting pki_dir "$2"
    PKI=$SETTING
    find_setting cachedir "$3"
    CACHE=$SETTING
    find_setting sock_dir "/run/salt/$1"
    SOCKETS=$SETTING
    find_setting log_file
    case $SETTING in /dev/*) LOG= ;; /*) LOG=$SETTING ;; *) LOG=/var/log/salt/$1 ;; esac
}

# probe_user UNIT ROLE UNIT_USER
probe_user() {
    find_setting user
    user=${SETTING:-root}
    [ "$user" = root ] && user=${3:-root}
    if [ -n "$SETTINGS$FAULT" ]; then
        for path in "$PKI/$2.pem" /opt/saltstack/salt/bin; do
            [ -e "$path" ] && emit_output "owner$TAB$1$TAB${path%/*}" stat -L -c %U "$path"
        done
    fi
    [ "$DEPTH" = brief ] || probe_script_user "$1" "$2"
    [ "$user" != root ] || return 0
    ANY_USER=1
    emit user "$1" "$user"
    if id "$user" >/dev/null 2>&1; then
        unreadable_files "$user" "$2" | head -n 20 | emit_lines "unreadable$TAB$1"
    else
        emit no-such-user "$1"
    fi
}

# Salt's scripts take the daemon's user from the first line that looks like that setting, at any depth and in any file.
probe_script_user() {
    found=$(grep -Hns -m 1 -E '^[[:space:]]*user:' "/etc/salt/$2" || grep -rns -E '^[[:space:]]*user:' "/etc/salt/$2.d/")
    [ -n "$found" ] || return 0
    found=${found%%"$NL"*}
    name=$(printf '%s\n' "${found#*user:}" | cut -d: -f1 | tr -d '[:space:]')
    id -- "$name" >/dev/null 2>&1 && emit script-user "$1" "$name" "${found%:*user:*}"
}

# The account that Salt's scripts set up, as these files have it. They are shell, and a scan does not run them.
# shellcheck disable=SC2044 # these paths hold no spaces
probe_account() {
    setup=$(grep -hsE '^[[:space:]]*(export +)?SALT_(USER|HOME|ONEDIR_HARDEN)=' /etc/default/salt-setup /etc/sysconfig/salt-minion-setup |
        tr -d "\"'" | sed 's/^.*SALT_\(USER\|HOME\|ONEDIR_HARDEN\)=\([^ ;]*\).*/\1=\2/')
    account=salt
    for assignment in $setup; do
        emit setup "${assignment%%=*}" "${assignment#*=}"
        case $assignment in USER=?*) account=${assignment#*=} ;; esac
    done
    entry=$(getent passwd -- "$account") || return 0
    entry=${entry%:*}
    emit account "$account" "${entry##*:}"
    for process in $(find /proc -maxdepth 1 -name '[0-9]*' -user "$account" 2>/dev/null); do
        grep -qsE '/(venv-)?salt-(master|minion|syndic|api)\.service' "$process/cgroup" && continue
        # shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
        [ "$process/root" -ef / ] && read -r name <"$process/comm" && emit account-process "${process##*/} $name"
    done 2>/dev/null
}

# Prints the files that the daemon of role $2 needs and that the user $1 cannot use. SETTINGS are that role's.
unreadable_files() {
    # The user and the groups are given by number, because the setpriv of EL7 takes no names.
    AS_USER="--reuid=$(id -u "$1") --regid=$(id -g "$1") --groups=$(id -G "$1" | tr ' ' ,)"
    as_user true 2>/dev/null || return 0
    find_setting gpg_keydir /etc/salt/gpgkeys
    [ "$2" = master ] || SETTING=
    for path in "$MAIN_FILE" "$MAIN_FILE.d" "$PKI" "$SETTING" "$LOG"; do
        [ -e "$path" ] || continue
        if as_user test -r "$path"; then
            # Salt 3008 leaves the keys of a master's earlier id behind with that mode.
            as_user find -H "$path" ! -type l ! -perm 200 ! -readable -print -prune 2>/dev/null
        else
            echo "$path"
        fi
    done
    # The daemon must also be able to write to these folders. A master's cache is too large to search completely.
    for path in "$LOG" "$CACHE" "$SOCKETS"; do
        [ -e "$path" ] || continue
        if as_user test -r "$path"; then
            as_user find -H "$path" -maxdepth 1 \( -type d -o -path "$LOG" \) ! -writable -print -quit 2>/dev/null
        elif [ "$path" != "$LOG" ]; then
            echo "$path"
        fi
    done
    return 0
}

# shellcheck disable=SC2086 # three options
as_user() {
    setpriv $AS_USER -- "$@"
}

# step_restore_owner USER ROLE [TREE...]. Files lose their owner a whole tree at a time, and many of them can still be read.
step_restore_owner() {
    owner=$1 role=$2
    shift 2
    find_settings "$role"
    find_own_folders "$role"
    find_setting key_logfile
    {
        printf '%s\n' "$@"
        [ "$owner" = root ] || { unreadable_files "$owner" "$role" && printf '%s\n' "$PKI" "$CACHE" "$SOCKETS" "$LOG" "$SETTING"; }
    } | sort -u | while IFS= read -r path; do
        case $path in /opt/saltstack/*) to=root ;; /*/*/*) to=$owner ;; *) continue ;; esac
        [ ! -e "$path" ] || { echo "Giving $path to $to" && chown -h -R -H "$to:" "$path"; } || exit
    done
}

# step_guard_owners ROLE=USER... records the owner of each tree that Salt's install scripts chown. A tree may go to its own
# daemon's user, and a shared tree to root or Salt's account. Any other new owner is undone, even if this job dies.
# shellcheck disable=SC2016 # a script for later
step_guard_owners() {
    {
        echo 'keep() { [ -e "$1" ] || return 0; now=$(stat -c %U "$1"); case " ${2%:*} $3 " in *" $now "*) return 0 ;; esac'
        echo 'echo "The install gave $1 to $now. It goes back to ${2%:*}."; chown -h -R "--from=$now" "$2" "$1"; }'
        for tree in /opt/saltstack/salt /etc/salt /etc/salt/pki /var/log/salt /var/cache/salt /run/salt; do
            owner_rule "$tree" "root salt $(printf '%s\n' "$@" | cut -d= -f2 | xargs)"
        done
        for daemon; do
            role=${daemon%%=*}
            for tree in "/etc/salt/pki/$role" "/etc/salt/$role.d" "/var/log/salt/$role" "/var/cache/salt/$role" "/run/salt/$role"; do
                owner_rule "$tree" "${daemon#*=}"
            done
            [ "$role" != master ] || owner_rule /var/log/salt/key "${daemon#*=}"
        done
    } | write_durably "$JOB/owners" && setting_record job "sh -e $JOB/owners"
}

# owner_rule TREE OTHERS_ALLOWED
owner_rule() {
    [ -e "$1" ] && echo "keep $1 '$(stat -c %U:%g "$1" | sed "s/^UNKNOWN/$(stat -c %u "$1")/")' '$2'"
    return 0
}

# Restores the recorded owners and modes. Call it after an install, before the daemons start.
restore_owners() {
    restore_modes && { [ ! -e "$JOB/owners" ] || sh -e "$JOB/owners"; }
}
