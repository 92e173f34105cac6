#pragma once

#include "models/host/finding.h"

#include "models/base/message.h"
#include "models/base/version.h"

#include <QStringList>

namespace saltlift {

enum class GuardState {
    Armed,
    Finishing, ///< An install that failed or was cut short.
    Watching,  ///< The new agent.
    Committed, ///< The same, on a master that may no longer go back, since its minions have begun to follow.
    Reverting,
    Checking, ///< The old agent.
    Proven,   ///< By its own evidence and Saltlift's word.
    Kept,     ///< By its own evidence.
    Unproven, ///< The upgrade stands, for want of a reason against it.
    Superseded,
    Reverted,
    Left, ///< Failed, with no way back or none wanted.
    Stuck ///< The way back failed too.
};
template <>
inline constexpr std::array enumIds<GuardState>{"armed",    "finishing", "watching", "committed", "reverting",
                                                "checking", "proven",    "kept",     "unproven",  "superseded",
                                                "reverted", "left",      "stuck"};

enum class GuardCause { None, NotInstalled, InstallFailed, Died, Silent, NoJobs };
template <>
inline constexpr std::array enumIds<GuardCause>{"none", "not-installed", "install-failed", "died", "silent", "no-jobs"};

/// What Saltlift can tell a guard. None of it ends the guard's watch.
enum class GuardRequest {
    Confirm, ///< The host is proven.
    Recheck, ///< It could not be proven. The job counts as running until the guard has looked again.
    Commit,  ///< This master may no longer go back.
};
template <>
inline constexpr std::array enumIds<GuardRequest>{"confirm", "doubt", "commit"};

/// What the guard of an upgrade is doing or has done, by the one record on the host that decides it.
struct GuardRecord {
    QString job;
    GuardState state = GuardState::Armed;
    Version from;
    Version to;
    qint64 since = 0;
    bool finishedInstall = false;
    GuardCause cause = GuardCause::None;
    QString unit;    ///< Which gave the cause, or else which has died once.
    QStringList log; ///< The causes in the unit's log, or the package manager's last lines.

    bool isAtWork() const { return state <= GuardState::Checking; }
    bool isWatching() const { return state == GuardState::Watching || state == GuardState::Committed; }
    bool isGoingBack() const { return state == GuardState::Reverting || state == GuardState::Checking; }
    /// Whether it has given the upgrade up, whatever came of that.
    bool hasGivenUp() const { return cause != GuardCause::None; }
    /// Whether an agent has died, and the guard has started it again.
    bool hasSeenADeath() const { return !hasGivenUp() && !unit.isEmpty(); }
    bool upgradeStands() const { return state >= GuardState::Proven && state <= GuardState::Unproven; }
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

/// What it has done, and why, in a sentence or two.
Message describe(const GuardRecord &guard);

struct Facts;
/// What the last guard did, where an operator should know of it.
std::optional<Finding> guardFinding(const Facts &facts);

/// For a guard that has given up.
Message whyGivenUp(const GuardRecord &guard);

} // namespace saltlift
