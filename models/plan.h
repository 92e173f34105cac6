#pragma once

#include "models/host.h"
#include "models/plan_options.h"
#include "models/repair.h"

namespace saltlift {

enum class RunKind { Upgrade, Repair, Download, Rollback };
template <>
inline constexpr std::array enumIds<RunKind>{"upgrade", "repair", "download", "rollback"};

enum class Stage { Masters, Syndics, Minions };
template <>
inline constexpr std::array enumIds<Stage>{"masters", "syndics", "minions"};

enum class Verdict { Pass, Warn, Block };
template <>
inline constexpr std::array enumIds<Verdict>{"pass", "warn", "block"};

/// One result of preflight.
struct Check {
    QString id;
    Verdict verdict = Verdict::Pass;
    QString text;
    QString remedy;
    bool operator==(const Check &) const = default;
};

using Checks = QList<Check>;

enum class Intent { Change, Current, HeldBack, LeftOut };
template <>
inline constexpr std::array enumIds<Intent>{"change", "current", "held-back", "left-out"};

struct PinEdit {
    QString path;
    int line = 0;
    QString before;
    QString after;
    bool operator==(const PinEdit &) const = default;
};

struct PlannedHost {
    Host host;
    QList<Role> roles;
    QString os;
    PackageManager manager = PackageManager::None;
    Stage stage = Stage::Minions;
    Intent intent = Intent::Change;
    QString reason; ///< Why it does not change; in a repair, what is wrong.

    Version from;
    Version to;
    QStringList packages; ///< Salt's installed packages, all of which move to `to`.
    QList<PinEdit> pins;
    Steps steps;
    QStringList otherPackages; ///< What a repair configures besides Salt.
    Checks checks;

    QStringList masters; ///< The hosts that it reports to.
    QStringList needs;   ///< Hosts of this plan that must succeed before it starts.
    Seconds estimate{0};

    Verdict verdict() const;
    bool operator==(const PlannedHost &) const = default;
};

struct Wave {
    Stage stage = Stage::Minions;
    QStringList hosts;
    bool canary = false; ///< One failure here stops the run.
    bool gated = false;  ///< The soak time and the approval come before it.
    int number = 0;      ///< What PlanOptions::moves calls a wave of minions; it stays when an earlier one empties.
    bool operator==(const Wave &) const = default;
};

struct Plan {
    RunKind kind = RunKind::Upgrade;
    QDateTime made;
    QString author;
    PlanOptions options;
    QList<Choice> choices; ///< Of a repair.
    QString parentRun;     ///< The run that this one retries or rolls back.
    QList<PlannedHost> hosts;
    QList<Wave> waves;     ///< In order; they hold the hosts that change.
    Hosts witnesses;       ///< Hosts that are only asked, such as a master that is not part of the plan.
    QStringList unplanned; ///< Minions that a master has accepted and that the plan leaves out.

    QString approvedDigest; ///< Of the saved plan that this one was checked against, if any.
    QStringList changes;    ///< What differs from that plan.

    qsizetype count(Intent intent) const;
    /// The host's groups of which only so many may be at work at once.
    QStringList limitedGroupsOf(const PlannedHost &planned) const;
    /// The whole run, from the hosts' estimates, the limits and the soak time.
    Seconds estimate() const;
    bool operator==(const Plan &) const = default;
};

/// Lets a host use the memory of another's steps, checks and the like where they are the same, as most are.
void shareAlike(PlannedHost &planned, const PlannedHost &other);

/// The edits as a unified diff.
QString pinDiff(const QList<PinEdit> &edits);

} // namespace saltlift
