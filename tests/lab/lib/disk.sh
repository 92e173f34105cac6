# shellcheck shell=bash disable=SC2154
# A host's disk, which lies in memory. Plainly so, a sync costs nothing and it can be shrunk. With --disks it holds an
# ext4, which loses in a power cut what was not synced.

make_disk() {
    local folder=$STATE/hosts/$1
    mkdir "$folder"/{disk,root}
    mount -t tmpfs -o size=6G,mode=755 tmpfs "$folder/disk"
    mkdir "$folder/disk/files"
    if $disks; then
        mkfs.ext4 -q -E lazy_itable_init=1,lazy_journal_init=1,nodiscard "$folder/disk/image" 3G >/dev/null
    fi
    mount_root "$1"
    if $disks; then
        sed -i /force-unsafe-io/d "$folder"/root/etc/dpkg/dpkg.cfg.d/*
    fi
}

mount_root() {
    local folder=$STATE/hosts/$1 files=$STATE/hosts/$1/disk/files
    [[ ! -e $folder/disk/image ]] || mount -o loop,noinit_itable "$folder/disk/image" "$files"
    mkdir -p "$files"/{changes,work}
    # With xino a file has the same inode number in stat and in /proc/locks, as on a real disk.
    mount -t overlay overlay "$folder/root" -o "lowerdir=$(<"$folder/layers"),upperdir=$files/changes,workdir=$files/work,xino=on"
}

# What the lab has set up must outlive the first power cut.
sync_disks() {
    local image
    for image in "$STATE"/hosts/*/disk/image; do
        sync --file-system "${image%/*}/files"
    done
}

# For a host that has been halted.
lose_unsynced_writes() {
    local disk=$STATE/hosts/$1/disk
    [[ -e $disk/image ]] || return 0
    # EXT4_IOC_SHUTDOWN, with the flag that writes neither the journal nor any data.
    python3 -c 'import fcntl, os, struct, sys; fcntl.ioctl(os.open(sys.argv[1], 0), 0x8004587D, struct.pack("I", 2))' "$disk/files"
    umount --lazy "$(root_of "$1")" "$disk/files"
    # Containers that started later keep the dead file system mounted, so the host goes on with a copy.
    cp --sparse=always "$disk/image" "$disk/copy"
    mv "$disk/copy" "$disk/image"
    mount_root "$1"
}
