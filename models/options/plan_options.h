#pragma once

#include "models/base/duration.h"
#include "models/base/result.h"
#include "models/host/facts/facts.h"
#include "models/options/package_source.h"

#include <QMap>

namespace saltlift {

/// A number of hosts, or a share of them: "3" or "10%".
struct Amount {
    int value = 0;
    bool percent = false;

    static Result<Amount> parse(const QString &text);
    /// A list such as "1,10%,50%".
    static Result<QList<Amount>> parseList(const QString &text);
    /// Rounds a share up.
    int of(qsizetype total) const;
    QString toString() const;
    bool operator==(const Amount &) const = default;
};

/// A wave of the minions that a target matches. A host goes in the last wave that matches it, so that "databases"
/// can follow "production". The target "*" takes only what no other wave does.
struct NamedWave {
    QString name;
    QString target;

    /// Such as "dev=N@dev".
    static Result<NamedWave> parse(const QString &text);
    QString toString() const { return name + '=' + target; }
    bool takesTheRest() const { return target == u"*"; }
    bool operator==(const NamedWave &) const = default;

    static void fields(const auto &field)
    {
        field("name", &NamedWave::name);
        field("target", &NamedWave::target);
    }
};

/// What to do at the end of a run if putting minimum_auth_version back would shut minions out.
enum class Stragglers { Ask, Restore, Keep };
template <>
inline constexpr std::array enumIds<Stragglers>{"ask", "restore", "keep"};

/// Which hosts are rehearsed before the first change. Auto rehearses none if the major version and the Python stay the
/// same. Otherwise it rehearses all of a small fleet, or a sample of a large one.
enum class Rehearse { Auto, All, Sample, None };
template <>
inline constexpr std::array enumIds<Rehearse>{"auto", "all", "sample", "none"};

struct Hooks {
    QString beforeHost; ///< These two run on the host, as root.
    QString afterHost;
    QString beforeWave; ///< These two run on the operator's machine.
    QString afterWave;
    QString check; ///< On the host, as root: before its change, after it, and through soaks.
    Seconds limit{300};
    bool operator==(const Hooks &) const = default;
};

/// How long each thing may take.
struct Timeouts {
    Seconds stayUp{10};    ///< An agent must stay up for this long.
    Seconds answer{120};   ///< For a minion to answer through its master.
    Seconds lock{300};     ///< For another package manager to finish.
    Seconds saltJobs{300}; ///< For the host's own Salt jobs to finish.
    Seconds job{3600};     ///< A job older than this is overdue: `unknown`, and left to run.
    Seconds lost{300};     ///< A host silent for this long is `unknown`.
    Seconds lease{120};    ///< A dead run's leases lapse after this.

    Seconds reboot() const { return 3 * lost; }
    bool operator==(const Timeouts &) const = default;
};

constexpr Seconds usualSoak{60};

/// Everything that an operator can choose about a run. Each member except `mirror` has a row in option_table.cpp.
struct PlanOptions {
    QString target; ///< A release. If empty, the newest of the major version that each host's master runs.
    QMap<Family, QString> familyTargets; ///< A version, "latest" or "stays"; overrides `target`.
    QString ticket;

    QStringList canaries;     ///< If empty and there are several waves, the first wave is the canary.
    QList<Amount> waves;      ///< Sizes of the minion waves; the rest form a last wave. If empty, the planner chooses.
    QMap<QString, int> moves; ///< Minions put in a wave by hand; the first wave of minions is 1.
    QStringList leftOut;
    int atOnce = 20;
    int atOncePerGroup = 0;    ///< 0 for no limit.
    QStringList limitedGroups; ///< The groups that this limit is for; all if empty.
    Seconds soak = usualSoak;
    bool approveWaves = false;
    Amount failureBudget{5}; ///< One failure more than this stops new starts.

    QDateTime start; ///< The maintenance window; either end may be invalid.
    QDateTime end;
    QString timeZone;    ///< The IANA name of the zone to show the window in.
    Seconds hostTime{0}; ///< Time to allow for a host, in place of the measured estimate.

    bool changePins = false; ///< Move Salt's pins and locks to the target, and lift holds for the install.
    QString overrideReason;  ///< Accepts the blocks that the plan shows.
    /// Limits the override to these checks, each on the listed hosts or on all. It can also excuse proofs.
    QMap<QString, QStringList> accept;
    bool acceptMasterChanges = false; ///< A master that failed is no longer compared with what it served before.
    Seconds lowerAuthFor{0};          ///< Lower minimum_auth_version for the run, for at most this long.
    Stragglers stragglers = Stragglers::Ask;
    bool suspendStates = false;
    bool reinstallPipModules = false;
    bool reboot = false;
    QMap<Role, QStringList> extraPackages;
    Hooks hooks;
    Timeouts timeouts;
    QList<NamedWave> namedWaves; ///< In place of `waves`.

    Rehearse rehearse = Rehearse::Auto;
    bool deep = false;
    QStringList extensions;
    QString wheels;        ///< A folder on this machine, in place of an index.
    int compileAtOnce = 0; ///< For each master; 0 for the usual number.

    bool noRevert = false;
    Seconds guardTime{0}; ///< 0 for the usual time.
    QString packages;     ///< A folder on this machine, in place of the hosts' repositories.
    PackageSource mirror; ///< For the choice to move a retired source; what is empty is Salt's own.

    int compileLimit() const { return compileAtOnce > 0 ? compileAtOnce : 20; }
    Seconds guardLimit() const { return guardTime > Seconds(0) ? guardTime : Seconds(120); }
    bool operator==(const PlanOptions &) const = default;
};

/// The first thing that is wrong with the options, if any.
std::optional<Error> validate(const PlanOptions &options);

} // namespace saltlift
