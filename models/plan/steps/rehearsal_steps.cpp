#include "models/plan/steps/rehearsal_steps.h"

#include "models/host/salt/salt_extensions.h"
#include "models/host/salt/salt_releases.h"
#include "models/plan/steps/install_steps.h"

#include <QCryptographicHash>

#include <algorithm>

namespace saltlift {

namespace {

bool isRehearsed(const PlannedHost &planned, const PlanRequest &request)
{
    if (traitsOf(request.kind).rehearses)
        return true;
    if (!traitsOf(request.kind).goesUp || request.options.rehearse != Rehearse::Auto)
        return traitsOf(request.kind).goesUp && request.options.rehearse != Rehearse::None;
    const Release from = planned.from.release().value_or(Release());
    const Release to = planned.to.release().value_or(Release());
    return from.majorVersion != to.majorVersion || changesPython(planned);
}

QString moduleNameOf(const QString &requirement)
{
    return requirement.section('=', 0, 0).section('>', 0, 0).section('[', 0, 0).toLower().replace('_', '-').replace(
        '.', '-');
}

// An extension that is named takes the place of the version that the host has.
QStringList modulesToFetch(const PlannedHost &planned, const Facts &facts, const PlanOptions &options)
{
    QStringList modules;
    for (const QString &extension : options.extensions)
        modules << requirementFor(extension);
    for (const QString &module : options.reinstallPipModules ? facts.pipModules : QStringList()) {
        if (std::ranges::find(modules, moduleNameOf(module), moduleNameOf) == modules.end())
            // The host takes a later version only where the new Python cannot have this one.
            modules << (changesPython(planned) ? QString(module).replace("==", ">=") : module);
    }
    return modules;
}

Step rehearseStep(const Facts &facts, const PlanRequest &request)
{
    const bool stops = traitsOf(request.kind).goesUp;
    Step step{Verb::Rehearse, {request.options.deep ? "deep" : "shallow", stops ? "stop" : "go-on"}};
    for (const Role role : {Role::Master, Role::Minion}) {
        if (facts.has(role))
            step.arguments << idOf(role);
    }
    return step;
}

} // namespace

QStringList lackingExtensions(const Facts &facts, const PlanOptions &options)
{
    QStringList lacking = options.extensions;
    lacking.removeIf([&](const QString &extension) {
        return std::ranges::find(facts.pipModules, moduleNameOf(extension), moduleNameOf) != facts.pipModules.end();
    });
    return lacking;
}

bool changesPython(const PlannedHost &planned)
{
    return traitsOf(planned.from.release().value_or(Release())).pythonEra !=
           traitsOf(planned.to.release().value_or(Release())).pythonEra;
}

bool installsFetchedModules(const PlannedHost &planned, const Facts &facts, const PlanOptions &options)
{
    return !options.extensions.isEmpty() || ((!options.wheels.isEmpty() || changesPython(planned)) &&
                                             !modulesToFetch(planned, facts, options).isEmpty());
}

Steps stepsOnStates(const PlannedHost &planned, const Facts &facts, const PlanRequest &request)
{
    const PlanOptions &options = request.options;
    if (traitsOf(request.kind).goesBack || planned.from == planned.to)
        return {};
    const bool rehearsed = isRehearsed(planned, request);
    const QStringList modules = rehearsed || installsFetchedModules(planned, facts, options)
                                    ? modulesToFetch(planned, facts, options)
                                    : QStringList();
    Steps steps;
    if (rehearsed || !modules.isEmpty())
        steps << fetchSteps(planned, Verb::Unpack, options);
    if (!modules.isEmpty() && !request.wheels.isEmpty())
        steps << Step{Verb::TakeWheels, request.wheels};
    if (!modules.isEmpty())
        steps << Step{Verb::FetchModules, QStringList{request.wheels.isEmpty() ? "index" : "no-index"} + modules};
    if (rehearsed && !request.fix.isEmpty())
        steps << Step{Verb::TakeFix, request.fix};
    if (rehearsed)
        steps << rehearseStep(facts, request);
    else if (traitsOf(request.kind).goesUp && facts.has(Role::Minion))
        steps << Step{Verb::RecordStates, {planned.to.text()}};
    return steps;
}

QString rehearsalBasis(const PlannedHost &planned)
{
    // A pass by a release that checked less is not used again.
    const QString method = QStringLiteral("whole-estate");
    QStringList parts{method, planned.host.address, QString::number(planned.host.port), planned.from.text(),
                      planned.to.text()};
    for (const Step &step : planned.steps) {
        if (step.verb == Verb::TakeWheels || step.verb == Verb::FetchModules || step.verb == Verb::TakeFix)
            parts << step.arguments;
    }
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
}

bool isCompiling(const Steps &steps, qsizetype step)
{
    return std::any_of(
        steps.begin() + std::clamp<qsizetype>(step, 0, steps.size()), steps.end(),
        [](const Step &later) { return later.verb == Verb::Rehearse || later.verb == Verb::RecordStates; });
}

} // namespace saltlift
