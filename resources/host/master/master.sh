# shellcheck shell=sh
# Questions to a master. Each covers many minions at once. Lists of ids come in pieces, since one argument is limited.

# salt_json TAG SECONDS IDS ARGUMENT...: one tagged line for each minion's JSON, and the causes in whatever else salt says.
# Each job has one function, since some job caches take no list of them.
salt_json() {
    tag=$1 seconds=$2 kind=-L target=$3
    shift 3
    # salt splits a list at spaces and commas. An id has those as %XX, and is then chosen by a regular expression.
    # shellcheck disable=SC2016 # sed's
    case $target in *%*) kind=-E target="($(printf %s "$target" | sed 's/[][\\.*+?^$(){}|]/\\&/g; s/%/\\x/g; s/,/|/g'))\$" ;; esac
    {
        {
            PYTHONUNBUFFERED=1 timeout 100 "$(packaged salt)" --out=json --out-indent=-1 --no-color -t "$seconds" "$kind" -- "$target" "$@" 2>&1
            [ $? -ne 124 ] || echo 'salt gave no answer within 100 s.'
        } | awk '/^[{]/ { print | "cat >&3"; next } { print }' | causes_in text "salt '*' test.version" 1 | paste -sd ' '
    } 3>&1 | emit_lines "$tag" 200000
}

# ask_versions plain|with-grains IDS...
ask_versions() {
    also=$1
    shift
    [ "$also" = plain ] || need_scratch
    for ids; do
        [ "$also" = plain ] || salt_json family 5 "$ids" grains.get os_family >"$SCRATCH/families" &
        family=$!
        salt_json version 5 "$ids" test.version
        wait "$family"
        [ "$also" = plain ] || cat "$SCRATCH/families"
    done
}

# ask_activity IDS... A template sees pillar unmasked, and sends no more of a job or a schedule than names.
ask_activity() {
    names="{% for job in salt['saltutil.running']() if 'saltlift-relay' not in job.get('metadata') | string %}{{ job.fun }};{% endfor %}|"
    names="$names{% set all = pillar.get('schedule') or {} %}{% for job in all if all[job] is mapping %}"
    names="$names{{ job }} ({{ all[job].get('function') }});{% endfor %}"
    for ids; do
        salt_json activity 5 "$ids" slsutil.renderer "string=;$names" default_renderer=jinja
    done
}

# ask_tops IDS... The master renders the pillar of each minion for this.
ask_tops() {
    for ids; do
        salt_json top 30 "$ids" state.show_top queue=False
    done
}

# ask_disabled_states IDS...
ask_disabled_states() {
    for ids; do
        salt_json disabled 5 "$ids" state.list_disabled
    done
}

# check_served record|compare BASELINE IDS. It works as the user that the master runs as.
check_served() {
    find_salt_python master
    served_py >"$SCRATCH/served.py"
    user=$(stat -c %U "/proc/$(systemctl show -p MainPID salt-master | sed 's/.*=//')" 2>/dev/null)
    timeout 200 "$PYTHON" -B "$SCRATCH/served.py" "$1" "$STATE/baselines/${2##*/}" "${user:-root}" "$3" 2>/dev/null |
        while IFS= read -r line; do printf '%s\t%s\n' "$MARK" "$line"; done
}

forget_baseline() {
    rm -f "$STATE/baselines/${1##*/}"
}

run_relay() {
    prepare
    have salt-master || { echo 'It is not a master.' >&2 && exit 1; }
    find_salt_python master
    exec "$PYTHON" -B -c "$(relay_py)" /etc/salt/master
}

# ask_baseline record|compare BASELINE CANARY_IDS IDS... With no name of a baseline, only the listing and the minions.
ask_baseline() {
    need_scratch
    [ -z "$2" ] || check_served "$1" "$2" "$3" >"$SCRATCH/served" &
    shift 2
    # A master caches its file listing, across a restart too. The cache is dropped, so that the new release has to make the
    # listing.
    find_cachedir master
    rm -f "$SETTING"/file_lists/*/*.p
    timeout 100 "$(packaged salt-run)" fileserver.file_list --out=json >"$SCRATCH/files" 2>/dev/null &
    listing=$!
    [ -z "$1" ] || salt_json pillar 20 "$1" pillar.ls >"$SCRATCH/pillar" &
    shift
    ask_versions plain "$@"
    if wait "$listing" && [ "$(head -c 1 "$SCRATCH/files")" = '[' ]; then
        sed -i '/"saltlift-packages\//d' "$SCRATCH/files"
        emit files "$(grep -c '"' "$SCRATCH/files")" "$(tr -d ', ' <"$SCRATCH/files" | sort | sha256sum | cut -c1-12)"
    fi
    wait
    cat "$SCRATCH/pillar" "$SCRATCH/served" 2>/dev/null
}

# tell_minions FUNCTION ARGUMENT IDS...
tell_minions() {
    function=$1
    argument=$2
    shift 2
    for ids; do
        salt_json told 30 "$ids" "$function" ${argument:+"$argument"}
    done
}

# sign_in MASTER, on a failover minion. It has salt-call sign in there and fetch its pillar, and leaves the agent as it is.
sign_in() {
    find_package_manager
    timeout 40 "$SALT_CALL" "--master=$1" --out=json --out-indent=-1 test.version 2>/dev/null | emit_lines version
}

# match_words WORD..., which are those of a target.
match_words() {
    find_salt_python master
    emit matches "$(printf '%s\n' "$@" | timeout 100 "$PYTHON" -B -c "$(match_py)" 2>/dev/null | base64 | tr -d '\n')"
}

# seal_command COMMAND IDS...
seal_command() {
    find_settings master
    find_own_folders master
    find_setting cluster_pki_dir "$PKI"
    find_salt_python master
    sealed=$1
    shift
    printf %s "$sealed" | "$PYTHON" -B -c "$(seal_py)" close "$SETTING/minions" "$@" 2>/dev/null | emit_lines sealed 100000
}

states_mention_salt() {
    find_salt_python master
    timeout 60 "$PYTHON" -B -c "$(mentions_py)" 2>/dev/null
    [ $? = 3 ] || emit mentions
}

list_minions() {
    have salt-key || return 0
    emit keys "$(timeout 100 "$(packaged salt-key)" --list all --out=json | base64 | tr -d '\n')"
    emit grains "$(timeout 200 "$(packaged salt-run)" cache.grains '*' --out=json --out-indent=-1 2>/dev/null | base64 | tr -d '\n')"
    have ss && ss -Htn state established '( sport = :4505 )' | awk '{ sub(/:[0-9]+$/, "", $4); gsub(/[][]/, "", $4); print $4 }' | emit_lines connected
    match_words ''
    find_settings minion
    find_setting id
    emit_text own-id "${SETTING:-$(cat /etc/salt/minion_id 2>/dev/null)}"
    find_settings master
    find_setting order_masters
    case $SETTING in [Tt][Rr][Uu][Ee]) ;; *) return 0 ;; esac
    # A master notes a syndic when a job's returns first come through it.
    timeout 60 "$(packaged salt)" '*' test.ping >/dev/null 2>&1
    find_setting cachedir /var/cache/salt/master
    find "$SETTING/syndics" -type f -printf '%f\n' 2>/dev/null | emit_lines syndic
}
