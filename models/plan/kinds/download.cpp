#include "models/plan/current.h"
#include "models/plan/kinds/kinds.h"
#include "models/plan/steps/rehearsal_steps.h"

namespace saltlift {

namespace {

// The download includes the old packages, which the guard of the upgrade will need.
void planDownloadTo(PlanBuilder &builder, PlannedHost &planned, const Facts &facts)
{
    if (!builder.chooseNewerVersion(planned, facts))
        return;
    if (isAtTarget(planned, facts))
        return markAsCurrent(planned);
    const auto [guard, guardChecks] = builder.guardFor(planned, facts);
    planned.steps = fetchModuleSteps(planned, facts, builder.request);
    planned.steps << keepSteps(planned, steps::Download{packageSpecs(planned)}, builder.request.options,
                               guard && guard->mayRollBack);
    builder.completeJob(planned, facts, guardChecks);
}

} // namespace

Plan planDownload(PlanBuilder builder)
{
    builder.planEachHost(planDownloadTo);
    requireProofs(builder.plan, builder.fleet, builder.request);
    builder.putAllInOneWave();
    return builder.finish();
}

Checks downloadChecks(const PreflightInput &input)
{
    return installChecks(input, checkIsClean(input), pinCheck(input));
}

} // namespace saltlift
