# shellcheck shell=bash
# Ways in which a host cannot be reached. `lab ssh` still reaches it.

fault sshd-down any "sshd is stopped, and connections are refused" run systemctl stop ssh

fault sshd-silent any "The host accepts connections and says nothing, until 'link HOST restore'"
fault_sshd_silent() { cut_link "$HOST"; }

fault sessions-killed any "Every open SSH session is killed, with the commands in it; sshd goes on listening"
fault_sessions_killed() {
    local listener pid pids=()
    listener=$(run systemctl show --value --property MainPID ssh)
    # Without pam_systemd all sessions stay in sshd's cgroup.
    for pid in $(processes_of "$HOST" payload/system.slice/ssh.service); do
        grep -qsP "^NSpid:.*\t$listener\$" "/proc/$pid/status" || pids+=("$pid")
    done
    signal KILL "${pids[@]}"
}

fault wrong-key any "The host no longer accepts the client's key"
fault_wrong_key() {
    local file
    for file in "$ROOT"/{root,home/*}/.ssh/authorized_keys; do
        [[ ! -e $file ]] || mv "$file" "$file.old"
    done
}

fault host-key-changed any "The host has a new SSH key"
fault_host_key_changed() {
    make_ssh_key "$ROOT/etc/ssh/ssh_host_ed25519_key"
    run systemctl restart ssh
}

fault host-key-unknown any "The host's SSH key is missing from the fleet's known_hosts"
fault_host_key_unknown() { sed -i "/^\[$(about "$HOST" address)\]/d" "$STATE/client/known_hosts"; }

fault no-sudo sudo "The user may no longer use sudo" run rm /etc/sudoers.d/ops
