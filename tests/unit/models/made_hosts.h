#pragma once

#include "models/plan/planner.h"
#include "models/proof/host_result.h"
#include "models/repair/assessment.h"

/// Hosts made up for the tests of rules, as a probe would report healthy ones.
namespace made {

using namespace saltlift;

inline QList<Version> onOffer()
{
    return {Version("3006.11"), Version("3006.26"),   Version("3006.27"),
            Version("3007.1"),  Version("3008.0rc1"), Version("3008.1")};
}

inline void addRole(Facts &facts, Role role)
{
    Package package = facts.packages.first();
    package.name = "salt-" + idOf(role);
    facts.packages << package;
    facts.units << Unit{.name = package.name,
                        .role = role,
                        .activity = Activity::Active,
                        .result = "success",
                        .killMode = "mixed",
                        .pid = 7,
                        .startedAt = 2000};
}

inline Facts minion(const QString &id, const QString &version, const QStringList &masters = {"master"})
{
    Facts facts{.clock = 9000, .hostName = id, .manager = PackageManager::Apt, .minionId = id};
    facts.packages << Package{.name = "salt-common",
                              .version = Version(version),
                              .status = "ii",
                              .installedAt = 1000,
                              .candidate = Version("3008.1"),
                              .offered = onOffer()};
    facts.history << Version(version);
    addRole(facts, Role::Minion);
    for (const QString &name : masters)
        facts.masterNames << MasterName{name + ".example", {}};
    return facts;
}

inline Facts master(const QString &id, const QString &version, const QStringList &above = {})
{
    Facts facts = minion(id, version, above.isEmpty() ? QStringList{id} : above);
    addRole(facts, Role::Master);
    facts.master = MasterFacts{.key = "key of " + id};
    return facts;
}

/// Each master has accepted the hosts that name it.
inline Fleet fleetOf(QList<Facts> all, const QHash<QString, QStringList> &groups = {})
{
    Fleet fleet;
    for (Facts &facts : all) {
        for (const Facts &other : all) {
            if (facts.master && other.masterNames.contains(MasterName{facts.hostName + ".example", {}}) &&
                !facts.master->pending.contains(other.minionId))
                facts.master->accepted << other.minionId;
        }
        fleet.add(
            {.name = facts.hostName, .address = facts.hostName + ".example", .groups = groups.value(facts.hostName)});
        fleet.recordScan(facts.hostName,
                         {.time = QDateTime::fromSecsSinceEpoch(9000), .facts = std::make_shared<const Facts>(facts)});
    }
    for (const Facts &facts : all)
        assess(fleet, facts.hostName);
    return fleet;
}

/// The same after a question to the masters, which every minion that is up has answered.
inline Fleet askedFleetOf(const QList<Facts> &all, const QHash<QString, QStringList> &groups = {})
{
    Fleet fleet = fleetOf(all, groups);
    for (const Facts &facts : all) {
        if (facts.isUp(Role::Minion))
            fleet.recordPing(facts.hostName, PingResult::Answers, facts.installed());
        fleet.setBus(facts.hostName, {}, facts.isUp(Role::Master));
        assess(fleet, facts.hostName);
    }
    return fleet;
}

inline Facts with(Facts facts, Role role, Activity activity)
{
    std::ranges::find(facts.units, role, &Unit::role)->activity = activity;
    return facts;
}

inline HostResult resultOf(Outcome outcome)
{
    HostResult result{outcome, "as it fell"};
    for (const ProofKind kind : {ProofKind::Packages, ProofKind::Database, ProofKind::Services, ProofKind::Answer})
        result.proofs << Proof{kind, isSuccess(outcome) ? ProofState::Passed : ProofState::Failed};
    return result;
}

/// Each wave's hosts; "!" marks canaries, and "?" hosts that are only proven.
inline QString wavesOf(const Plan &plan)
{
    QStringList waves;
    for (const Wave &wave : plan.waves)
        waves << wave.hosts.join(' ') + (wave.onlyProves ? "?" : "") + (wave.canary ? "!" : "");
    return waves.join(" | ");
}

inline QStringList checksOf(const PlannedHost &planned, Verdict verdict)
{
    QStringList ids;
    for (const Check &check : planned.checks) {
        if (check.verdict == verdict)
            ids << check.id;
    }
    return ids;
}

inline QDateTime noon()
{
    return {{2026, 12, 1}, {12, 0}, Qt::UTC};
}

inline PlanRequest requestFor(const Fleet &fleet, const PlanOptions &options = {}, RunKind kind = RunKind::Upgrade)
{
    PlanRequest request{.kind = kind, .options = options, .now = noon()};
    for (const HostRecord &record : fleet.records())
        request.names << record.host.name;
    return request;
}

inline PlannedHost in(const Plan &plan, const QString &name)
{
    return *std::ranges::find_if(plan.hosts, [&](const PlannedHost &planned) { return planned.host.name == name; });
}

inline Plan planFor(const QList<Facts> &facts, const PlanOptions &options = {},
                    const PreflightResults &preflightResults = {})
{
    const Fleet fleet = askedFleetOf(facts);
    return makePlan(fleet, requestFor(fleet, options), preflightResults);
}

} // namespace made
