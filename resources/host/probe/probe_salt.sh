# shellcheck shell=sh
# The probe's questions about the minion and the master: their settings, keys, users and connections.

probe_salt() {
    MINION_PID='' MINION_USER='' MASTER_USER='' SALT_FOLDERS='' ANY_USER=''
    find_salt_units
    # The processes are listed before systemd is asked, so that a restart in between cannot make the new minion look like a
    # stray process.
    PROCESSES=
    [ -z "$SALT_UNITS" ] || find_minion_processes
    for unit in $SALT_UNITS; do
        probe_unit "$unit"
    done
    if [ -e "$MINION_CONF/minion" ] || [ -d "$MINION_CONF/minion.d" ]; then
        probe_minion
    fi
    have salt-master && probe_master
    { [ "$DEPTH" != brief ] || [ -n "$ANY_USER" ]; } && probe_account
    probe_pip_modules
    [ "$DEPTH" = brief ] || probe_proxy_ids
}

# A proxy minion has a unit of its own, or has been started by a state or a beacon.
probe_proxy_ids() {
    grep -lazs -e --proxyid /proc/[0-9]*/cmdline | while IFS= read -r command_line; do
        tr '\0' ' ' <"$command_line" | sed -n 's/.*salt-proxy .*--proxyid[= ]\([^ ]*\).*/\1\n/p'
    done 2>/dev/null | sort -u | emit_lines proxy-id
}

# probe_settings ROLE UNIT EARLIER
probe_settings() {
    find_settings "$1" "$3"
    emit main-file "$1" "$MAIN_FILE"
    if [ -n "$FAULT" ]; then
        emit_text "settings-fault$TAB$1" "$FAULT"
    else
        emit_text "setting$TAB$1" "$SETTINGS"
    fi
    emit_text "entry$TAB$1" "$ENTRIES" 4000
    find_setting pidfile "/run/$2.pid"
    PID_FILE=$SETTING
    NEWER_SETTINGS=
    with_lines "$CONFIG_FILES" any_is_newer "$PID_FILE" && NEWER_SETTINGS=1 && emit newer-settings "$2"
    find_own_folders "$1"
    SALT_FOLDERS=$SALT_FOLDERS$PKI$NL$CACHE$NL$SOCKETS$NL${LOG%/*}$NL
}

# Without Salt's answer it is not known here which words of the entry are names, so each is looked up.
# probe_names KEY [DEFAULT]
probe_names() {
    NAMES='' inside=''
    if [ -z "$ENTRIES$FAULT" ]; then
        find_setting "$1"
        NAMES=$SETTING
    else
        each_line "$ENTRIES" take_names "$1"
    fi
    ADDRESSES=
    each_line "${NAMES:-$2}" probe_name
}

take_names() {
    text=${2#*"$TAB"}
    case $text in
    "$1":* | [\"\']"$1"[\"\']*) inside=1 text=${text#*:} ;;
    [A-Za-z\"\']*) inside= ;;
    esac
    [ -n "$inside" ] || return 0
    IFS=" $TAB,\"'[]{"
    set -f
    for word in $text; do
        case $word in [A-Za-z0-9]* | ::*) NAMES=$NAMES$word$NL ;; esac
    done
    set +f
    unset IFS
}

probe_name() {
    name=$1
    find_setting master_port 4506
    case $name in
    \[*\]*) name=${name#?} && name=${name%%]*} ;;
    *:*:*) ;;
    *:*) SETTING=${name#*:} name=${name%:*} ;;
    esac
    case $name in
    *[!0-9.]*) addresses=$(timeout 3 getent ahosts -- "$name" | awk '!seen[$1]++ { printf "%s ", $1 }') ;;
    *) addresses=$name ;;
    esac
    emit resolves "$name" "$addresses"
    [ -z "$addresses" ] || ADDRESSES="$ADDRESSES ${addresses%% *}/$SETTING"
}

# probe_jobs TAG FOLDER
probe_jobs() {
    set -- "$1" "$2" "$2"/*
    [ "$3" = "$2/*" ] || live_jobs "$2" | emit_lines "$1"
}

probe_minion() {
    probe_settings minion "$MINION_UNIT" "$EARLIER_MINION"
    if [ -s "$MINION_CONF/minion_id" ]; then
        read -r id <"$MINION_CONF/minion_id"
        emit_text cached-id "$id"
    fi
    if is_masterless; then
        [ "$DEPTH" = brief ] || probe_local_answer
        ADDRESSES=
    else
        probe_names master salt
    fi
    probe_minion_keys
    is_masterless || probe_master_key_settings
    probe_jobs job "$CACHE/proc"
    probe_user "$MINION_UNIT" minion "$MINION_USER"
    find_kill_mode_drop_in "$MINION_UNIT"
    [ -e "$DROP_IN" ] && emit kill-mode-drop-in "$MINION_UNIT"
    was_stopped_by_install "$MINION_UNIT" && emit stopped-by-install "$MINION_UNIT"
    [ "$DEPTH" = brief ] || probe_sign_in_errors
    [ -z "$JOURNAL_LEFT" ] || probe_killed_install

    [ -n "$PROCESSES" ] || return 0
    find_strays "$MINION_PID"
    for pid in $STRAYS; do
        [ -e "/proc/$pid" ] && emit stray "$MINION_UNIT" "$(describe_process "$pid")"
    done
    [ -z "$SUSPENDED" ] || emit suspended "$MINION_UNIT"
    [ "$DEPTH" = brief ] || probe_children
    probe_running_id
    if probe_peers; then [ -z "$NEWER_SETTINGS" ] || probe_ports; else [ "$DEPTH" = brief ] || probe_ports; fi
}

# Reports a setting that makes the minion refuse the master key that it has. Salt computes a fingerprint without the key's first
# and last lines.
probe_master_key_settings() {
    find_setting master_sign_key_name master_sign
    signing_key=$PKI/$SETTING.pub
    find_setting verify_master_pubkey_sign
    [ -z "$SETTING" ] || [ -e "$signing_key" ] || emit distrust "$MINION_UNIT" verify_master_pubkey_sign
    find_setting master_finger
    [ -n "$SETTING" ] && [ -s "$PKI/minion_master.pub" ] || return 0
    finger=$(printf %s "$SETTING" | tr -d :)
    find_setting hash_type sha256
    case $SETTING in md5 | sha1 | sha224 | sha256 | sha384 | sha512) ;; *) return 0 ;; esac
    for unwanted in '' '\r'; do
        [ "$(grep '[^[:space:]]' "$PKI/minion_master.pub" | sed '1d; $d' | tr -d "$unwanted" | "${SETTING}sum")" != "$finger  -" ] || return 0
    done
    emit distrust "$MINION_UNIT" master_finger
}

# Programs that a job has started and left running. They are still in the minion's unit, and have no parent but systemd.
probe_children() {
    grep -ls "/$MINION_UNIT\.service" /proc/[0-9]*/cgroup | while IFS=/ read -r _ _ pid _; do
        read -r status <"/proc/$pid/stat" || continue
        name=${status#*(} && name=${name%) *}
        case ${status##*) } in ?' 1 '*) ;; *) continue ;; esac
        case $name in gpg-agent | dirmngr | ssh-agent) continue ;; esac
        grep -qas 'salt-\(minion\|proxy\)' "/proc/$pid/cmdline" || emit child "$MINION_UNIT" "$name"
    done 2>/dev/null
}

is_masterless() {
    find_setting master_type
    [ "$SETTING" = disable ] && return
    find_setting use_master_when_local
    [ -z "$SETTING" ] && find_setting file_client && [ "$SETTING" = local ]
}

probe_local_answer() {
    need_scratch
    chmod 711 "$SCRATCH"
    said=$(timeout 60 "$SALT_CALL" --local --log-file=/dev/null "--cachedir=$SCRATCH/cache" --out=txt test.version 2>&1)
    emit_text local-answer "$(printf '%s\n' "$said" | tail -n 1 | grep -E '^local: [0-9][-0-9a-z.+~]*$' ||
        printf '%s\n' "$said" | causes_in text "$SALT_CALL --local test.version" 1 | paste -sd ' ' | grep . || echo "$SALT_CALL printed nothing.")"
}

# Reports the running minion's latest known error about signing in.
probe_sign_in_errors() {
    journalctl -q --no-pager --reverse --since=-10min -n 100 -o cat -u "$MINION_UNIT" 2>/dev/null | KNOWN=$(known_sign_in_errors) awk '
        /^Starting / { exit }
        match($0, ENVIRON["KNOWN"]) { print substr($0, RSTART, RLENGTH); exit }' | emit_lines "complaint$TAB$MINION_UNIT" 240
}

probe_killed_install() {
    journalctl -q --no-pager -n 500 -o cat -u "$MINION_UNIT" 2>/dev/null | grep -o 'Killing process [0-9]* (dpkg) with signal [A-Z]*' |
        tail -n 1 | emit_lines "killed-install$TAB$MINION_UNIT"
}

# The name of a minion's event socket holds a digest of the id that it runs under. Those of earlier starts stay behind.
# shellcheck disable=SC3013 # every sh has -nt, and POSIX has it since 2024
probe_running_id() {
    for socket in "$SOCKETS"/minion_event_*_pull.ipc; do
        if [ -S "$socket" ] && [ -e "$PID_FILE" ] && ! [ "$PID_FILE" -nt "$socket" ]; then
            socket=${socket##*/minion_event_}
            emit id-digest "${socket%_pull.ipc}"
        fi
    done
}

# The peers of PROCESSES; fails if there is none. The kernel is slow to list sockets, so where the files name the masters,
# the reading ends at the first peer on port 4505, where masters publish.
probe_peers() {
    network=/proc/self/net
    folders=
    for process in $PROCESSES; do
        [ -d "/proc/${process%%:*}/net" ] && network=/proc/${process%%:*}/net
        folders="$folders /proc/${process%%:*}/fd"
    done
    set -- "$network/tcp"
    [ -e "$network/tcp6" ] && set -- "$@" "$network/tcp6"
    # shellcheck disable=SC2086 # these paths hold no spaces
    awk -v lead="$MARK$TAB" -v all="${SETTINGS:+1}${FAULT:+1}" -v own="$(find $folders -lname 'socket:*' -printf %l 2>/dev/null)" '
        $4 == "01" && index(own, "[" $10 "]") && !seen[$3]++ { print lead "peer\t" $3; peers++; if (!all && $3 ~ /:1199$/) exit }
        END { print lead "connections\t" (peers + 0); exit !peers }' "$@" 2>/dev/null
}

# shellcheck disable=SC2016 # bash's own argument
probe_ports() {
    have bash || return 0
    for place in $ADDRESSES; do
        if timeout 3 bash -c 'exec 3<>"/dev/tcp/$1"' bash "$place" 2>/dev/null; then
            emit port open "${place%/*}" "${place#*/}"
        else
            emit port closed "${place%/*}" "${place#*/}"
        fi
    done
}

probe_master() {
    probe_settings master salt-master "$EARLIER_MASTER"
    probe_master_keys
    have salt-syndic && probe_names syndic_master
    have ip && ip -o address show scope global | awk '{ sub(/\/.*/, "", $4); print $4 }' | emit_lines address
    [ -z "$FAULT" ] || grep -hsE '^ *"minimum_auth_version": [0-9]' /opt/saltstack/salt/lib/python3*/site-packages/salt/config/__init__.py \
        /usr/lib/python3*/*-packages/salt/config/__init__.py | tr -dc '0-9\n' | emit_lines default-auth-version
    probe_user salt-master master "$MASTER_USER"
    probe_jobs runner "$CACHE/proc"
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

# Folders of earlier Pythons stay behind, and are not in use.
# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
probe_pip_modules() {
    for python in /opt/saltstack/salt/bin/python3.*; do
        [ "$python" -ef /opt/saltstack/salt/bin/python3 ] || continue
        extras=extras-${python##*python}
        for module in "/opt/saltstack/salt/$extras"/*.dist-info /var/lib/salt/*/"$extras"/*.dist-info; do
            module=${module##*/}
            [ "$module" = '*.dist-info' ] || emit pip-module "${module%.dist-info}"
        done
    done
}
