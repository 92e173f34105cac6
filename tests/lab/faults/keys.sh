# shellcheck shell=bash
# A minion that is active, but cannot sign in.

# Where the host's masters keep its key, for the state minions, minions_pre, minions_rejected or minions_denied.
key_files() {
    local master
    for master in $(about "$HOST" masters); do
        echo "$(root_of "$master")/etc/salt/pki/master/$1/$HOST"
    done
}

key_is_in() {
    local file
    for file in $(key_files "$1"); do
        [[ ! -e $file ]] || return 0
    done
    return 1
}

fault key-pending minion "The master has forgotten the minion's key, which now waits to be accepted"
fault_key_pending() {
    key_files minions | xargs rm -f
    restart_agent
    wait_until "the key of $HOST is pending" key_is_in minions_pre
}

fault key-rejected minion "The master has rejected the minion's key"
fault_key_rejected() {
    local file
    for file in $(key_files minions); do
        mv "$file" "${file%/*}_rejected"
    done
    restart_agent_until "has rejected this minion's public key"
}

fault key-denied minion "The minion has a new key, and the master still has the old one"
fault_key_denied() {
    give_key stranger "$ROOT$(agent_folder)/pki/minion/minion"
    restart_agent
    wait_until "the key of $HOST is denied" key_is_in minions_denied
}

fault master-key-changed minion "The master's key is not the one that the minion remembers"
fault_master_key_changed() {
    local key
    key=$(salt_key stranger)
    cp "$key/key.pub" "$ROOT$(agent_folder)/pki/minion/minion_master.pub"
    restart_agent_until 'master key has changed'
}
