# shellcheck shell=bash
# States of a host's packages, repository and disk.

fault held minion "Salt's packages are held, excluded or locked"
fault_held() {
    local packages
    case $(about "$HOST" family) in
    apt)
        mapfile -t packages < <(salt_debs_at '')
        quietly run apt-mark hold "${packages[@]%=}"
        ;;
    dnf) quietly run dnf versionlock add salt salt-minion ;;
    zypper) quietly run zypper addlock salt "$(agent)" ;;
    esac
}

fault pinned apt "The installed major line is pinned at 1001, as Salt's install guide does it"
fault_pinned() {
    local release
    release=$(installed_release)
    printf 'Package: salt-*\nPin: version %s.*\nPin-Priority: 1001\n' "${release%%.*}" |
        write /etc/apt/preferences.d/salt-pin-1001
}

fault edited-conffile minion "/etc/salt/minion has a local edit"
fault_edited_conffile() { echo 'log_level_logfile: warning # a local edit' >>"$ROOT$(agent_folder)/minion"; }

fault failing-postinst apt "salt-minion's postinst fails until /etc/lab/fail/minion-postinst is removed"
fault_failing_postinst() { write /etc/lab/fail/minion-postinst; }

fault dead-repository minion "The only source names a server that refuses connections"
fault_dead_repository() {
    if [[ $(about "$HOST" family) == apt ]]; then
        echo "deb [trusted=yes] http://$(about "$HOST" address):9/salt ./" | write /etc/apt/sources.list.d/salt.list
        echo 'Acquire::Retries "0";' | write /etc/apt/apt.conf.d/60no-retries
        quietly run apt-get update
    else
        run systemctl disable --quiet --now lab-repository
    fi
}

fault repository-gone minion "The repository has moved to /srv/repository.gone; the lists still offer it"
fault_repository_gone() { mv "$ROOT"/srv/repository{,.gone}; }

fault retired-repository minion "Salt's source has a retired address; /srv/mirror is signed by /srv/mirror.key"
fault_retired_repository() {
    local address=http://127.0.0.1:9/repo.saltproject.io/py3 folder=/etc/zypp/repos.d line
    case $(about "$HOST" family) in
    apt) echo "deb $address bookworm main" | write /etc/apt/sources.list.d/salt.list ;;
    dnf) folder=/etc/yum.repos.d ;&
    *)
        printf '[salt]\nbaseurl=%s\nenabled=1\n' "$address" | write "$folder/salt.repo"
        line=/${RECIPE_RELEASES[0]%%.*}
        ;;
    esac
    ln -s "repository${line:-}" "$ROOT/srv/mirror"
    (flock 9 && sign_mirror 9>&-) 9>>"$STATE/signer.lock"
}

# One key for the fleet. Its fingerprint is /srv/mirror.fingerprint.
sign_mirror() {
    local gpg=(gpg --quiet --batch --homedir "$STATE/signer")
    if mkdir -m 700 "$STATE/signer" 2>/dev/null; then
        quietly "${gpg[@]}" --passphrase '' --quick-generate-key lab@example.org rsa2048
    fi
    "${gpg[@]}" --armor --export | write /srv/mirror.key
    "${gpg[@]}" --with-colons --list-keys | awk -F: '$1 == "fpr" { print $10 }' | write /srv/mirror.fingerprint
    [[ ! -e $ROOT/srv/mirror/Release ]] || "${gpg[@]}" --clearsign <"$ROOT/srv/mirror/Release" | write /srv/mirror/InRelease
    gpgconf --homedir "$STATE/signer" --kill gpg-agent
}

fault low-disk any "8 MB are free; removing /var/tmp/ballast frees 512 MB"
fault_low_disk() {
    local disk=$STATE/hosts/$HOST/disk used
    [[ ! -e $disk/image ]] || die "only a disk in memory can shrink, and this fleet has --disks"
    fallocate --length 512M "$ROOT/var/tmp/ballast"
    used=$(df --output=used -k "$disk" | tail -n 1)
    mount -o "remount,size=$((used + 8192))k" "$disk"
}

fault reboot-required any "A package has asked for a reboot"
fault_reboot_required() {
    run sh -c 'echo "*** System restart required ***" >/run/reboot-required; echo systemd >/run/reboot-required.pkgs'
}

fault no-salt apt "Salt is purged"
fault_no_salt() {
    stop_agent
    quietly run apt-get purge -y 'salt-*'
    run rm -rf /etc/salt /opt/saltstack
}

fault not-packaged apt "The minion runs from files that no package owns"
fault_not_packaged() {
    run tar -cf /var/tmp/salt.tar -C / opt/saltstack etc/salt
    sed 's|/usr/bin/|/usr/local/bin/|' "$ROOT/usr/lib/systemd/system/salt-minion.service" >"$ROOT/var/tmp/unit"
    fault_no_salt
    run sh -ec '
        tar -xf /var/tmp/salt.tar -C /
        rm /var/tmp/salt.tar
        mv /var/tmp/unit /etc/systemd/system/salt-minion.service
        ln -s /opt/saltstack/salt/salt-call /opt/saltstack/salt/salt-minion /usr/local/bin
        systemctl enable --quiet --now salt-minion'
    wait_for_agent
}

fault newer-than-master apt "Salt's own pkg.upgrade has moved the minion to the newest major version"
fault_newer_than_master() {
    [[ $(installed_release) != "${RECIPE_RELEASES[-1]}" ]] || die "$HOST already has the newest release"
    # A restart by the package would wait 90 seconds for the very job that runs the upgrade.
    without_restarts upgrade_by_salt
    restart_agent
    wait_until "the agent on $HOST runs" agent_is ActiveState active
}

upgrade_by_salt() {
    master_salt pkg.upgrade
    wait_until "$HOST has upgraded itself" has_upgraded_itself
}

has_upgraded_itself() {
    [[ $(installed_release) == "${RECIPE_RELEASES[-1]}" && $(dpkg_state salt-minion) == ii* ]] && dpkg_is_idle
}

fault shut-out apt "The minion is on the oldest release, which a later master refuses"
fault_shut_out() {
    install_without_restart "${RECIPE_RELEASES[0]}"
    restart_agent_until 'bad load'
}

fault venv-minion zypper "SUSE's venv-salt-minion takes the place of salt-minion, with a later release on offer"
fault_venv_minion() {
    stop_agent
    quietly run rpm --erase salt-minion salt
    quietly run sh -c "rpm --install /srv/repository/suse/venv-salt-minion-3006.0-${RECIPE_VENV_RELEASES[0]}.*.rpm"
    run sh -ec 'cp -a /etc/salt/. /etc/venv-salt-minion; rm -r /etc/salt; systemctl start venv-salt-minion'
    wait_for_agent
}
