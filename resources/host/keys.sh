# shellcheck shell=sh
# Finds Salt's keys. Only digests and ends of public keys leave the host.

# Sets PYTHON to the interpreter of that program of Salt's.
find_salt_python() {
    program=$(readlink -f "$(command -v "$1")")
    case $program in
    /opt/saltstack/salt/*) PYTHON=/opt/saltstack/salt/bin/python3 ;;
    *) PYTHON=$(sed -n '1s/^#! *\(\/usr\/bin\/env *\)\{0,1\}\([^ ]*\).*/\2/p' "$program") ;;
    esac
}

# find_pki ROLE CONFIGURATION_FOLDER sets PKI, from that role's SETTINGS. Some distributions build Salt with another
# default folder than Salt's own packages have. With a key in both, only the installed Salt knows which it uses.
find_pki() {
    find_setting pki_dir
    PKI=${SETTING:-$2/pki/$1}
    [ -z "$SETTING" ] && [ "$2" = /etc/salt ] && [ -e "/var/lib/salt/pki/$1/$1.pem" ] || return 0
    if [ -e "$PKI/$1.pem" ]; then
        find_salt_python "salt-$1"
        [ "$(timeout 20 "$PYTHON" -B -c "$(default_pki_py)" "$1" 2>/dev/null)" = "/var/lib/salt/pki/$1" ] || return 0
    fi
    PKI=/var/lib/salt/pki/$1
    emit distribution-pki "$PKI"
}

# Sets KEY to a public key's text. The same key can be wrapped in different ways.
find_key() {
    KEY=
    [ -s "$1" ] || return 0
    while read -r line || [ -n "$line" ]; do
        case $line in *-----*) ;; *) KEY=$KEY${line%%[!A-Za-z0-9+/=]*} ;; esac
    done <"$1"
}

# emit_key_digest TAG FILE
emit_key_digest() {
    find_key "$2"
    [ -z "$KEY" ] || KEY=$(
        sha256sum <<END
$KEY
END
    )
    emit "$1" "${KEY%% *}"
}

# The last 24 characters tell minions' keys apart, and cost no process for each.
probe_minion_keys() {
    find_pki minion "$MINION_CONF"
    emit_key_digest trusted-key "$PKI/minion_master.pub"
    find_key "$PKI/minion.pub"
    emit own-key "${KEY#"${KEY%????????????????????????}"}"
}

# The masters of a cluster keep their minions' keys, and the key that those trust, in a folder that they share.
# shellcheck disable=SC2016 # awk's own fields
probe_master_keys() {
    find_pki master /etc/salt
    find_setting cluster_id
    if [ -n "$SETTING" ]; then
        find_setting cluster_pki_dir
        PKI=${SETTING:-$PKI}
    fi
    key=$PKI/master.pub
    [ -s "$PKI/cluster.pub" ] && key=$PKI/cluster.pub
    emit_key_digest master "$key"
    find -H "$PKI/minions" -maxdepth 1 -type f ! -name '.*' -exec awk -v lead="$MARK${TAB}key${TAB}minions$TAB" 'BEGIN {
        for (i = 1; i < ARGC; i++) {
            key = ""
            while ((getline line <ARGV[i]) > 0) if (line !~ /-----/) key = key line
            close(ARGV[i])
            gsub(/[^A-Za-z0-9+\/=]/, "", key)
            id = ARGV[i]; sub(/.*\//, "", id)
            print lead id "\t" substr(key, length(key) - 23)
        }
    }' {} + 2>/dev/null
    for list in minions_pre minions_rejected minions_denied; do
        find -H "$PKI/$list" -maxdepth 1 -type f ! -name '.*' -printf '%f\n' 2>/dev/null | emit_lines "key$TAB$list"
    done
}
