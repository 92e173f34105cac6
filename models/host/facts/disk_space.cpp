#include "models/host/facts/disk_space.h"

namespace saltlift {

namespace {

struct SpaceNeeded {
    bool ofSalt = false;
    qint64 kiB = 0;
    qint64 inodes = 0;
};

// Salt's onedir packages have about ten thousand files. Salt's sockets are often on a small tmpfs.
constexpr SpaceNeeded forInstall{false, qint64{256} * 1024, 20'000};
constexpr SpaceNeeded forSaltToRun{true, qint64{4} * 1024, 200};
constexpr SpaceNeeded forSaltToStart{true, 64, 8};

Message shortage(const Facts &facts, const SpaceNeeded &need)
{
    const Disk *fullest = nullptr;
    for (const Disk &disk : facts.disks) {
        if (disk.ofSalt != need.ofSalt)
            continue;
        // Some hosts keep /usr read-only, and have the package manager remount it.
        if (disk.readOnly && disk.ofSalt)
            return MESSAGE("file-system-read-only", "%1 is on a read-only file system.").arg(disk.path);
        if (disk.freeInodes.value_or(need.inodes) < need.inodes)
            return MESSAGE("few-inodes", "Only %1 inodes are free for %2.").arg(*disk.freeInodes).arg(disk.path);
        if (disk.freeKiB < (fullest ? fullest->freeKiB : need.kiB))
            fullest = &disk;
    }
    return fullest
               ? MESSAGE("little-space", "Only %1 MiB are free for %2.").arg(fullest->freeKiB / 1024).arg(fullest->path)
               : QString();
}

} // namespace

Message diskShortage(const Facts &facts)
{
    const Message ofSalt = diskShortageForSalt(facts);
    return ofSalt.isEmpty() ? shortage(facts, forInstall) : ofSalt;
}

Message diskShortageForSalt(const Facts &facts)
{
    return shortage(facts, forSaltToRun);
}

Message diskFullForSalt(const Facts &facts)
{
    return shortage(facts, forSaltToStart);
}

} // namespace saltlift
