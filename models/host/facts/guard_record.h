#pragma once

#include "models/base/version.h"
#include "models/host/finding.h"

namespace saltlift {

enum class GuardState {
    Armed,
    Finishing, ///< Finishing an install that failed or was interrupted.
    Watching,  ///< Watching the new agent.
    Committed, ///< Watching a master that may no longer roll back, since its minions have begun to upgrade.
    Reverting,
    Checking, ///< Checking the old agent after a rollback.
    Proven,   ///< The guard's checks passed, and Saltlift confirmed the upgrade.
    Kept,     ///< The guard's checks passed, without Saltlift's confirmation.
    Unproven, ///< The upgrade is kept, since nothing showed that it failed.
    Superseded,
    Reverted,
    Left, ///< The upgrade failed, and a rollback was not possible or not wanted.
    Stuck ///< The rollback failed too.
};
template <>
inline constexpr std::array enumIds<GuardState>{"armed",    "finishing", "watching", "committed", "reverting",
                                                "checking", "proven",    "kept",     "unproven",  "superseded",
                                                "reverted", "left",      "stuck"};

enum class GuardCause { None, NotInstalled, InstallFailed, Died, Silent, NoJobs };
template <>
inline constexpr std::array enumIds<GuardCause>{"none", "not-installed", "install-failed", "died", "silent", "no-jobs"};

/// What Saltlift can tell a guard. No request stops the guard from watching.
enum class GuardRequest {
    Confirm, ///< The host is proven.
    Recheck, ///< It could not be proven. The job counts as running until the guard has looked again.
    Commit,  ///< This master may no longer roll back.
};
template <>
inline constexpr std::array enumIds<GuardRequest>{"confirm", "doubt", "commit"};

/// What the guard of an upgrade is doing or has done. The guard's record on the host is the only source for this.
struct GuardRecord {
    QString job;
    GuardState state = GuardState::Armed;
    Version from;
    Version to;
    qint64 since = 0;
    bool finishedInstall = false;
    GuardCause cause = GuardCause::None;
    QString unit;    ///< The unit that caused the failure, or else the unit that has died once.
    QStringList log; ///< The causes in the unit's log, or the package manager's last lines.

    bool isAtWork() const { return state <= GuardState::Checking; }
    bool isWatching() const { return state == GuardState::Watching || state == GuardState::Committed; }
    bool isRollingBack() const { return state == GuardState::Reverting || state == GuardState::Checking; }
    /// Whether the guard has decided that the upgrade failed, whatever it did next.
    bool hasGivenUp() const { return cause != GuardCause::None; }
    /// Whether an agent has died, and the guard has started it again.
    bool hasRestartedAgent() const { return !hasGivenUp() && !unit.isEmpty(); }
    bool keepsUpgrade() const { return state >= GuardState::Proven && state <= GuardState::Unproven; }
    bool operator==(const GuardRecord &) const = default;

    static void fields(const auto &field)
    {
        field("job", &GuardRecord::job);
        field("state", &GuardRecord::state);
        field("from", &GuardRecord::from);
        field("to", &GuardRecord::to);
        field("since", &GuardRecord::since);
        field("finished_install", &GuardRecord::finishedInstall);
        field("cause", &GuardRecord::cause);
        field("unit", &GuardRecord::unit);
        field("log", &GuardRecord::log);
    }
};

/// What the guard has done, and why, in a sentence or two.
Message describe(const GuardRecord &guard);

struct Facts;
/// What the last guard did, where an operator should know of it.
std::optional<Finding> guardFinding(const Facts &facts);

/// The guard must have given up.
Message whyUpgradeFailed(const GuardRecord &guard);

} // namespace saltlift
