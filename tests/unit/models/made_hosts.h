#pragma once

#include "models/planner.h"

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
        fleet.see(facts.hostName,
                  {.time = QDateTime::fromSecsSinceEpoch(9000), .facts = std::make_shared<const Facts>(facts)});
    }
    for (const Facts &facts : all)
        fleet.assess(facts.hostName);
    return fleet;
}

inline QDateTime noon()
{
    return {{2026, 12, 1}, {12, 0}, Qt::UTC};
}

inline PlanRequest requestFor(const Fleet &fleet, const PlanOptions &options = {})
{
    PlanRequest request{.options = options, .now = noon()};
    for (const HostRecord &record : fleet.records())
        request.names << record.host.name;
    return request;
}

inline PlannedHost in(const Plan &plan, const QString &name)
{
    return *std::ranges::find_if(plan.hosts, [&](const PlannedHost &planned) { return planned.host.name == name; });
}

} // namespace made
