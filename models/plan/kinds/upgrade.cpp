#include "models/plan/checks/risk_checks.h"
#include "models/plan/checks/route_checks.h"
#include "models/plan/current.h"
#include "models/plan/kinds/kinds.h"
#include "models/plan/plan_outline.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/plan/waves/waves.h"

namespace saltlift {

namespace {

// Whether a host needs a job although its Salt does not change. On an rpm host, only the job can tell whether a reboot
// is needed.
bool hasOtherWork(const PlanBuilder &builder, const PlannedHost &planned, const Facts &facts)
{
    const PlanOptions &options = builder.request.options;
    return (options.reboot && (facts.rebootRequired || facts.manager != PackageManager::Apt)) ||
           (!extrasFor(planned, options).isEmpty() &&
            !builder.preflightResults.simulations.value(planned.host.name).installsNothing);
}

bool isRehearsedInItsJob(const PlannedHost &planned, Rehearse wanted)
{
    if (wanted != Rehearse::Auto)
        return wanted != Rehearse::None;
    return planned.fromRelease().majorVersion != planned.toRelease().majorVersion || changesPython(planned);
}

// These steps come first in the job, and change nothing that the host uses.
Steps stepsOnStates(const PlannedHost &planned, const Facts &facts, const PlanRequest &request)
{
    if (planned.from == planned.to)
        return {};
    if (isRehearsedInItsJob(planned, request.options.rehearse))
        return rehearsalSteps(planned, facts, request, true);
    Steps steps = fetchModuleSteps(planned, facts, request);
    if (facts.has(Role::Minion))
        steps << steps::RecordStates{planned.to};
    return steps;
}

void planUpgradeOf(PlanBuilder &builder, PlannedHost &planned, const Facts &facts)
{
    const PlanOptions &options = builder.request.options;
    if (!builder.chooseNewerVersion(planned, facts))
        return;
    if (isAtTarget(planned, facts) && !needsRestartOrPins(planned, facts) && !hasOtherWork(builder, planned, facts)) {
        const QStringList lacking = lackingExtensions(facts, options);
        if (lacking.isEmpty())
            return markAsCurrent(planned);
        return holdBack(planned,
                        {"extensions", Verdict::Block,
                         MESSAGE("extension-needs-new-version",
                                 "The host is on %1 already, and an extension is installed only with a new Salt.")
                             .arg(planned.to.text()),
                         MESSAGE("install-with-salt-pip", "Run there: salt-pip install %1").arg(lacking.join(' '))});
    }
    const auto [guard, guardChecks] = builder.guardFor(planned, facts);
    planned.steps = stepsOnStates(planned, facts, builder.request);
    planned.steps << installSteps(planned, facts, options,
                                  {.guard = guard, .installsModules = installsFetchedModules(planned, facts, options)});
    planned.provesStates = planned.from != planned.to;
    builder.completeJob(planned, facts, guardChecks);
}

// A master that failed earlier blocks its minions even if it is left out of the plan.
std::optional<Check> failedMasterCheck(const PlanBuilder &builder, const QString &name)
{
    const auto failure = builder.request.failures.constFind(name);
    const HostRecord &master = builder.fleet.at(name);
    if (failure == builder.request.failures.cend() || builder.changing(name) || !master.facts() ||
        failure->planned.host.address != master.host.address || failure->planned.to != master.facts()->installed())
        return std::nullopt;
    return overridable({"order", Verdict::Block,
                        MESSAGE("master-left-unproven", "Run %1 left the master %2 unproven.").arg(failure->run, name),
                        MESSAGE("plan-master-or-override",
                                "Put the master in the plan, or override this with a reason (--override).")},
                       {failure->run + ' ' + name});
}

std::optional<Check> orderAfterMasters(const PlanBuilder &builder, const PlannedHost &planned)
{
    if (planned.intent != Intent::Change || planned.onlyProves())
        return std::nullopt;
    std::optional<Check> unprovenMaster;
    for (const QString &name : planned.masters) {
        const PlannedHost *master = builder.find(name);
        if (const auto failed = failedMasterCheck(builder, name))
            unprovenMaster = builder.overrides.applyTo(*failed, planned.host.name);
        if (master && master->intent == Intent::HeldBack && master->from.release() <= master->to.release())
            return Check{"order", Verdict::Block, MESSAGE("master-held-back", "The master %1 is held back.").arg(name),
                         master->reason};
    }
    const std::optional<Check> order = builder.orderOf(planned);
    return unprovenMaster && unprovenMaster->verdict > order->verdict ? unprovenMaster : order;
}

// A syndic is restarted after its master, even if it has nothing to install.
void waitForMasters(const PlanBuilder &builder, PlannedHost &planned)
{
    QStringList needs;
    for (const QString &master : planned.masters) {
        // Of two peers, only the later waits for the other.
        if (builder.changing(master) && builder.changing(master) < &planned)
            needs << master;
    }
    const Facts *facts = builder.fleet.at(planned.host.name).facts();
    const Unit *syndic = facts && planned.stage == Stage::Syndics ? facts->unit(Role::Syndic) : nullptr;
    const bool masterRestarts =
        std::ranges::any_of(needs, [&](const QString &name) { return !builder.find(name)->onlyProves(); });
    if ((planned.intent == Intent::Current || planned.onlyProves()) && masterRestarts && syndic &&
        syndic->activity == Activity::Active) {
        planned.intent = Intent::Change;
        planned.reason = {};
        planned.proofs.clear();
        planned.steps = {steps::Restart{syndic->name}};
        builder.requireHealth(planned);
    }
    if (planned.intent == Intent::Change)
        planned.needs = needs == planned.masters ? planned.masters : needs;
}

} // namespace

Plan planUpgrade(PlanBuilder builder)
{
    Plan &plan = builder.plan;
    const auto order = [&builder](const PlannedHost &planned) { return orderAfterMasters(builder, planned); };
    builder.planEachHost(planUpgradeOf);
    limitReboots(plan, builder.fleet, builder.overrides);
    const QSet<QString> blocking = requireProofs(plan, builder.fleet, builder.request);
    builder.holdBackOutOfOrder(order);
    applyRehearsals(plan, builder.fleet, builder.preflightResults, builder.overrides);
    if (hostsToRehearse(plan) > 0)
        builder.holdBackOutOfOrder(order);
    builder.addOrderAndHealth(order);
    for (PlannedHost &planned : plan.hosts)
        waitForMasters(builder, planned);
    assignWaves(plan, builder.fleet, blocking, WaveOrder::MastersFirst);
    return builder.finish();
}

Checks upgradeChecks(const PreflightInput &input)
{
    return installChecks(input, checkIsClean(input), pinCheck(input)) + releaseChecks(input) + pipModuleChecks(input) +
           minionChecks(input) + duplicateIdChecks(input) + keyChecks(input) + restartChecks(input) +
           scriptChecks(input) + masterChecks(input) + provableChecks(input) + ownCommandChecks(input) +
           riskChecks(input) + needsAutoRollbackChecks(input) + secrecyChecks(input);
}

} // namespace saltlift
