#include "models/plan/route_checks.h"

#include "models/base/tr.h"
#include "models/plan/install_steps.h"

#include <QRegularExpression>

namespace saltlift {

Checks routeChecks(const PreflightInput &input, const Checks &checks)
{
    Checks blocks;
    if (input.record.seen.route != Route::Master || !traitsOf(input.kind).changesSalt)
        return blocks;
    const PlannedHost &planned = input.planned;
    const QString remedy = Tr::tr("Give the host the route ssh, or override this with a reason (--override).");
    const auto block = [&](const QString &text) {
        blocks << overridable({"route", Verdict::Block, text, remedy}, input.options);
    };
    if (traitsOf(input.kind).goesUp && planned.from != planned.to && !does(planned, Verb::KeepWayBack))
        block(Tr::tr("The host is reached through its minion alone, and has no way back if that fails."));
    if (traitsOf(input.kind).goesBack &&
        std::ranges::find(checks, QStringLiteral("shut-out"), &Check::id) != checks.end())
        block(Tr::tr("The host is reached through its minion alone, which its master would shut out."));
    if (isConfidential(planned)) {
        blocks << Check{
            "route", Verdict::Block,
            Tr::tr("The commands before and after the host would be published to every minion of its master."),
            Tr::tr("Put each into a script on the host and give only its path, or give the host the route ssh.")};
    }
    return blocks;
}

bool isConfidential(const PlannedHost &planned)
{
    static const QRegularExpression path(QStringLiteral(R"(\A/[\w./-]+\z)"));
    return std::ranges::any_of(planned.steps, [](const Step &step) {
        return step.verb == Verb::Hook && !path.match(step.arguments.value(2)).hasMatch();
    });
}

} // namespace saltlift
