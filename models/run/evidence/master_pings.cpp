#include "models/run/evidence/master_pings.h"

#include "models/findings/silence.h"
#include "models/host/salt/salt_releases.h"

namespace saltlift {

QStringList idsForMasterCheck(const RunHost &master, const MasterEvidence &evidence, bool firstPass)
{
    constexpr qsizetype mostInFirstPass = 10;
    QStringList ids = evidence.silentIds();
    const HostRecord &record = master.record();
    if (!canBeAsked(record))
        return ids;
    const Facts &facts = *record.facts();
    const bool needsAnyAnswer = ids.isEmpty() && !evidence.anyAnswered();
    if (facts.isUp(Role::Minion) && record.masters.contains(master.name()) &&
        master.fleet.hasAccepted(master.name(), facts.minionId))
        ids << facts.minionId;
    if (needsAnyAnswer && (ids.isEmpty() || !firstPass))
        ids << acceptedIdsNotDown(record, master.fleet).mid(0, firstPass ? mostInFirstPass : -1);
    ids.removeDuplicates();
    return ids;
}

QStringList silentFailoverMinions(const RunHost &master, const MasterEvidence &evidence)
{
    const QStringList silent = evidence.silentIds();
    const QSet<QString> wanted(silent.begin(), silent.end());
    QStringList names;
    for (const HostRecord *minion : master.fleet.minionsOf(master.name())) {
        if (minion->masters.size() > 1 && minion->facts() && wanted.contains(minion->facts()->minionId))
            names << minion->host.name;
    }
    return names;
}

const HostRecord *minionToSignIn(const RunHost &master, int pass)
{
    QList<const HostRecord *> minions = master.fleet.minionsOf(master.name());
    minions.removeIf([&](const HostRecord *minion) {
        return minion->masters.size() < 2 || minion->has(Severity::Error) ||
               master.fleet.nameFor(*minion, master.name()).isEmpty();
    });
    return minions.isEmpty() ? nullptr : minions.at(pass % minions.size());
}

bool needsFreshGrains(const RunHost &master)
{
    const auto from = master.planned().from.release();
    const auto to = master.planned().to.release();
    return !master.run().result && from && to &&
           (from->majorVersion < firstMajorWithNewGrainsCache) != (to->majorVersion < firstMajorWithNewGrainsCache);
}

} // namespace saltlift
