#include "models/plan/checks/old_packages.h"

#include "models/host/salt/salt_releases.h"

#include <algorithm>

namespace saltlift {

namespace {

const QString autoRollbackCheck = QStringLiteral("way-back");
constexpr qsizetype signInsEachSecond = 10;

bool hasInstalledArchives(const Facts &facts)
{
    return std::ranges::all_of(facts.packages, [&facts](const Package &package) {
        return package.offered.contains(package.version) || package.cached.contains(package.version) ||
               facts.spareArchives.contains(package.name + '=' + package.version.text());
    });
}

// If a run has lowered minimum_auth_version, that run restores the setting when it ends.
int minimumAuthVersionAfterRun(const Facts &master, const Release &release)
{
    return master.changedSettings.contains("auth-version") ? traitsOf(release).minimumAuthVersion
                                                           : minimumAuthVersionAfter(master, release);
}

Check noAutoRollback(const Message &why)
{
    return {autoRollbackCheck, Verdict::Warn, MESSAGE("no-old-packages", "The host has no way back. %1").arg(why),
            MESSAGE("bad-release-needs-you",
                    "The guard finishes an interrupted install, but a bad release needs your repair.")};
}

} // namespace

Check checkAutoRollback(const PlannedHost &planned, const Fleet &fleet,
                        const std::function<Version(const QString &)> &targetOf)
{
    const QString &name = planned.host.name;
    const HostRecord &record = fleet.at(name);
    const Release from = planned.fromRelease();
    if (!hasInstalledArchives(*record.facts()))
        return noAutoRollback(MESSAGE("old-version-unavailable", "No repository and no cache on the host has %1.")
                                  .arg(planned.from.text()));
    for (const HostRecord *master : fleet.mastersAbove(record)) {
        const Facts *facts = master->facts();
        if (!facts || !facts->master)
            continue;
        const auto release =
            std::max({facts->installed().release(), targetOf(master->host.name).release(), planned.to.release()});
        if (isShutOut(*record.facts(), from, minimumAuthVersionAfterRun(*facts, release.value_or(Release()))))
            return noAutoRollback(
                MESSAGE("master-shuts-out", "%1 shuts out Salt %2.").arg(master->host.name, from.toString()));
    }
    for (const HostRecord *minion : record.facts()->master ? fleet.minionsOf(name) : QList<const HostRecord *>()) {
        const bool movesFirst = fleet.arePeers(name, minion->host.name) && !targetOf(minion->host.name).isEmpty();
        if (movesFirst || (minion->facts() && minion->facts()->installed().release() > from))
            return noAutoRollback(
                MESSAGE("minion-would-be-newer", "%1 would be newer than this master.").arg(minion->host.name));
    }
    return {autoRollbackCheck, Verdict::Pass,
            MESSAGE("can-roll-back", "The host can go back to %1 by itself.").arg(planned.from.text())};
}

Seconds timeToSignIn(const PlannedHost &planned, const Fleet &fleet, const PlanOptions &options)
{
    qsizetype mostMinions = 0;
    for (const QString &name : planned.masters) {
        if (const Facts *facts = fleet.at(name).facts(); facts && facts->master)
            mostMinions = std::max(mostMinions, facts->master->accepted.size());
    }
    // The time is rounded to minutes, so that one more minion does not change a saved plan.
    return options.guardLimit() + std::chrono::floor<std::chrono::minutes>(Seconds(mostMinions / signInsEachSecond));
}

bool lacksAutoRollback(const PlannedHost &planned)
{
    const auto check = std::ranges::find(planned.checks, autoRollbackCheck, &Check::id);
    return check != planned.checks.end() && check->verdict != Verdict::Pass;
}

QStringList hostsWithoutAutoRollback(const Plan &plan)
{
    QStringList names;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && lacksAutoRollback(planned))
            names << planned.host.name;
    }
    return names;
}

} // namespace saltlift
