# shellcheck shell=bash disable=SC2154
# The way in over SSH: each host's side, and the folder that a client is given.

SSH_PORT=2222

make_ssh_key() {
    rm -f "$1" "$1.pub"
    ssh-keygen -q -t ed25519 -N '' -C saltlift-lab -f "$1"
}

make_client_key() {
    mkdir -m 700 "$STATE/client"
    make_ssh_key "$STATE/client/id_ed25519"
}

configure_ssh() {
    local host=$1 root address password home=/root
    root=$(root_of "$host")
    address=$(about "$host" address)
    make_ssh_key "$root/etc/ssh/ssh_host_ed25519_key"
    echo "[$address]:$SSH_PORT $(cut -d' ' -f1,2 "$root/etc/ssh/ssh_host_ed25519_key.pub")" >>"$STATE/client/known_hosts"
    echo "ListenAddress $address:$SSH_PORT" >"$root/etc/ssh/sshd_config.d/lab.conf"
    if [[ $(about "$host" user) == ops ]]; then
        home=/home/ops
        if $bastion && [[ $host == minion1 ]]; then
            password=$(openssl rand -hex 12)
            echo "$password" >"$STATE/client/sudo_password"
            chroot "$root" usermod --password "$(openssl passwd -6 -stdin <<<"$password")" ops
            echo 'ops ALL=(ALL) ALL'
        else
            echo 'ops ALL=(ALL) NOPASSWD: ALL'
        fi >"$root/etc/sudoers.d/ops"
        chmod 440 "$root/etc/sudoers.d/ops"
    fi
    put "$root$home/.ssh/authorized_keys" <"$STATE/client/id_ed25519.pub"
}

write_client_files() {
    print_roster >"$STATE/client/roster"
    print_ssh_config >"$STATE/client/ssh_config"
    chmod 600 "$STATE"/client/*
    chown -R "${SUDO_UID:-0}:${SUDO_GID:-0}" "$STATE/client"
}

print_roster() {
    local host user
    for host in $(hosts); do
        [[ $host != bastion ]] || continue
        user=$(about "$host" user)
        printf '%s:\n  host: %s\n  port: %s\n  user: %s\n' "$host" "$(about "$host" address)" "$SSH_PORT" "$user"
        echo "  priv: $STATE/client/id_ed25519"
        [[ $user == root ]] || echo '  sudo: true'
    done
}

print_ssh_config() {
    local host address
    for host in $(hosts); do
        address=$(about "$host" address)
        printf 'Host %s %s\n    HostName %s\n    User %s\n' "$host" "$address" "$address" "$(about "$host" user)"
        if $bastion && [[ $host != bastion ]]; then
            echo '    ProxyJump bastion'
        fi
        echo
    done
    cat <<EOF
Host *
    Port $SSH_PORT
    IdentityFile $STATE/client/id_ed25519
    IdentitiesOnly yes
    UserKnownHostsFile $STATE/client/known_hosts
    GlobalKnownHostsFile /dev/null
EOF
}
