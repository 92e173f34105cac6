#include "models/plan/kinds/kinds.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/plan/steps/rehearsal_steps.h"

namespace saltlift {

namespace {

void planRehearsalOf(PlanBuilder &builder, PlannedHost &planned, const Facts &facts)
{
    if (!builder.chooseNewerVersion(planned, facts))
        return;
    if (isAtTarget(planned, facts))
        return markAsCurrent(planned);
    planned.steps = planned.from == planned.to
                        ? keepSteps(planned, steps::Download{packageSpecs(planned)}, builder.request.options, false)
                        : rehearsalSteps(planned, facts, builder.request, false);
    builder.completeJob(planned, facts);
}

} // namespace

Plan planRehearsal(PlanBuilder builder)
{
    builder.planEachHost(planRehearsalOf);
    keepOnlySamples(builder.plan, builder.fleet, builder.preflightResults);
    builder.putAllInOneWave();
    return builder.finish();
}

// A rehearsal does not edit pins, so it does not warn of an edit.
Checks rehearsalChecks(const PreflightInput &input)
{
    const Check pins = pinCheck(input);
    return installChecks(input, checkIsClean(input), pins.verdict == Verdict::Warn ? passedPinCheck() : pins);
}

} // namespace saltlift
