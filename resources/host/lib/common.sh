# shellcheck shell=sh
# Functions that most scripts use. Every file here holds only functions, each with "NAME() {" on a line of its own. Saltlift
# sends the functions that a call needs (see app/host/scripts.h), and an upload that is cut short runs nothing.
# Starting processes is most of a probe's cost, so code that runs on every host uses shell builtins where it can.

prepare() {
    LC_ALL=C
    PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
    export LC_ALL PATH
    STATE=/var/lib/saltlift
    TAB='	'
    NL='
'
    MARK=@sl1
    SCRATCH=
    cd / || exit 1
}

# Runs a function between the markers that make its output a whole reply.
reply() {
    prepare
    trap '[ -z "$SCRATCH" ] || rm -rf "$SCRATCH"' EXIT
    echo
    emit begin
    "$@" </dev/null
    emit end
}

emit() {
    IFS=$TAB
    printf '%s\t%s\n' "$MARK" "$*"
    unset IFS
}

# Tags each line of standard input, cut to $2 characters.
emit_lines() {
    awk -v lead="$MARK$TAB$1" -v most="${2:-400}" 'NF { print lead "\t" substr($0, 1, most) }'
}

# emit_text TAG TEXT [MOST] tags each line of a text, and starts no process.
emit_text() {
    each_line "$2" printf "%s\t%s\t%.${3:-400}s\n" "$MARK" "$1"
}

# emit_output TAG COMMAND...: the first line that the command prints, if only an empty one. It needs no subshell.
emit_output() {
    printf '%s\t%s\t' "$MARK" "$1"
    shift
    "$@"
    echo
}

# emit_by_awk PROGRAM FILE...: the program marks a line by giving it to emit().
emit_by_awk() {
    awk_program=$1
    shift
    awk -v lead="$MARK$TAB" "function emit(line) { print lead line } $awk_program" "$@"
}

# Marks each line of a text whose lines already hold a tag and fields.
emit_records() {
    each_line "$1" emit
}

# each_line TEXT COMMAND...: runs the command with each line that is not empty as its last argument.
each_line() {
    IFS=$NL
    set -f
    each_text=$1
    shift
    for each_one in $each_text; do
        unset IFS
        set +f
        "$@" "$each_one"
    done
    unset IFS
    set +f
}

# with_lines TEXT COMMAND...: runs the command once, with each line as a further argument.
with_lines() {
    IFS=$NL
    set -f
    with_text=$1
    shift
    # shellcheck disable=SC2086 # split at lines
    set -- "$@" $with_text
    unset IFS
    set +f
    "$@"
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Prints the path of one of Salt's programs. A launcher that pip has left in /usr/local/bin comes first on the path.
packaged() {
    if [ -e "/usr/bin/$1" ]; then echo "/usr/bin/$1"; else echo "$1"; fi
}

# Jobs, the guard and the undoing of temporary settings all run as units. A scan works without systemd.
require_systemd() {
    [ -d /run/systemd/system ] && return
    emit error 'This host does not run systemd. Saltlift can scan it, but cannot change it.'
    return 1
}

need_scratch() {
    [ -n "$SCRATCH" ] || SCRATCH=$(mktemp -d)
}

need_state() {
    (umask 077 && mkdir -p "$STATE/jobs" "$STATE/undo")
}

# A login and a job's unit start with different environments. So that a package manager works alike in both, it gets
# the proxies that systemd gives its units, and those of /etc/environment, with its settings for TLS and package tools.
use_host_environment() {
    unset http_proxy https_proxy ftp_proxy all_proxy no_proxy HTTP_PROXY HTTPS_PROXY FTP_PROXY ALL_PROXY NO_PROXY
    each_line "$({ systemctl show-environment | grep -i '^[a-z]*_proxy='; cat /etc/environment; } 2>/dev/null |
        sed -n 's/\r$//; s/^[ \t]*\(export \+\)\?//; s/=[$]\?\(["'"'"']\)\(.*\)\1[ \t]*$/=\2/; /^\(PATH\|LC_ALL\|IFS\)=/d; /^[A-Za-z_][A-Za-z0-9_]*=/p' |
        grep -iE '^([a-z]*_proxy|[A-Z_]*(SSL|CA_BUNDLE|PIP_|APT_|DNF_|YUM|ZYPP)[A-Z0-9_]*)=')" export
}

boot_id() {
    read -r this_boot </proc/sys/kernel/random/boot_id && echo "$this_boot"
}

write_durably() {
    cat >"$1.new" || { rm -f "$1.new"; return 1; }
    { sync "$1.new" 2>/dev/null || sync; } && mv "$1.new" "$1" && { sync "${1%/*}" 2>/dev/null || sync; }
}

# sync_disks FOLDER... flushes the file systems of those folders, so that what was written survives a loss of power.
sync_disks() {
    sync -f "$@" 2>/dev/null || sync
}

# drop_archives VERSION... removes the kept packages of those versions, and the delivered files that nothing else uses.
drop_archives() {
    for version; do
        for archive in "$STATE/archives/$version"/*.deb; do
            [ ! -e "$STATE/archives/$version/carried" ] || rm -f "/var/cache/apt/archives/${archive##*/}"
        done
        rm -rf "${STATE:?}/archives/$version"
    done
    find "$STATE/archives/delivered" -depth \( -type f -links 1 -o -type d -empty \) -delete 2>/dev/null
    return 0
}

# show_guard FILE prints a guard's record. An older Saltlift wrote "guard-log" lines, which can quote Salt's log. Those are
# shown only if they are about the install.
show_guard() {
    [ ! -e "$1" ] || awk -F'\t' 'NR == 1 { ofInstall = $9 ~ /install/ } $2 != "guard-log" { print } $2 == "guard-log" && ofInstall { sub(/guard-log/, "guard-cause"); print }' "$1"
}

# Whether a process holds a flock on the file.
is_locked() {
    [ -e "$1" ] && ! flock -n -s "$1" true
}

describe_process() {
    printf '%s %s\n' "$1" "$(tr '\0\n\t' '   ' <"/proc/$1/cmdline" | cut -c1-160)"
}

# describe_work PID prints its age in seconds, and the state and the name of its youngest descendant, which is what it
# waits for. Arguments are left out, since they can be secrets.
describe_work() {
    cat /proc/uptime /proc/[0-9]*/stat 2>/dev/null | awk -v pid="$1" '
        NR == 1 { uptime = $1; next }
        {
            id = $1; name = $0; sub(/^[^(]*\(/, "", name); sub(/\) [^)]*$/, "", name); sub(/.*\) /, "")
            about[id] = $1 "\t" name; start[id] = $20
            if (!($2 in child) || $20 >= start[child[$2]]) child[$2] = id
        }
        END {
            if (!(pid in start)) exit
            for (last = pid; last in child && about[last] !~ /^T/; ) last = child[last]
            printf "%d\t%s\n", uptime - start[pid] / 100, (last == pid ? substr(about[pid], 1, 2) : about[last])
        }'
}

# Prints a listing that changes when a file at or below these paths is written, added or removed. It uses exec, so call it in a
# subshell.
describe_files() {
    exec find -L "$@" -printf '%p %s %C@\n'
}

# Repository addresses can carry a password.
hide_credentials() {
    sed 's|://[^/@ ]*@|://|g'
}

# Sets PM to the package manager that owns Salt, or else to the system's own, and with it the names of Salt's parts.
find_package_manager() {
    SALT_PACKAGES='salt-common salt-master salt-minion salt-api salt-syndic salt-ssh salt-cloud salt-proxy salt-dbg'
    MINION_UNIT=salt-minion
    MINION_CONF=/etc/salt
    MINION_CACHE=/var/cache/salt/minion
    SALT_CALL=salt-call
    [ ! -e /usr/bin/salt-call ] || SALT_CALL=/usr/bin/salt-call
    PM=none
    have dpkg-query && PM=apt
    [ -e /var/lib/dpkg/info/venv-salt-minion.list ] && use_venv_minion
    [ -e /var/lib/dpkg/info/salt-common.list ] && return
    have rpm || return 0
    if [ "$PM" = none ] || rpm -q --quiet salt || rpm -q --quiet venv-salt-minion; then
        SALT_PACKAGES="salt python3-salt python311-salt python312-salt python313-salt $SALT_PACKAGES salt-bash-completion salt-zsh-completion salt-doc"
        SALT_PACKAGES="$SALT_PACKAGES salt-standalone-formulas-configuration salt-transactional-update"
        PM=dnf
        if have zypper && { ls /etc/zypp/repos.d/*.repo >/dev/null 2>&1 || ! { have dnf || have yum; }; }; then
            PM=zypper
        fi
        rpm -q --quiet venv-salt-minion && use_venv_minion
    fi
    return 0
}

# SUSE's bundle replaces the ordinary minion, and is numbered on its own.
use_venv_minion() {
    have salt-master && return
    SALT_PACKAGES=venv-salt-minion
    MINION_UNIT=venv-salt-minion
    MINION_CONF=/etc/venv-salt-minion
    MINION_CACHE=/var/cache/venv-salt-minion
    SALT_CALL=venv-salt-call
}

# Calls a verb of the host's package manager. Where dnf and zypper have none of their own, it is rpm's.
pm() {
    pm_verb=${PM}_$1
    have "$pm_verb" || pm_verb=rpm_$1
    shift
    [ "$PM" = none ] || "$pm_verb" "$@"
}

# Prints a process that holds an fcntl lock on a file matching the pattern. flock(1) cannot see such a lock.
fcntl_holder() {
    tried=' 0 -1 '
    while read -r _ kind _ _ pid _; do
        [ "$kind" = POSIX ] || continue
        case $tried in *" $pid "*) continue ;; esac
        tried="$tried$pid "
        if [ -n "$(find "/proc/$pid/fd" -lname "$1" 2>/dev/null)" ]; then
            describe_process "$pid"
            break
        fi
    done </proc/locks
}
