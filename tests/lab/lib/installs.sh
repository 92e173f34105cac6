# shellcheck shell=bash
# Package work on HOST, for the faults.

APT_INSTALL=(env DEBIAN_FRONTEND=noninteractive apt-get install -y --allow-downgrades
    -o Dpkg::Options::=--force-confold)

installed_release() {
    if [[ $(about "$HOST" family) == apt ]]; then
        run dpkg-query --show --showformat "\${Version}" salt-common
    else
        run rpm --query --queryformat '%{VERSION}' salt
    fi
}

# neighbour_release +1|-1
neighbour_release() {
    local installed index
    installed=$(installed_release)
    if [[ $installed == "$RECIPE_CLASSIC" && $1 == +1 ]]; then
        head -n 1 "$STATE/versions"
        return
    fi
    for index in "${!RECIPE_RELEASES[@]}"; do
        if [[ ${RECIPE_RELEASES[index]} == "$installed" ]] && ((index + $1 >= 0 && index + $1 < ${#RECIPE_RELEASES[@]}))
        then
            echo "${RECIPE_RELEASES[index + $1]}"
            return
        fi
    done
    die "$HOST has Salt $installed, and the repository has no release to move it to"
}

# Every installed Salt package, as NAME=VERSION.
salt_debs_at() {
    run dpkg-query --show --showformat "\${db:Status-Abbrev}\${Package}=$1\n" 'salt-*' | sed -n 's/^[ih]..//p'
}

# Sets UPGRADE to the command that installs the next release.
choose_upgrade() {
    local next packages
    next=$(neighbour_release +1)
    case $(about "$HOST" family) in
    apt)
        mapfile -t packages < <(salt_debs_at "$next")
        UPGRADE=("${APT_INSTALL[@]}" "${packages[@]}")
        ;;
    dnf) UPGRADE=(dnf install -y "salt-$next" "salt-minion-$next") ;;
    zypper) UPGRADE=(zypper --non-interactive install "salt=$next" "salt-minion=$next") ;;
    esac
}

# without_restarts COMMAND...: runs it while packages may not start or stop daemons.
without_restarts() (
    trap 'rm -f "$ROOT/usr/sbin/policy-rc.d"' EXIT
    printf '#!/bin/sh\nexit 101\n' | write /usr/sbin/policy-rc.d
    chmod 755 "$ROOT/usr/sbin/policy-rc.d"
    "$@"
)

install_without_restart() {
    local packages
    mapfile -t packages < <(salt_debs_at "$1")
    without_restarts quietly run "${APT_INSTALL[@]}" "${packages[@]}"
}

# hold_install POINT COMMAND...: starts the command in a unit, and returns when it waits at the gate.
hold_install() {
    local point=$1
    shift
    install_is_over || die "$HOST is still held in an earlier install; open its gate first"
    close_gate "$HOST" "$point"
    run systemd-run --quiet --collect --unit lab-install -- "$@"
    wait_until "$HOST reaches the gate $point" install_is_held "$point"
}

install_is_over() { ! has "$HOST" /run/systemd/transient/lab-install.service; }

install_is_held() {
    ! gate_is_reached "$HOST" "$1" || return 0
    if install_is_over; then
        open_gate "$HOST" "$1"
        run journalctl --output cat --lines 15 --unit lab-install >&2
        die "the install on $HOST ended before the gate $1"
    fi
    return 1
}

# kill_install POINT COMMAND...
kill_install() {
    hold_install "$@"
    # Stopped first, or dpkg might see its script die and tidy up.
    run systemctl kill --signal STOP lab-install
    run systemctl kill --signal KILL lab-install
    wait_until "the install on $HOST is dead" install_is_over
    open_gate "$HOST" "$1"
}

kill_upgrade() {
    choose_upgrade
    kill_install "$1" "${UPGRADE[@]}"
}

dpkg_state() { run dpkg-query --show --showformat "\${db:Status-Abbrev}" "$1"; }

dpkg_is_idle() { ! run pgrep --exact 'apt-get|dpkg' >/dev/null; }
