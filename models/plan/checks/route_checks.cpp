#include "models/plan/checks/route_checks.h"

#include "models/plan/checks/risk_checks.h"

namespace saltlift {

namespace {

Checks overridableRouteBlock(const QString &subject, const Message &text)
{
    const Message remedy =
        MESSAGE("use-ssh-or-override", "Give the host the route ssh, or override this with a reason (--override).");
    return {overridable({"route", Verdict::Block, text, remedy}, {subject})};
}

} // namespace

Checks needsAutoRollbackChecks(const PreflightInput &input)
{
    const PlannedHost &planned = input.planned;
    if (!input.record.dependsOnMinion() || planned.from == planned.to || does<steps::KeepOldPackages>(planned))
        return {};
    return overridableRouteBlock(
        "way-back", MESSAGE("minion-route-without-old-packages",
                            "The host is reached through its minion alone, and has no way back if that fails."));
}

Checks lostIfShutOutChecks(const PreflightInput &input, const Checks &others)
{
    if (!input.record.dependsOnMinion() ||
        std::ranges::find(others, QStringLiteral("shut-out"), &Check::id) == others.end())
        return {};
    return overridableRouteBlock(
        "shut-out", MESSAGE("minion-route-shut-out",
                            "The host is reached through its minion alone, which its master would shut out."));
}

Checks secrecyChecks(const PreflightInput &input)
{
    const PlannedHost &planned = input.planned;
    Checks blocks;
    if (!input.record.dependsOnMinion())
        return blocks;
    if (isConfidential(planned)) {
        blocks << Check{
            "route", Verdict::Block,
            MESSAGE("hooks-would-be-published",
                    "The commands before and after the host would be published to every minion of its master."),
            MESSAGE("put-hooks-in-scripts",
                    "Put each into a script on the host and give only its path, or give the host the route ssh.")};
    }
    const QString &check = input.options.hooks.check;
    if (input.preflightResults.sealingFailed.contains(planned.host.name) && !check.isEmpty() && !isOnlyAPath(check)) {
        blocks << Check{
            "route", Verdict::Block,
            MESSAGE("check-not-encrypted",
                    "Your check could not be encrypted for this minion, and every other minion could read it."),
            MESSAGE("put-check-in-script",
                    "Put it into a script on the host and give only its path, or give the host the route ssh.")};
    }
    return blocks;
}

bool isConfidential(const PlannedHost &planned)
{
    return std::ranges::any_of(planned.steps, [](const Step &step) {
        return step.is<steps::Hook>() && !isOnlyAPath(step.as<steps::Hook>()->command);
    });
}

} // namespace saltlift
