#include "models/plan/steps/install_steps.h"

#include "models/host/salt/salt_releases.h"
#include "models/job/script_guards.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/repair/repair_rules.h"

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

Steps extraSteps(const PlannedHost &planned, const PlanOptions &options)
{
    const QStringList extras = extrasFor(planned, options);
    return extras.isEmpty() ? Steps() : Steps{{Verb::InstallExtras, extras}};
}

Steps mineSteps(const PlannedHost &planned, const Facts &facts)
{
    const auto hasNewCache = [](const Version &version) {
        return version.release().value_or(Release()).majorVersion >= firstMajorWithNewGrainsCache;
    };
    if (!facts.master || hasNewCache(planned.from) == hasNewCache(planned.to))
        return {};
    return {{Verb::CarryMine, {hasNewCache(planned.to) ? "up" : "down"}}};
}

Steps stepsAfterInstall(const PlannedHost &planned, const Facts &facts, RunKind kind, const PlanOptions &options)
{
    Steps steps = extraSteps(planned, options);
    if (traitsOf(kind).goesUp && installsFetchedModules(planned, facts, options))
        steps << Step{Verb::InstallExtensions};
    // On the way back, the old Python finds its modules where it left them.
    else if (options.reinstallPipModules && !facts.pipModules.isEmpty() && !changesPython(planned))
        steps << Step{Verb::InstallPipModules, facts.pipModules};
    return steps;
}

QStringList specsAt(const PlannedHost &planned, const Version &version)
{
    QStringList specs;
    for (const QString &name : planned.packages)
        specs << name + '=' + version.text();
    return specs;
}

// Nothing changes before both versions are on the host. A rehearsal in the same job has already tried the pins.
Steps keepSteps(const PlannedHost &planned, Verb verb, const PlanOptions &options, bool keepsOldPackages)
{
    Steps steps =
        does(planned, Verb::Unpack) ? Steps{{verb, packageSpecs(planned)}} : fetchSteps(planned, verb, options);
    if (keepsOldPackages)
        steps << Step{Verb::KeepOldPackages, specsAt(planned, planned.from)};
    return steps;
}

Step armStep(const PlannedHost &planned, const PlanOptions &options, const GuardTerms &guard)
{
    return {Verb::ArmGuard, QStringList{planned.from.text(), planned.to.text(), guard.mayGoBack ? "back" : "stay",
                                        secondsText(options.guardLimit()), secondsText(guard.timeToSignIn),
                                        secondsText(options.timeouts.stayUp)} +
                                planned.packages};
}

} // namespace

QStringList packageSpecs(const PlannedHost &planned)
{
    return specsAt(planned, planned.to);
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

Steps installSteps(const PlannedHost &planned, const Facts &facts, RunKind kind, const PlanOptions &options,
                   const std::optional<GuardTerms> &guard)
{
    const bool keepsOldPackages = guard && guard->mayGoBack;
    if (!traitsOf(kind).changesSalt)
        return keepSteps(planned, Verb::Download, options, keepsOldPackages);
    Steps pins;
    for (const PinEdit &edit : planned.pins)
        pins << pinStep(Verb::EditPin, edit);

    Steps steps = guard ? keepSteps(planned, Verb::KeepTarget, options, keepsOldPackages) : Steps();
    steps << hookSteps("before", options.hooks.beforeHost, options);
    const bool unfinished = traitsOf(kind).goesBack && !facts.databaseClean() && facts.lockHolder.isEmpty();
    const bool installs = planned.from != planned.to || unfinished;
    // Suspending rewrites the grains file, and needs a Salt that runs.
    const bool suspends = options.suspendStates && facts.has(Role::Minion) && !unfinished;
    if (installs || suspends)
        steps << Step{Verb::Backup};
    if (suspends)
        steps << Step{Verb::SuspendStates};
    steps << Step{Verb::AwaitSaltJobs, {secondsText(options.timeouts.saltJobs)}}
          << Step{Verb::AwaitLock, {secondsText(options.timeouts.lock)}};
    // A master whose upgrade was cut short has not written to the other place yet.
    if (!unfinished)
        steps << mineSteps(planned, facts);
    if (guard)
        steps << armStep(planned, options, *guard);
    if (!installs) {
        steps << pins << Step{Verb::GuardUnits} << extraSteps(planned, options);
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
    steps << Step{Verb::SettleUnits};
    if (options.reboot)
        steps << Step{Verb::RebootIfNeeded};
    return steps << hookSteps("after", options.hooks.afterHost, options);
}

bool goesBackAsItIs(const PlannedHost &planned)
{
    return does(planned, Verb::ConfigurePending) || does(planned, Verb::DropDuplicates);
}

bool isWorthSimulating(const PlannedHost &planned)
{
    return does(planned, Verb::Install) || does(planned, Verb::Download) || does(planned, Verb::Unpack) ||
           does(planned, Verb::InstallExtras);
}

QStringList extrasFor(const PlannedHost &planned, const PlanOptions &options)
{
    QStringList extras;
    for (const Role role : planned.roles)
        extras << options.extraPackages.value(role);
    extras.removeDuplicates();
    return extras;
}

bool does(const PlannedHost &planned, Verb verb)
{
    return std::ranges::find(planned.steps, verb, &Step::verb) != planned.steps.end();
}

} // namespace saltlift
