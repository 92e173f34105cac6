#pragma once

#include "models/enum_ids.h"

#include <QList>

namespace saltlift {

enum class Severity { Error, Warning, Note };
template <>
inline constexpr std::array enumIds<Severity>{"error", "warning", "note"};

enum class FindingId {
    Unreachable,
    AuthFailed,
    HostKeyUnknown,
    HostKeyChanged,
    NoPrivilege,
    DpkgInterrupted,
    RpmInterrupted,
    PackagesBusy,
    Held,
    RepoBroken,
    DiskLow,
    NotPackaged,
    SaltMissing,
    RebootRequired,
    DowngradePending,
    AgentDown,
    AgentCrashLoop,
    AgentStale,
    AgentDuplicated,
    AgentSilent,
    AgentMasked,
    AgentDisabled,
    UnitChanged,
    UnsafeKillMode,
    NewerThanMaster,
    SettingLeftChanged,
    FilesUnreadable,
    DuplicateId,
    AgentNotAsked,
    ListedTwice,
    RestartUnsafe,
    ForeignProgram,
    WrongOwner,
    GrainsMissing,
};
template <>
inline constexpr std::array enumIds<FindingId>{"unreachable",
                                               "auth-failed",
                                               "host-key-unknown",
                                               "host-key-changed",
                                               "no-privilege",
                                               "dpkg-interrupted",
                                               "rpm-interrupted",
                                               "packages-busy",
                                               "held",
                                               "repo-broken",
                                               "disk-low",
                                               "not-packaged",
                                               "salt-missing",
                                               "reboot-required",
                                               "downgrade-pending",
                                               "agent-down",
                                               "agent-crash-loop",
                                               "agent-stale",
                                               "agent-duplicated",
                                               "agent-silent",
                                               "agent-masked",
                                               "agent-disabled",
                                               "unit-changed",
                                               "unsafe-kill-mode",
                                               "newer-than-master",
                                               "setting-left-changed",
                                               "files-unreadable",
                                               "duplicate-id",
                                               "agent-not-asked",
                                               "listed-twice",
                                               "restart-unsafe",
                                               "foreign-program",
                                               "wrong-owner",
                                               "grains-missing"};

struct Finding {
    FindingId id = FindingId::Unreachable;
    Severity severity = Severity::Error;
    QString summary;  ///< One sentence in plain words.
    QString evidence; ///< What the host said; may be several lines.
    QString advice;   ///< What to do, where no repair does it.
    bool operator==(const Finding &) const = default;
};

using Findings = QList<Finding>;

} // namespace saltlift
