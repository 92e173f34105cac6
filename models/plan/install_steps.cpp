#include "models/plan/install_steps.h"

#include "models/host/package_scripts.h"
#include "models/host/repair_rules.h"
#include "models/plan/rehearsal_steps.h"

namespace saltlift {

namespace {

QString secondsText(Seconds time)
{
    return QString::number(time.count());
}

Steps hookSteps(const QString &name, const QString &command, const PlanOptions &options)
{
    if (command.isEmpty())
        return {};
    return {{Verb::Hook, {name, secondsText(options.hooks.limit), command}}};
}

Steps stepsAfterInstall(const PlannedHost &planned, const Facts &facts, RunKind kind, const PlanOptions &options)
{
    Steps steps;
    QStringList extras;
    for (const Role role : planned.roles)
        extras << options.extraPackages.value(role);
    extras.removeDuplicates();
    if (!extras.isEmpty())
        steps << Step{Verb::InstallExtras, extras};
    if (traitsOf(kind).goesUp && installsFetchedModules(facts, options))
        steps << Step{Verb::InstallExtensions};
    else if (options.reinstallPipModules && !facts.pipModules.isEmpty())
        steps << Step{Verb::InstallPipModules, facts.pipModules};
    return steps;
}

} // namespace

QStringList packageSpecs(const PlannedHost &planned)
{
    QStringList specs;
    for (const QString &name : planned.packages)
        specs << name + '=' + planned.to.text();
    return specs;
}

Step pinStep(Verb verb, const PinEdit &edit)
{
    return {verb, {edit.path, QString::number(edit.line), edit.before, edit.after}};
}

Steps fetchSteps(const PlannedHost &planned, Verb verb, const PlanOptions &options)
{
    Steps steps{{Verb::AwaitLock, {secondsText(options.timeouts.lock)}}};
    for (const PinEdit &edit : planned.pins)
        steps << pinStep(Verb::TryPin, edit);
    return steps << Step{verb, packageSpecs(planned)};
}

Steps installSteps(const PlannedHost &planned, const Facts &facts, RunKind kind, const PlanOptions &options)
{
    if (!traitsOf(kind).changesSalt)
        return fetchSteps(planned, Verb::Download, options);
    const Step awaitLock{Verb::AwaitLock, {secondsText(options.timeouts.lock)}};
    Steps pins;
    for (const PinEdit &edit : planned.pins)
        pins << pinStep(Verb::EditPin, edit);

    Steps steps = hookSteps("before", options.hooks.beforeHost, options);
    const bool unfinished = traitsOf(kind).goesBack && !facts.databaseClean() && facts.lockHolder.isEmpty();
    const bool installs = planned.from != planned.to || unfinished;
    // Suspending rewrites the grains file, and needs a Salt that runs.
    const bool suspends = options.suspendStates && facts.has(Role::Minion) && !unfinished;
    if (installs || suspends)
        steps << Step{Verb::Backup};
    if (suspends)
        steps << Step{Verb::SuspendStates};
    steps << Step{Verb::AwaitSaltJobs, {secondsText(options.timeouts.saltJobs)}} << awaitLock;
    if (!installs) {
        steps << pins << Step{Verb::GuardUnits};
    } else {
        steps << pins;
        if (options.changePins && !facts.heldPackages().isEmpty())
            steps << Step{Verb::LiftHolds, facts.heldPackages()};
        const auto release = planned.to.release();
        if (options.lowerAuthFor > Seconds(0) && facts.master && release &&
            minimumAuthVersionAfter(facts, *release) > 0)
            steps << Step{Verb::LowerAuthVersion, {secondsText(options.lowerAuthFor)}};
        steps << Step{Verb::GuardUnits} << scriptGuards(facts, planned.to)
              << (unfinished ? packageRepairSteps(facts, planned.to) : Steps{{Verb::Install, packageSpecs(planned)}})
              << stepsAfterInstall(planned, facts, kind, options);
    }
    steps << Step{Verb::SettleUnits} << hookSteps("after", options.hooks.afterHost, options);
    if (options.reboot)
        steps << Step{Verb::RebootIfNeeded};
    return steps;
}

bool goesBackAsItIs(const PlannedHost &planned)
{
    return does(planned, Verb::ConfigurePending) || does(planned, Verb::DropDuplicates);
}

bool isWorthSimulating(const PlannedHost &planned)
{
    return does(planned, Verb::Install) || does(planned, Verb::Download) || does(planned, Verb::Unpack);
}

bool does(const PlannedHost &planned, Verb verb)
{
    return std::ranges::find(planned.steps, verb, &Step::verb) != planned.steps.end();
}

} // namespace saltlift
