#include "models/plan/checks/risk_checks.h"
#include "models/plan/checks/route_checks.h"
#include "models/plan/current.h"
#include "models/plan/kinds/kinds.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/plan/waves/waves.h"
#include "models/repair/repair_rules.h"

namespace saltlift {

namespace {

void planRollbackOf(PlanBuilder &builder, PlannedHost &planned, const Facts &facts)
{
    const PlanOptions &options = builder.request.options;
    if (!builder.chooseVersion(planned, facts))
        return;
    if (isAtTarget(planned, facts) && !needsRestartOrPins(planned, facts))
        return markAsCurrent(planned);
    planned.steps =
        installSteps(planned, facts, options, {.overUnfinished = !facts.databaseClean() && facts.lockHolder.isEmpty()});
    for (const Package &package : rollsBackUnfinishedInstall(planned) ? facts.otherBroken : QList<Package>())
        planned.otherPackages << package.name;
    builder.completeJob(planned, facts);
}

Check checkUnfinishedInstall(const PreflightInput &input)
{
    const Facts &facts = input.facts();
    const PlannedHost &planned = input.planned;
    Check check = checkIsClean(input);
    if (check.verdict == Verdict::Pass)
        return check;
    const auto shown = [&](const Step &step) { return planned.steps.contains(step); };
    const auto named = [&](const Package &package) { return planned.otherPackages.contains(package.name); };
    if (std::ranges::all_of(packageRepairSteps(facts, planned.to), shown) &&
        std::ranges::all_of(facts.otherBroken, named))
        return {check.id, Verdict::Warn, check.text, MESSAGE("rolls-back-as-it-is", "The host goes back as it is.")};
    return {
        check.id, Verdict::Block, check.text,
        MESSAGE("packages-changed-since-plan", "The packages have changed since the plan was made. Roll back again.")};
}

Checks asWarnings(Checks checks, bool withRemedy = true)
{
    for (Check &check : checks) {
        if (check.verdict == Verdict::Block)
            check = {check.id, Verdict::Warn, check.text, withRemedy ? check.remedy : QString()};
    }
    return checks;
}

} // namespace

Plan planRollback(PlanBuilder builder)
{
    const auto order = [&builder](const PlannedHost &planned) { return builder.orderOf(planned); };
    builder.planEachHost(planRollbackOf);
    limitReboots(builder.plan, builder.fleet, builder.overrides);
    const QSet<QString> blocking = requireProofs(builder.plan, builder.fleet, builder.request);
    builder.holdBackOutOfOrder(order);
    builder.addOrderAndHealth(order);
    assignWaves(builder.plan, builder.fleet, blocking, WaveOrder::MinionsFirst);
    return builder.finish();
}

// The roll back may fix a daemon that would not restart or a check that fails, so those only warn.
Checks rollbackChecks(const PreflightInput &input)
{
    const Checks checks = installChecks(input, checkUnfinishedInstall(input), pinCheck(input)) + releaseChecks(input) +
                          minionChecks(input) + shutOutByMasterChecks(input) + keyChecks(input) +
                          asWarnings(restartChecks(input)) + scriptChecks(input) + masterChecks(input) +
                          asWarnings(ownCommandChecks(input), false) + riskChecks(input);
    return checks + lostIfShutOutChecks(input, checks) + secrecyChecks(input);
}

} // namespace saltlift
