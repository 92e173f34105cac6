"""Keeps this process and its children from changing the host. Runs on Salt's Python (3.6 or later).

First some folders get a layer in memory, which several processes share. Each of those then seals itself off. Grains are read in
between, since a read-only or a missing thing would falsify them, and the master keeps them.
"""

import contextlib
import ctypes
import errno
import os
import pwd
import re
import shutil
import signal
import stat
import tempfile
from typing import Dict, Iterable, List, Tuple

NEW_MOUNTS, NEW_HOST_NAME, NEW_IPC, NEW_PIDS = 0x20000, 0x4000000, 0x8000000, 0x20000000
READ_ONLY, NO_DEVICES, REMOUNT, BIND, RECURSIVE, PRIVATE = 1, 4, 32, 4096, 16384, 1 << 18
DETACH = 2
MOUNT_FLAGS = {"nosuid": 2, "nodev": NO_DEVICES, "noexec": 8}
DEATH_SIGNAL, DROP_CAPABILITY, NO_NEW_PRIVILEGES = 1, 24, 38
# To read any file and to run a command as another user: CHOWN, DAC_OVERRIDE, FOWNER, SETGID and SETUID.
KEPT_CAPABILITIES = (0, 1, 3, 6, 7)
HARMLESS_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
NAME_SERVICES = re.compile(r"/(nscd|nslcd|sss|winbindd?|userdb|resolve)/")

LOGS = "/run/systemd/journal/"
TEMPORARY = ("/tmp", "/var/tmp", "/dev/shm", "/run/lock")
# In memory, and only in the sandbox.
scratch = "/tmp/.saltlift-sandbox"

libc = ctypes.CDLL(None, use_errno=True)


def check(result: int, what: str) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), what)


def mount(source: str, place: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    words = [os.fsencode(word) for word in (source, place, kind)]
    check(libc.mount(*words, ctypes.c_ulong(flags), os.fsencode(options)), "mount " + place)


def prctl(option: int, value: int) -> int:
    return int(libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))))


def mounts() -> List[Tuple[str, int]]:
    with open("/proc/self/mountinfo", "rb") as stream:
        rows = [line.split() for line in stream]
    return [(os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code.group(1), 8)]), row[4])),
             sum(MOUNT_FLAGS.get(flag, 0) for flag in row[5].decode().split(","))) for row in rows]


def remount(places: Iterable[Tuple[str, int]], flags: int) -> None:
    for place, own in places:
        try:
            mount("", place, flags=REMOUNT | BIND | own | flags)
        except OSError as error:
            # What cannot be reached by its path here cannot be written by it either.
            if error.errno not in (errno.ENOENT, errno.EINVAL, errno.EACCES, errno.ESTALE):
                raise


def own_mounts() -> None:
    check(libc.unshare(NEW_MOUNTS), "unshare")
    mount("", "/", flags=RECURSIVE | PRIVATE)


def bind(source: str, place: str, writable: bool = False) -> None:
    """Programs can run from there even if the source's file system forbids it."""
    if not os.path.exists(place):
        copy_on_write(place)
        os.makedirs(place)
    mount(source, place, flags=BIND)
    mount("", place, flags=REMOUNT | BIND | (0 if writable else READ_ONLY))


def copy_on_write(folder: str, memory: str = scratch) -> str:
    """What is written there stays in memory, and goes with the last process. Gives the folder that has got the layer."""
    existing = os.path.realpath(folder)
    while not os.path.isdir(existing):
        existing = os.path.dirname(existing)
    layers = tempfile.mkdtemp(dir=memory)
    upper, work = os.path.join(layers, "upper"), os.path.join(layers, "work")
    found = os.stat(existing)
    os.mkdir(work)
    os.mkdir(upper)
    os.chown(upper, found.st_uid, found.st_gid)
    os.chmod(upper, stat.S_IMODE(found.st_mode))
    # An overlay shows neither what is mounted inside its folder, nor a socket that works.
    inside = {*(place for place, _ in mounts()), *(os.path.realpath(way) for way in daemon_endpoints())}
    kept = {place: os.open(place, os.O_PATH) for place in sorted(inside) if place.startswith(existing + "/") and os.path.exists(place)}
    mount("overlay", existing, "overlay", options="lowerdir=%s,upperdir=%s,workdir=%s" % (existing, upper, work))
    for place, descriptor in kept.items():
        mount("/proc/self/fd/%d" % descriptor, place, flags=BIND)
        os.close(descriptor)
    return existing


def copy_what_stays(source: str, copy: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        found = os.lstat(source)
        if stat.S_ISDIR(found.st_mode):
            os.mkdir(copy, stat.S_IMODE(found.st_mode))
            for name in os.listdir(source):
                copy_what_stays(os.path.join(source, name), os.path.join(copy, name))
        else:
            shutil.copy2(source, copy, follow_symlinks=False)
        os.lchown(copy, found.st_uid, found.st_gid)


def private_copy(folder: str) -> None:
    """For a small folder in which a daemon makes and removes others. An overlay would keep showing those that are gone."""
    copy = os.path.join(tempfile.mkdtemp(dir=scratch), "copy")
    copy_what_stays(os.path.realpath(folder), copy)
    os.makedirs(copy, exist_ok=True)
    os.chmod(copy, 0o777)
    os.makedirs(folder, exist_ok=True)
    bind(copy, folder, writable=True)


def begin() -> List[str]:
    """Gives the temporary folders, which have a layer now."""
    own_mounts()
    # Until /tmp has its layer, the memory needs another place.
    first = "/dev/shm"
    mount("tmpfs", first, "tmpfs", options="mode=1777")
    folders = [copy_on_write("/tmp", first), scratch]
    os.makedirs(scratch, exist_ok=True)
    mount(first, scratch, flags=BIND)
    check(libc.umount2(os.fsencode(first), DETACH), "umount " + first)
    return folders + [copy_on_write(folder) for folder in TEMPORARY[1:] if os.path.isdir(folder)]


def protect_files(writable: List[str]) -> None:
    own_mounts()
    remount([each for each in mounts() if each[0] not in writable], READ_ONLY)


def daemon_endpoints() -> Dict[str, bool]:
    """Lists the sockets, each with whether it accepts connections."""
    with open("/proc/net/unix", "rb") as stream:
        rows = [line.rstrip(b"\n").split(None, 7) for line in stream]
    listening = {row[-1] for row in rows if row[3:5] == [b"00010000", b"0001"]}
    paths = {os.fsdecode(row[-1]): row[-1] in listening for row in rows if row[-1].startswith(b"/")}
    return {**paths, "/run/initctl": False, "/run/dmeventd-server": False}


def daemons_to_hide(own_folders: List[str]) -> Dict[str, bool]:
    """Each with whether a program that connects to it expects an answer."""
    hidden = {}
    for path, listens in daemon_endpoints().items():
        real = os.path.realpath(path)
        private = any(real.startswith(os.path.realpath(folder) + "/") for folder in own_folders)
        if os.path.exists(real) and not os.path.isfile(real) and not private and not NAME_SERVICES.search(path):
            hidden[real] = listens and not real.startswith(LOGS)
    return hidden


def become(user: str) -> None:
    for capability in range(64):
        if capability not in KEPT_CAPABILITIES and prctl(DROP_CAPABILITY, capability) != 0:
            check(int(ctypes.get_errno() != errno.EINVAL), "drop a capability")
    kept = sum(1 << capability for capability in KEPT_CAPABILITIES)
    check(libc.capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)(kept, kept, 0, 0, 0, 0)), "capset")
    check(prctl(NO_NEW_PRIVILEGES, 1), "prctl")
    account = pwd.getpwnam(user)
    os.initgroups(account.pw_name, account.pw_gid)
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)
    os.environ.update(HOME=account.pw_dir, USER=account.pw_name, LOGNAME=account.pw_name)


def seal(user: str, hidden: Iterable[str], stand_ins: Dict[str, str]) -> None:
    """No local daemon, device or other process can be reached any more. It returns in a child process."""
    own_mounts()
    devices = [(place, flags) for place, flags in mounts()
               if (place + "/").startswith("/dev/") and place not in (*HARMLESS_DEVICES, "/dev/shm")]
    for device in HARMLESS_DEVICES:
        mount(device, device, flags=BIND)
    remount(devices, READ_ONLY | NO_DEVICES)
    for path in {*hidden, *stand_ins}:
        # A daemon may have ended since.
        with contextlib.suppress(FileNotFoundError):
            mount(stand_ins.get(path, "/dev/null"), path, flags=BIND)
    check(libc.unshare(NEW_HOST_NAME | NEW_IPC | NEW_PIDS), "unshare")
    child = os.fork()
    if child:
        os._exit(int(os.waitpid(child, 0)[1] != 0))
    become(user)
    # All processes that the child starts end with the child.
    check(prctl(DEATH_SIGNAL, signal.SIGKILL), "prctl")
