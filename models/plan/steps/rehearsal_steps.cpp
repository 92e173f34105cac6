#include "models/plan/steps/rehearsal_steps.h"

#include "models/host/salt/salt_extensions.h"
#include "models/host/salt/salt_releases.h"
#include "models/plan/steps/install_steps.h"

#include <QCryptographicHash>

#include <algorithm>

namespace saltlift {

namespace {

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

Steps unpackWithModules(const PlannedHost &planned, const QStringList &modules, const PlanRequest &request)
{
    Steps steps = fetchSteps(planned, steps::Unpack{packageSpecs(planned)}, request.options);
    if (!modules.isEmpty() && !request.wheels.isEmpty())
        steps << steps::TakeWheels{request.wheels};
    if (!modules.isEmpty())
        steps << steps::FetchModules{request.wheels.isEmpty(), modules};
    return steps;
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
    return traitsOf(planned.fromRelease()).pythonEra != traitsOf(planned.toRelease()).pythonEra;
}

bool installsFetchedModules(const PlannedHost &planned, const Facts &facts, const PlanOptions &options)
{
    return !modulesToFetch(planned, facts, options).isEmpty();
}

Steps fetchModuleSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request)
{
    if (planned.from == planned.to || !installsFetchedModules(planned, facts, request.options))
        return {};
    return unpackWithModules(planned, modulesToFetch(planned, facts, request.options), request);
}

Steps rehearsalSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request, bool stopsJob)
{
    Steps steps = unpackWithModules(planned, modulesToFetch(planned, facts, request.options), request);
    if (request.fix)
        steps << *request.fix;
    steps::Rehearse rehearse{request.options.deep, stopsJob};
    for (const Role role : {Role::Master, Role::Minion}) {
        if (facts.has(role))
            rehearse.roles << role;
    }
    return steps << rehearse;
}

QString rehearsalBasis(const PlannedHost &planned)
{
    // The method is part of the hash, so that a result from an older Saltlift that checked less is not used.
    const QString method = QStringLiteral("whole-estate");
    QStringList parts{method, planned.host.address, QString::number(planned.host.port), planned.from.text(),
                      planned.to.text()};
    const auto addFiles = [&parts](const LocalFiles &files) {
        for (const LocalFile &file : files)
            parts << file.digest + ':' + file.name;
    };
    if (const auto *wheels = findStep<steps::TakeWheels>(planned.steps))
        addFiles(wheels->files);
    if (const auto *fetch = findStep<steps::FetchModules>(planned.steps))
        parts << (fetch->fromIndex ? "index" : "no-index") << fetch->requirements;
    if (const auto *fix = findStep<steps::TakeFix>(planned.steps))
        addFiles(fix->files);
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
}

bool isCompiling(const Steps &steps, qsizetype step)
{
    return std::any_of(steps.begin() + std::clamp<qsizetype>(step, 0, steps.size()), steps.end(),
                       std::mem_fn(&Step::is<steps::Rehearse, steps::RecordStates>));
}

} // namespace saltlift
