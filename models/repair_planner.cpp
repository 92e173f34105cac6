#include "models/planner.h"

#include "models/plan_outline.h"
#include "models/repair_rules.h"
#include "models/silence.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

void planRepairOf(PlannedHost &planned, const HostRecord &record, const Repair &repair, const PlanOptions &options)
{
    planned.to = repair.version;
    planned.steps = Steps{{Verb::AwaitLock, {QString::number(options.patience.lock.count())}}} + repair.steps;
    planned.otherPackages = repair.otherPackages;
    planned.reason = record.findings.value(0).summary;
}

void leaveAlone(PlannedHost &planned, const HostRecord &record)
{
    planned.to = planned.from;
    if (!record.isFlagged()) {
        planned.intent = Intent::Current;
        planned.reason = Tr::tr("Nothing is wrong.");
        return;
    }
    const Finding &finding = record.findings.first();
    QStringList choices;
    for (const Offer &offer : record.offers)
        choices << idOf(offer.choice);
    const QString remedy =
        choices.isEmpty()
            ? finding.advice
            : Tr::tr("%1 That takes an explicit choice (--choose %2).").arg(finding.advice, choices.join(", "));
    holdBack(planned, {idOf(finding.id), Verdict::Block, finding.summary, remedy});
}

// A minion that is silent only because its master is down needs proving once that is mended, and maybe a restart.
std::optional<Repair> rejoinAfterMaster(const HostRecord &record, const Fleet &fleet, const PlanRequest &request)
{
    const bool waitsForMaster =
        record.has(FindingId::AgentSilent) &&
        std::ranges::any_of(fleet.mastersAbove(record), [&](const HostRecord *master) {
            return master->repair && !canBeAsked(*master) && request.names.contains(master->host.name);
        });
    if (!waitsForMaster)
        return std::nullopt;
    return Repair{.steps = {{Verb::Restart, {record.facts()->unit(Role::Minion)->name}}},
                  .version = record.facts()->installed(),
                  .cause = idOf(FindingId::AgentSilent)};
}

} // namespace

Plan makeRepairPlan(const Fleet &fleet, const PlanRequest &request)
{
    Plan plan = outlinePlan(fleet, request);
    QHash<QString, QString> firstOfCause;
    Wave first;
    Wave rest;
    for (PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change)
            continue;
        const QString &name = planned.host.name;
        const HostRecord &record = fleet.at(name);
        auto repair = chooseRepair(record, fleet, request.choices);
        if (!repair)
            repair = rejoinAfterMaster(record, fleet, request);
        if (!repair) {
            leaveAlone(planned, record);
            continue;
        }
        planRepairOf(planned, record, *repair, request.options);
        if (planned.stage != Stage::Minions) {
            plan.waves << Wave{planned.stage, {name}};
        } else if (firstOfCause.contains(repair->cause)) {
            planned.needs = {firstOfCause.value(repair->cause)};
            rest.hosts << name;
        } else {
            firstOfCause.insert(repair->cause, name);
            first.hosts << name;
        }
    }
    for (const Wave &wave : {first, rest}) {
        if (!wave.hosts.isEmpty())
            plan.waves << wave;
    }
    return plan;
}

} // namespace saltlift
