#include "models/findings/diagnose.h"
#include "models/findings/silence.h"
#include "models/job/move_source.h"
#include "models/plan/current.h"
#include "models/plan/kinds/kinds.h"
#include "models/plan/plan_outline.h"
#include "models/proof/proofs.h"
#include "models/repair/assessment.h"
#include "models/repair/repair_rules.h"

#include <algorithm>

namespace saltlift {

namespace {

void planRepairOf(PlannedHost &planned, const HostRecord &record, const Repair &repair, const PlanOptions &options)
{
    planned.to = repair.version;
    planned.steps = Steps{steps::AwaitLock{options.timeouts.lock}} + withSource(repair.steps, options.mirror);
    planned.otherPackages = repair.otherPackages;
    planned.provesHealth = true;
    planned.reason = record.findings.value(0).summary;
    // systemd forgets at a restart how long the last process lived, so the plan records that now.
    for (const Unit &unit : record.facts()->units) {
        const bool isStable = unit.activity == Activity::Active && !record.has(findingIds::agentCrashLoop);
        planned.stayUp = std::max(planned.stayUp, isStable ? Seconds(0) : timeToOutlive(unit));
    }
    if (planned.stayUp > options.timeouts.stayUp) {
        planned.checks << Check{
            "stay-up", Verdict::Warn, MESSAGE("agent-ended-early", "The agent last ended soon after a start."),
            MESSAGE("must-stay-up", "The host counts as repaired once the agent has stayed up for %1.")
                .arg(durationOf(planned.stayUp))};
    }
}

// As after a repair, the answer is excused if the host's master cannot be asked.
void markCurrentIfProven(PlannedHost &planned, const HostRecord &record, const Fleet &fleet)
{
    planned.keptStopped = stoppedOnPurpose(*record.facts());
    Proofs proofs = proofsOfScan(planned, record, fleet);
    proofs.answer.excused = proofs.answer.state == ProofState::Missing;
    const HostResult result = judge(planned.to, Outcome::Current, proofs);
    if (!isSuccess(result.outcome))
        return holdBack(planned, {"unproven", Verdict::Block, result.reason});
    planned.intent = Intent::Current;
    planned.proofs = result.proofs;
    planned.reason = result.isProven() ? MESSAGE("nothing-wrong", "Nothing is wrong.") : result.reason;
}

void planNoRepair(PlannedHost &planned, const HostRecord &record, const Fleet &fleet)
{
    planned.to = planned.from;
    const auto worst = std::ranges::find_if(record.findings, [](const Finding &finding) {
        return finding.severity != Severity::Note && finding.id != findingIds::agentNotAsked;
    });
    if (worst == record.findings.end())
        return markCurrentIfProven(planned, record, fleet);
    const Finding &finding = *worst;
    QStringList choices;
    for (const Offer &offer : record.offers) {
        if (offer.advised)
            choices << idOf(offer.choice);
    }
    const Message remedy = choices.isEmpty()
                               ? finding.advice
                               : MESSAGE("with-choice-needed", "%1 The repair needs an explicit choice (--choose %2).")
                                     .arg(finding.advice, choices.join(", "));
    holdBack(planned, {idOf(finding.id), Verdict::Block, finding.summary, remedy});
}

// A minion that is silent only because its master is down may need a restart, and is proven after the master's repair.
std::optional<Repair> rejoinAfterMaster(const HostRecord &record, const Fleet &fleet, const PlanRequest &request)
{
    const bool waitsForMaster =
        record.has(findingIds::agentSilent) && !record.has(findingIds::restartUnsafe) &&
        std::ranges::any_of(fleet.mastersAbove(record), [&](const HostRecord *master) {
            return master->repair && !canBeAsked(*master) && request.names.contains(master->host.name);
        });
    if (!waitsForMaster)
        return std::nullopt;
    return Repair{.steps = {steps::Restart{record.facts()->unit(Role::Minion)->name}},
                  .version = record.facts()->installed(),
                  .cause = idOf(findingIds::agentSilent)};
}

// A minion that could not be asked needs no job, and is proven once its master has been restarted.
bool awaitsSilentMaster(const HostRecord &record, const Fleet &fleet, const PlanRequest &request)
{
    return record.isUnanswered() && std::ranges::any_of(fleet.mastersAbove(record), [&](const HostRecord *master) {
               return master->repair && !master->seen.busError.isEmpty() && request.names.contains(master->host.name);
           });
}

// The repairs of a master's minions are planned for the version that the master will have after its own repair.
void assumePackagesRepaired(Fleet &fleet, const QString &master, const Version &version)
{
    ScanResult seen = fleet.at(master).seen;
    Facts facts = *seen.facts;
    if (version.isEmpty() || (facts.installed() == version && masterRelease(fleet.at(master)) == version.release()))
        return;
    for (Package &package : facts.packages) {
        package.version = version;
        package.state = PackageState::Installed;
    }
    for (Unit &unit : facts.units)
        unit.program = Program::Installed;
    facts.otherBroken.clear();
    facts.journalLeft = false;
    seen.facts = std::make_shared<const Facts>(facts);
    fleet.recordScan(master, seen);
    QStringList below;
    for (const HostRecord *minion : fleet.minionsOf(master))
        below << minion->host.name;
    for (const QString &name : std::as_const(below))
        assess(fleet, name);
}

} // namespace

Plan planRepair(const Fleet &now, const PlanRequest &request)
{
    Plan plan = outlinePlan(now, request);
    Fleet fleet = now;
    QHash<QString, QString> firstOfCause;
    Wave first;
    Wave rest;
    Wave proven{.onlyProves = true};
    for (PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change)
            continue;
        const QString &name = planned.host.name;
        const HostRecord &record = fleet.at(name);
        auto repair = chooseRepair(record, fleet, request.choices);
        if (!repair)
            repair = rejoinAfterMaster(record, fleet, request);
        if (!repair && planned.stage == Stage::Minions && record.findings.size() == 1 &&
            awaitsSilentMaster(record, fleet, request)) {
            planned.to = planned.from;
            planned.reason = record.findings.first().summary;
            proven.hosts << name;
            continue;
        }
        if (!repair) {
            planNoRepair(planned, record, fleet);
            continue;
        }
        planRepairOf(planned, record, *repair, request.options);
        if (planned.stage != Stage::Minions) {
            plan.waves << Wave{planned.stage, {name}};
            assumePackagesRepaired(fleet, name, repair->version);
        } else if (firstOfCause.contains(repair->cause)) {
            // Hosts with unknown causes may have different faults, so they do not depend on each other.
            if (!repair->cause.isEmpty())
                planned.needs = {firstOfCause.value(repair->cause)};
            rest.hosts << name;
        } else {
            firstOfCause.insert(repair->cause, name);
            first.hosts << name;
        }
    }
    for (const Wave &wave : {proven, first, rest}) {
        if (!wave.hosts.isEmpty())
            plan.waves << wave;
    }
    noteOtherNames(plan, now);
    return plan;
}

} // namespace saltlift
