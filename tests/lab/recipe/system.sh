# shellcheck shell=bash
# The Debian tree under every host.

# system_tree SUITE
system_tree() { cached "system-$1" recipe/system.sh build_system_tree "$1"; }

build_system_tree() {
    local packages=systemd,systemd-sysv,dbus,openssh-server,sudo,procps,iproute2,python3,adduser,dctrl-tools
    # What Salt needs where it runs on the system's Python.
    [[ $2 != bullseye ]] || packages+=$(printf ,python3-%s distro jinja2 jmespath msgpack psutil pycryptodome requests yaml zmq)
    mmdebstrap --variant=apt --include="$packages" \
        --dpkgopt=force-unsafe-io \
        --dpkgopt='path-exclude=/usr/share/doc/*' \
        --dpkgopt='path-exclude=/usr/share/man/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' \
        "$2" "$1/tree"
    cd "$1/tree" || return
    # Kept outside the tree for the rpm tools, which come from the same mirror.
    mv etc/apt/sources.list ..
    rm -rf etc/ssh/ssh_host_* etc/apt/sources.list.d/* var/lib/dbus/machine-id
    : >etc/machine-id
    : >etc/resolv.conf
}

# in_layer FOLDER LOWER COMMAND...: runs a command in the layers LOWER, and keeps its changes in FOLDER/layer.
in_layer() {
    local folder=$1 lower=$2
    shift 2
    mkdir -p "$folder"/{layer,work,root}
    mount -t overlay overlay -o "lowerdir=$lower,upperdir=$folder/layer,workdir=$folder/work,index=off,metacopy=off" \
        "$folder/root"
    mount --rbind /dev "$folder/root/dev"
    mount -t proc proc "$folder/root/proc"
    env -i PATH="$PATH" LC_ALL=C DEBIAN_FRONTEND=noninteractive chroot "$folder/root" "$@"
    umount --lazy "$folder/root"
}
