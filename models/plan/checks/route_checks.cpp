#include "models/plan/checks/route_checks.h"

#include "models/base/tr.h"
#include "models/plan/checks/risk_checks.h"
#include "models/plan/steps/install_steps.h"

namespace saltlift {

Checks routeChecks(const PreflightInput &input, const Checks &checks)
{
    Checks blocks;
    if (input.record.seen.route != Route::Master || !traitsOf(input.kind).changesSalt)
        return blocks;
    const PlannedHost &planned = input.planned;
    const QString remedy = Tr::tr("Give the host the route ssh, or override this with a reason (--override).");
    const auto block = [&](const QString &subject, const QString &text) {
        blocks << overridable({"route", Verdict::Block, text, remedy}, {subject});
    };
    if (traitsOf(input.kind).goesUp && planned.from != planned.to && !does(planned, Verb::KeepOldPackages))
        block("way-back", Tr::tr("The host is reached through its minion alone, and has no way back if that fails."));
    if (traitsOf(input.kind).goesBack &&
        std::ranges::find(checks, QStringLiteral("shut-out"), &Check::id) != checks.end())
        block("shut-out", Tr::tr("The host is reached through its minion alone, which its master would shut out."));
    if (isConfidential(planned)) {
        blocks << Check{
            "route", Verdict::Block,
            Tr::tr("The commands before and after the host would be published to every minion of its master."),
            Tr::tr("Put each into a script on the host and give only its path, or give the host the route ssh.")};
    }
    const QString &check = input.options.hooks.check;
    if (input.preflightResults.sealingFailed.contains(planned.host.name) && !check.isEmpty() && !isOnlyAPath(check)) {
        blocks << Check{
            "route", Verdict::Block,
            Tr::tr("Your check could not be encrypted for this minion, and every other minion could read it."),
            Tr::tr("Put it into a script on the host and give only its path, or give the host the route ssh.")};
    }
    return blocks;
}

bool isConfidential(const PlannedHost &planned)
{
    return std::ranges::any_of(planned.steps, [](const Step &step) {
        return step.verb == Verb::Hook && !isOnlyAPath(step.arguments.value(2));
    });
}

} // namespace saltlift
