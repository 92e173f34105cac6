# shellcheck shell=sh
# Finds Salt's keys. Only digests and ends of public keys leave the host.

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
        exec sha256sum <<END
$KEY
END
    )
    emit "$1" "${KEY%% *}"
}

# The last 24 characters tell minions' keys apart, and cost no process for each.
probe_minion_keys() {
    emit_key_digest trusted-key "$PKI/minion_master.pub"
    find_key "$PKI/minion.pub"
    emit own-key "${KEY#"${KEY%????????????????????????}"}"
    probe_key_pair "$MINION_UNIT" minion
}

# probe_key_pair UNIT ROLE. A daemon reads its keys when it starts, and makes new ones if there are none.
probe_key_pair() {
    [ "$PKI" = "/var/lib/salt/pki/$2" ] && [ -n "$FAULT" ] && emit distribution-pki "$PKI"
    if [ ! -s "$PKI/$2.pem" ]; then
        emit key-fault "$1" "$PKI/$2.pem"
    elif any_is_newer "$PID_FILE" "$PKI" "$PKI/$2.pem" "$PKI/$2.pub" "$PKI/minion_master.pub"; then
        emit newer-keys "$1"
        any_is_newer "$PID_FILE" "$PKI/$2.pem" "$PKI/$2.pub" && have openssl && ! grep -qs ENCRYPTED "$PKI/$2.pem" || return 0
        find_key "$PKI/$2.pub"
        [ "$(openssl pkey -passin pass: -in "$PKI/$2.pem" -pubout 2>/dev/null | grep -v -- ----- | tr -d '\n')" = "$KEY" ] ||
            emit key-fault "$1" "$PKI/$2.pem"
    fi
}

# The masters of a cluster keep their minions' keys, and the key that those trust, in a folder that they share.
# shellcheck disable=SC2016 # awk's own fields
probe_master_keys() {
    probe_key_pair salt-master master
    keys=$PKI
    find_setting cluster_id
    [ -z "$SETTING" ] || { find_setting cluster_pki_dir "$PKI" && keys=$SETTING; }
    key=$keys/master.pub
    [ -s "$keys/cluster.pub" ] && key=$keys/cluster.pub
    emit_key_digest master "$key"
    find -H "$keys/minions" "$keys/minions_pre" "$keys/minions_rejected" "$keys/minions_denied" -maxdepth 1 -type f \
        ! -name '.*' -exec awk -v lead="$MARK${TAB}key$TAB" 'BEGIN {
        for (i = 1; i < ARGC; i++) {
            key = ""
            while ((getline line <ARGV[i]) > 0) if (line !~ /-----/) key = key line
            close(ARGV[i])
            gsub(/[^A-Za-z0-9+\/=]/, "", key)
            parts = split(ARGV[i], path, "/")
            print lead path[parts - 1] "\t" path[parts] "\t" substr(key, length(key) - 23)
        }
    }' {} + 2>/dev/null
}
