#include "models/plan/inputs/preflight_calls.h"

#include "models/findings/silence.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_plan.h"

namespace saltlift {

// A host that is listed twice is planned under its first name, which may not have been probed. A host that was never
// scanned may be a minion that a master's upgrade shuts out, or makes fail over to another master.
QStringList hostsStillToProbe(const QStringList &probed, const Fleet &fleet, RunKind kind)
{
    QSet<QString> more;
    bool anyMaster = false;
    for (const QString &name : probed) {
        more << fleet.firstNameOf(name);
        anyMaster |= kind == RunKind::Upgrade && canBeAsked(fleet.at(name));
    }
    for (const HostRecord &record : anyMaster ? fleet.records() : HostRecords()) {
        if (!record.seen.time.isValid())
            more << record.host.name;
    }
    return (more - QSet<QString>(probed.begin(), probed.end())).values();
}

PreflightCalls preflightCallsFor(const Plan &draft, const Fleet &fleet)
{
    const bool changesHosts = draft.traits().changesHosts;
    PreflightCalls calls{.needsStates = isSampled(draft)};
    for (const PlannedHost &planned : draft.hosts) {
        if (planned.intent == Intent::LeftOut || planned.from.isEmpty())
            continue;
        // The ping decides whether the host is current, or else whether it can be a canary.
        if (changesHosts || (planned.from == planned.to && draft.kind != RunKind::Rehearsal))
            calls.toPing << planned.host.name;
        // A master that the draft holds back is simulated too, because later answers may allow its roll back.
        if (isWorthSimulating(planned) && (planned.intent == Intent::Change || planned.stage != Stage::Minions))
            calls.toSimulate << &planned;
        if (!changesHosts)
            continue;
        if (planned.intent == Intent::Change || (planned.stage != Stage::Minions && !planned.steps.isEmpty()))
            calls.toCheckForRisks << &planned;
        // A failover minion outside the plan can show that its master is a standby.
        for (const HostRecord *minion :
             planned.stage == Stage::Minions ? QList<const HostRecord *>() : fleet.minionsOf(planned.host.name)) {
            if (minion->masters.size() > 1)
                calls.toPing << minion->host.name;
        }
        for (const QString &name : planned.masters + QStringList{planned.host.name}) {
            if (canBeAsked(fleet.at(name)))
                calls.mastersToAsk << name;
        }
    }
    calls.toPing.removeDuplicates();
    return calls;
}

} // namespace saltlift
