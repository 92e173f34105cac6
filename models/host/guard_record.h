#pragma once

#include "models/host/finding.h"

#include "models/base/version.h"

#include <QStringList>

namespace saltlift {

enum class GuardState {
    Armed,
    Finishing, ///< An install that failed or was cut short.
    Watching,  ///< The new agent.
    Reverting,
    Checking, ///< The old agent.
    Proven,   ///< By Saltlift's word.
    Kept,     ///< By its own.
    Unproven, ///< The upgrade stands, for want of a reason against it.
    Superseded,
    Reverted,
    Left, ///< Failed, with no way back or none wanted.
    Stuck ///< The way back failed too.
};
template <>
inline constexpr std::array enumIds<GuardState>{"armed", "finishing", "watching",   "reverting", "checking", "proven",
                                                "kept",  "unproven",  "superseded", "reverted",  "left",     "stuck"};

enum class GuardCause { None, NotInstalled, InstallFailed, Died, Silent };
template <>
inline constexpr std::array enumIds<GuardCause>{"none", "not-installed", "install-failed", "died", "silent"};

/// What the guard of an upgrade is doing or has done, by the one record on the host that decides it.
struct GuardRecord {
    QString job;
    GuardState state = GuardState::Armed;
    Version from;
    Version to;
    qint64 since = 0;
    bool finishedInstall = false;
    GuardCause cause = GuardCause::None;
    QString unit;
    QStringList log; ///< The unit's last lines, or the package manager's.

    bool isAtWork() const { return state <= GuardState::Checking; }
    bool isGoingBack() const { return state == GuardState::Reverting || state == GuardState::Checking; }
    /// Whether it has given the upgrade up, whatever came of that.
    bool hasGivenUp() const { return cause != GuardCause::None; }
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
QString describe(const GuardRecord &guard);

struct Facts;
/// What the last guard did, where an operator should know of it.
std::optional<Finding> guardFinding(const Facts &facts);

/// For a guard that has given up.
QString whyGivenUp(const GuardRecord &guard);

} // namespace saltlift
