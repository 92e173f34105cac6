#pragma once

#include "models/base/message.h"
#include "models/host/host.h"
#include "models/job/pin_edit.h"
#include "models/job/repair.h"
#include "models/options/plan_options.h"
#include "models/plan/run_kind.h"
#include "models/proof/baseline.h"
#include "models/proof/proof.h"
#include "models/rehearsal/rehearsal.h"

namespace saltlift {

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
    Message text;
    Message remedy;
    QStringList subjects; ///< What it is about, if an override can accept it.
    QString accepts;      ///< The id of the block that it stands for, if that was overridden.
    bool operator==(const Check &) const = default;
};

using Checks = QList<Check>;

enum class Intent { Change, Current, HeldBack, LeftOut };
template <>
inline constexpr std::array enumIds<Intent>{"change", "current", "held-back", "left-out"};

struct PlannedHost {
    Host host;
    QList<Role> roles;
    QString os;
    PackageManager manager = PackageManager::None;
    Stage stage = Stage::Minions;
    Intent intent = Intent::Change;
    Message reason; ///< Why it does not change; in a repair, what is wrong.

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

    QString canaryFor;                ///< Its kind of host; empty if it is not fit to be a canary.
    Seconds stayUp{0};                ///< Set if its agents must stay up for longer than the options say.
    Seconds startDelay{0};            ///< How long its minion may sleep after a start.
    QStringList keptStopped;          ///< The units that are stopped on purpose, if no job will report them.
    QList<Proof> proofs;              ///< Of a current host, when the plan was made.
    std::optional<Baseline> baseline; ///< What a master served before the run in which it failed.

    bool provesStates = false;
    bool provesHealth = false;
    QString healthSince; ///< A run that left it failed, and whose record of what worked still counts.
    QString sealedCheck; ///< The operator's check, encrypted for its minion, if it may be reached through a master.
    bool rehearseAhead = false;         ///< Neither it nor a similar host has passed a rehearsal.
    QString sample;                     ///< Its kind, where only a few of each kind are rehearsed ahead.
    std::optional<Rehearsal> rehearsal; ///< The latest rehearsal of this host or of a similar one.

    /// It has nothing to install, but is not proven.
    bool onlyProves() const { return intent == Intent::Change && steps.isEmpty(); }
    /// Whether a rehearsal leaves the host out because similar hosts are rehearsed.
    bool hasStandIn() const { return intent == Intent::LeftOut && !sample.isEmpty(); }
    Release fromRelease() const { return from.release().value_or(Release()); }
    Release toRelease() const { return to.release().value_or(Release()); }
    Verdict verdict() const;
    /// Its outcome in a run of that kind, if all goes well.
    Outcome successIn(RunKind kind) const;
    bool operator==(const PlannedHost &) const = default;
};

/// Whether the host's job has a step of one of these types.
template <typename... Types>
bool does(const PlannedHost &planned)
{
    return std::ranges::any_of(planned.steps, &Step::is<Types...>);
}

struct Wave {
    Stage stage = Stage::Minions;
    QStringList hosts;
    bool canary = false;     ///< One failure here stops the run.
    bool gated = false;      ///< The soak time and the approval come before it.
    int number = 0;          ///< Its number in PlanOptions::moves, which stays if an earlier wave becomes empty.
    bool onlyProves = false; ///< Nothing changes on its hosts. It has no number, and no commands around it.
    QString name;            ///< Of the NamedWave that it is, or whose canaries it holds.

    /// Whether it is one of the numbered waves, between which minions can be moved.
    bool takesMinions() const { return stage == Stage::Minions && !onlyProves; }
    bool operator==(const Wave &) const = default;
};

struct Plan {
    RunKind kind = RunKind::Upgrade;
    QDateTime made;
    QString author;
    PlanOptions options;
    QList<Choice> choices; ///< Of a repair.
    QString parentRun;     ///< The run that this one retries or rolls back, or whose hosts it repairs.
    QString fleet;         ///< Its name, for reports.
    QList<PlannedHost> hosts;
    QList<Wave> waves;     ///< In order; they hold the hosts that change.
    Hosts queriedHosts;    ///< Hosts that are only asked, such as a master that is not part of the plan.
    QStringList unplanned; ///< Minions that a master has accepted and that the plan leaves out.

    QMap<QString, int> rebootLimits; ///< If hosts may reboot: how many of each group may be down at once. Hosts in no
                                     ///< group have the name "".

    QString fileDigest;     ///< If it was read from a file or the store: the SHA-256 of its file.
    QString approvedDigest; ///< Of the saved plan that this one was checked against, if any.
    Messages changes;       ///< What differs from that plan.

    qsizetype count(Intent intent) const;
    /// The hosts that get a job.
    qsizetype jobs() const;
    const RunTraits &traits() const { return traitsOf(kind); }
    /// The number that people know a wave of minions by, from 1; 0 for any other wave.
    int numberOf(int wave) const;
    /// How many hosts of the group may be in progress at once; 0 for any number.
    int limitOf(const QString &group) const;
    /// The host's groups that have such a limit.
    QStringList limitedGroupsOf(const PlannedHost &planned) const;
    /// How long earlier waves are watched before this one. An index past the last wave means the end of the run.
    Seconds soakBefore(int wave) const;
    /// The whole run, from the hosts' estimates, the limits and the soak time.
    Seconds estimate() const;
    /// Each wave, with the soak before it.
    QList<Seconds> waveEstimates() const;
    bool operator==(const Plan &) const = default;
};

/// Saves memory by sharing the members that are equal in both hosts, as most are.
void shareEqualMembers(PlannedHost &planned, const PlannedHost &other);

} // namespace saltlift
