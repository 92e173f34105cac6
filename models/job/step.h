#pragma once

#include "models/base/enum_ids.h"
#include "models/host/facts/facts.h"

#include <QStringList>

namespace saltlift {

/// What a job can do. Each is the function step_ID of the host scripts, with dashes as underscores.
enum class Verb {
    Hook,          ///< name, seconds, command
    AwaitSaltJobs, ///< seconds
    AwaitLock,     ///< seconds
    Backup,
    SuspendStates,
    LowerAuthVersion, ///< seconds until the master puts it back
    EditPin,          ///< path, line, text before, text after
    TryPin,           ///< the same, on a copy that only this job sees
    LiftHolds,        ///< packages
    GuardUnits,
    Install,           ///< name=version...
    Download,          ///< name=version...
    InstallExtras,     ///< packages
    InstallPipModules, ///< name==version...
    SettleUnits,
    RebootIfNeeded,
    ReplayJournal,
    Reinstall, ///< name=version...
    ConfigurePending,
    DropDuplicates, ///< name=version to keep...
    ReloadUnits,
    Restart,         ///< unit
    EnsureRunning,   ///< unit
    EndStrays,       ///< unit
    Unmask,          ///< unit
    Enable,          ///< unit
    Unhold,          ///< packages
    AddKillMode,     ///< unit
    RemoveKillMode,  ///< unit
    RestoreOwner,    ///< user, role, and any trees beside its own
    RestoreSettings, ///< names
    StopDaemonsOf,   ///< user
    GuardOwners,     ///< role=user...
    HoldRestarts,
    RefreshGrains,
    RecordStates, ///< target
    Unpack,       ///< name=version...
    TakeWheels,   ///< sha256:name...
    FetchModules, ///< "index" or "no-index", requirement...
    Rehearse,     ///< "shallow" or "deep", "stop" or "go-on", role...
    InstallExtensions,
    KeepTarget,      ///< name=version...
    KeepOldPackages, ///< name=version...
    ArmGuard,        ///< from, to, "back" or "stay", its seconds, those to sign in, those to stay up, package...
    TakePackages,    ///< the target's KiB as files, and installed, sha256:name...
    TryInstall,      ///< name=version...
    MoveSource,      ///< address, suite, key's address, fingerprint, major version, each retired line as "path:text"...
    KeepModes,
    CarryMine,    ///< "up" or "down"
    AcceptBreaks, ///< each as StateCause::subject()...
    TakeFix,      ///< a folder on this machine, sha256:path...
};
template <>
inline constexpr std::array enumIds<Verb>{"hook",
                                          "await-salt-jobs",
                                          "await-lock",
                                          "backup",
                                          "suspend-states",
                                          "lower-auth-version",
                                          "edit-pin",
                                          "try-pin",
                                          "lift-holds",
                                          "guard-units",
                                          "install",
                                          "download",
                                          "install-extras",
                                          "install-pip-modules",
                                          "settle-units",
                                          "reboot-if-needed",
                                          "replay-journal",
                                          "reinstall",
                                          "configure-pending",
                                          "drop-duplicates",
                                          "reload-units",
                                          "restart",
                                          "ensure-running",
                                          "end-strays",
                                          "unmask",
                                          "enable",
                                          "unhold",
                                          "add-kill-mode",
                                          "remove-kill-mode",
                                          "restore-owner",
                                          "restore-settings",
                                          "stop-daemons-of",
                                          "guard-owners",
                                          "hold-restarts",
                                          "refresh-grains",
                                          "record-states",
                                          "unpack",
                                          "take-wheels",
                                          "fetch-modules",
                                          "rehearse",
                                          "install-extensions",
                                          "keep-target",
                                          "keep-way-back",
                                          "arm-guard",
                                          "take-packages",
                                          "try-install",
                                          "move-source",
                                          "keep-modes",
                                          "carry-mine",
                                          "accept-breaks",
                                          "take-fix"};

struct Step {
    Verb verb = Verb::Backup;
    QStringList arguments;
    bool operator==(const Step &) const = default;
};

using Steps = QList<Step>;

/// One line that tells an operator exactly what the step does.
QString describe(const Step &step, PackageManager manager);
QStringList describe(const Steps &steps, PackageManager manager);

} // namespace saltlift
