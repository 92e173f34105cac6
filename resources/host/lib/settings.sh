# shellcheck shell=sh
# Reads Salt's settings with Salt's own loader. That costs several times as much as the rest of a probe, so it is done only when
# the files are not simple enough for entries.sh.

# find_settings minion|master [EARLIER] sets
# - SETTINGS: "key<TAB>value" lines from Salt. EARLIER is what a probe got before, and holds while its stamp does.
# - FAULT: why Salt could not give them. SETTINGS are then EARLIER, which Saltlift has worked out from ENTRIES.
# - ENTRIES: lines of the files, if Salt could not answer or did not have to be asked.
find_settings() {
    SETTINGS=$2 FAULT='' ENTRIES=''
    find_config_files "$1"
    if [ -z "$2" ] && [ "$1:$DEPTH" = minion:brief ] && ! must_ask_salt && find_entries; then
        case $ENTRIES in *"${TAB}id:"*) return ;; esac
        [ -s "$MINION_CONF/minion_id" ] && return
    fi
    ENTRIES=
    stamp=$(settings_stamp "$1")
    find_setting stamp
    [ "$SETTING" = "$stamp" ] && return
    if ! ask_salt "$1"; then
        SETTINGS=$2
        find_entries
        return
    fi
    find_setting include
    [ -z "$SETTING" ] || { find_config_files "$1" && stamp=$(settings_stamp "$1"); }
    find_setting id_from_network
    [ -n "$SETTING" ] || SETTINGS="$SETTINGS${NL}stamp$TAB$stamp"
}

# Sets SETTING to the values of the key $1 among SETTINGS, a line each, or else to $2.
find_setting() {
    SETTING=
    each_line "$SETTINGS" take_setting "$1"
    SETTING=${SETTING:-$2}
}

take_setting() {
    case $2 in "$1$TAB"*) SETTING=${SETTING:+$SETTING$NL}${2#*"$TAB"} ;; esac
}

# For a script that needs no other setting: sets SETTING to a role's cache folder.
find_cachedir() {
    SETTINGS=
    find_config_files "$1"
    with_lines "$CONFIG_FILES" grep -qsE '^[^#]*(cachedir|include|root_dir)' /dev/null && find_settings "$1"
    if [ "$1" = minion ]; then find_setting cachedir "$MINION_CACHE"; else find_setting cachedir /var/cache/salt/master; fi
}

# Sets MAIN_FILE, and CONFIG_FILES to a path a line.
find_config_files() {
    MAIN_FILE=/etc/salt/master
    [ "$1" = minion ] && MAIN_FILE=${MINION_CONF:-/etc/salt}/minion
    find_setting include
    CONFIG_FILES=
    IFS=$NL
    for file in "$MAIN_FILE" "$MAIN_FILE".d/*.conf $SETTING; do
        [ -f "$file" ] && CONFIG_FILES=$CONFIG_FILES$file$NL
    done
    unset IFS
    return 0
}

find_entries() {
    ENTRIES=$(with_lines "$CONFIG_FILES" cut_entries /dev/null)
}

# Whether Salt must be asked for the settings. A running minion proves that the files and libraries which are older than its
# start can be loaded.
must_ask_salt() {
    [ -e "/run/$MINION_UNIT.pid" ] && [ ! -e /var/lib/salt/pki/minion ] || return 0
    for copy in /opt/saltstack/salt/extras-3.*/salt /usr/local/lib*/python3*/*-packages/salt; do
        [ -e "$copy" ] && return
    done
    find_library_folders
    with_lines "$CONFIG_FILES$LIBRARIES" any_is_newer "/run/$MINION_UNIT.pid"
}

# Sets LIBRARIES to the folders in which pip or a package can put something ahead of Salt's own libraries, one a line.
find_library_folders() {
    set -- /usr/local/lib*/python3*/*-packages /usr/lib*/python3*/*-packages /usr/lib/venv-salt-minion/lib*/python3*/*-packages
    [ ! -e /opt/saltstack/salt/bin ] ||
        set -- /opt/saltstack/salt/extras-3.* /opt/saltstack/salt/lib/python3*/site-packages /var/lib/salt/*/extras-3.*
    LIBRARIES=
    for folder; do
        [ ! -d "$folder" ] || LIBRARIES=$LIBRARIES$folder$NL
    done
}

# any_is_newer FILE OTHERS... A minion writes _schedule.conf by itself.
# shellcheck disable=SC3013 # every sh has -nt, and POSIX has it since 2024
any_is_newer() {
    older=$1
    shift
    for other; do
        [ "${other##*/}" != _schedule.conf ] && [ "$other" -nt "$older" ] && [ -e "$older" ] && return
    done
    return 1
}

# Prints a checksum that changes with the settings. It covers Salt's launcher, which each install replaces.
settings_stamp() {
    find_library_folders
    with_lines "$CONFIG_FILES$LIBRARIES" describe_paths "${MAIN_FILE}_id" "/usr/bin/salt-$1" /usr/bin/venv-salt-call \
        /opt/saltstack/salt/extras-3.*/salt /usr/local/lib*/python3*/*-packages/salt | cksum | tr ' ' -
}

describe_paths() {
    find -L "$@" -maxdepth 0 ! -name _schedule.conf -printf '%p %s %C@\n' -o -exec cksum {} + 2>/dev/null
}

# Sets PYTHON to the interpreter of that role's program, the packaged one if there is one. A launcher that is a shell script
# names no Python: Salt's rpm has such a one in /usr/bin until its %post, and 3005's bundle has no Python to call.
find_salt_python() {
    program=/usr/bin/salt-$1
    [ "$1" = minion ] && program=${SALT_CALL:-salt-call} && program=/usr/bin/${program##*/}
    [ -e "$program" ] || program=$(command -v "salt-$1")
    program=$(readlink -f "$program")
    case $program in
    /opt/saltstack/salt/*) PYTHON= ;;
    /usr/lib/venv-salt-minion/* | */venv-salt-call) PYTHON=/usr/lib/venv-salt-minion/bin/python3 ;;
    *) PYTHON=$(sed -n '1s/^#! *\(\/usr\/bin\/env *\)\{0,1\}\([^ ]*\).*/\2/p' "$program" 2>/dev/null) ;;
    esac
    case ${PYTHON##*/} in *python*) ;; *) PYTHON=/opt/saltstack/salt/bin/python3 ;; esac
}

# Whether Salt is the single binary of release 3005, which cannot run other Python programs.
is_single_binary() {
    [ ! -e "$PYTHON" ] && [ -e /opt/saltstack/salt/run/run ]
}

# Exports the proxies and the Python path of the running minion, which its unit may have set. Call it in a subshell.
use_minion_environment() {
    with_lines "$(tr '\0' '\n' 2>/dev/null <"/proc/$(systemctl show -p MainPID "$MINION_UNIT" 2>/dev/null | sed 's/.*=//')/environ" |
        grep -iE '^(SALT_[A-Z_]*|[a-z]*_proxy|PYTHONPATH|VAULT_[A-Z_]*)=')" export PYTHONDONTWRITEBYTECODE=1
}

ask_salt() {
    find_salt_python "$1"
    is_single_binary && FAULT="not-asked${TAB}bundle" && return 1
    SETTINGS=$(timeout 30 "$PYTHON" -B -c "$(settings_py)" "$1" "$MAIN_FILE" 2>/dev/null)
    status=$?
    case $status:$SETTINGS in
    0:config-fault* | 0:code-fault*) FAULT=${SETTINGS%%"$NL"*} ;;
    0:*"asked$TAB$1") return 0 ;;
    124:*) FAULT="not-asked${TAB}timeout" ;;
    *) FAULT="code-fault$TAB${PYTHON:-salt-$1}: exit code $status" ;;
    esac
    return 1
}
