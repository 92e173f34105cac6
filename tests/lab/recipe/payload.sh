# shellcheck shell=bash
# The files of each Salt package, the same in a deb and an rpm.

# salt_payload FOLDER common|minion|master|api|syndic VERSION TREE
salt_payload() {
    local folder=$1 part=$2 version=$3 tree=$4
    mkdir -p "$folder"/{opt/saltstack/salt,usr/bin}
    case $part in
    common)
        cp -a "$tree/layer/opt" "$folder"
        mkdir -p "$folder"/{etc/salt/pki,var/cache/salt,var/log/salt}
        launchers "$folder" salt-call salt-pip
        return
        ;;
    master) launchers "$folder" salt salt-cp salt-key salt-run ;;
    esac
    launchers "$folder" "salt-$part"
    daemon_unit "$part" "$version" | put "$folder/usr/lib/systemd/system/salt-$part.service"
    if [[ $part == minion || $part == master ]]; then
        mkdir -p "$folder/etc/salt/$part.d"
        # It differs in every release, so that an edited copy always makes the package manager choose.
        printf '# Defaults of salt-%s %s. Local settings are in %s.d.\n' "$part" "$version" "$part" \
            >"$folder/etc/salt/$part"
    fi
}

launchers() {
    local folder=$1 name entry
    shift
    for name; do
        entry=${name/-/_}
        [[ $name != salt ]] || entry=salt_main
        launcher /opt/saltstack/salt "$entry" >"$folder/opt/saltstack/salt/$name"
        chmod 755 "$folder/opt/saltstack/salt/$name"
        ln -s "/opt/saltstack/salt/$name" "$folder/usr/bin/$name"
    done
}

# launcher HOME FUNCTION
launcher() {
    cat <<EOF
#!$1/bin/python3.11
import sys

from salt.scripts import $2

if __name__ == "__main__":
    sys.exit($2())
EOF
}

daemon_unit() {
    local part=$1 version=$2 kill_mode=control-group
    if [[ $part == minion ]]; then
        # As in Salt's own units.
        kill_mode=mixed
        dpkg --compare-versions "$version" ge 3006.26 || kill_mode=process
    fi
    cat <<EOF
[Unit]
Description=Salt $part
After=network.target

[Service]
Type=notify
NotifyAccess=all
KillMode=$kill_mode
ExecStart=/usr/bin/salt-$part

[Install]
WantedBy=multi-user.target
EOF
}
