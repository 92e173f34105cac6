# shellcheck shell=bash
# Package work that was killed, or is still going on.

for point in minion-{prerm,preinst,postrm} common-{prerm,preinst,postrm,postinst} minion-postinst; do
    fault "dpkg-$point" apt "The upgrade to the next release is killed in salt-${point%-*}'s ${point#*-}" \
        kill_upgrade "$point"
done
fault rpm-common-post rpm "The upgrade to the next release is killed in salt's %post" kill_upgrade common-post
fault rpm-minion-post rpm "The upgrade to the next release is killed in salt-minion's %post" kill_upgrade minion-post
fault rpm-posttrans rpm "The upgrade to the next release is killed before the %posttrans that starts the minion again" \
    kill_upgrade common-posttrans

fault powercut-unpacking apt "The power fails with half of the next salt-common unpacked"
fault_powercut_unpacking() {
    choose_upgrade
    # dpkg reads an archive from dpkg-deb, so starving that pipe holds it in the middle of the files.
    run sh -ec 'mkdir -p /run/lab/bin; cat >/run/lab/bin/dpkg-deb; chmod 755 /run/lab/bin/dpkg-deb' <<'EOF'
#!/bin/sh
case "$*" in
--fsys-tarfile*salt-common*) /usr/bin/dpkg-deb "$@" | { head -c 6M; /usr/local/sbin/lab-gate unpack; cat; } ;;
*) exec /usr/bin/dpkg-deb "$@" ;;
esac
EOF
    hold_install unpack "${UPGRADE[@]}" -o "DPkg::Path=/run/lab/bin:$PATH"
    command_powercut "$HOST"
}

fault upgraded-by-cmd-run apt "Salt runs the upgrade, and stopping the minion kills dpkg with it"
fault_upgraded_by_cmd_run() {
    choose_upgrade
    fault_kill_mode
    run sh -ec 'mkdir -p /run/lab; : >/run/lab/stop-in-prerm'
    master_salt cmd.run "${UPGRADE[*]}"
    wait_until "the upgrade has stopped the agent on $HOST" agent_is_down
    wait_until "dpkg on $HOST is dead" dpkg_is_idle
    run rm /run/lab/stop-in-prerm
    [[ $(dpkg_state salt-minion) != ii* ]] || die "dpkg on $HOST outlived the agent"
}

fault killed-by-restart apt "Salt runs the upgrade under its own KillMode=mixed, and the package's restart kills dpkg"
fault_killed_by_restart() {
    local old
    choose_upgrade
    printf '[Service]\nTimeoutStopSec=8\n' | drop_in stop-sooner
    old=$(agent_property InvocationID)
    master_salt cmd.run "${UPGRADE[*]}"
    wait_until "the upgrade has restarted the agent on $HOST" not agent_is InvocationID "$old"
    wait_until "dpkg on $HOST is dead" dpkg_is_idle
    [[ $(dpkg_state salt-minion) != ii* ]] || die "dpkg on $HOST outlived the agent"
}

fault other-interrupted apt "The upgrade of lab-extra, which is not Salt, is killed in its postinst"
fault_other_interrupted() { kill_install extra-postinst "${APT_INSTALL[@]}" --reinstall lab-extra=1.1; }

fault other-half-installed apt "The upgrade of lab-extra is killed in its preinst"
fault_other_half_installed() { kill_install extra-preinst "${APT_INSTALL[@]}" --reinstall lab-extra=1.1; }

fault triggers-pending apt "A trigger of lab-extra has not run"
fault_triggers_pending() { run dpkg-trigger --no-await lab-extra-refresh; }

fault packages-busy minion "The package manager works on lab-extra until the gate extra-postinst opens"
fault_packages_busy() {
    case $(about "$HOST" family) in
    apt) hold_install extra-postinst "${APT_INSTALL[@]}" --reinstall lab-extra=1.1 ;;
    dnf) hold_install extra-postinst dnf install -y lab-extra-1.1 ;;
    zypper) hold_install extra-postinst zypper --non-interactive install lab-extra=1.1 ;;
    esac
}
