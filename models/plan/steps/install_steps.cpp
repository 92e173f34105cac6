#include "models/plan/steps/install_steps.h"

#include "models/host/salt/salt_releases.h"
#include "models/job/script_guards.h"
#include "models/repair/repair_rules.h"

namespace saltlift {

namespace {

Steps hookSteps(const QString &name, const QString &command, const PlanOptions &options)
{
    if (command.isEmpty())
        return {};
    return {steps::Hook{name, options.hooks.limit, command}};
}

Steps extraSteps(const PlannedHost &planned, const PlanOptions &options)
{
    const QStringList extras = extrasFor(planned, options);
    return extras.isEmpty() ? Steps() : Steps{steps::InstallExtras{extras}};
}

Steps mineSteps(const PlannedHost &planned, const Facts &facts)
{
    const auto hasNewCache = [](const Version &version) {
        return version.release().value_or(Release()).majorVersion >= firstMajorWithNewGrainsCache;
    };
    if (!facts.master || hasNewCache(planned.from) == hasNewCache(planned.to))
        return {};
    return {steps::CarryMine{hasNewCache(planned.to)}};
}

QStringList specsAt(const PlannedHost &planned, const Version &version)
{
    QStringList specs;
    for (const QString &name : planned.packages)
        specs << name + '=' + version.text();
    return specs;
}

} // namespace

QStringList packageSpecs(const PlannedHost &planned)
{
    return specsAt(planned, planned.to);
}

Steps fetchSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options)
{
    Steps steps{steps::AwaitLock{options.timeouts.lock}};
    for (const PinEdit &edit : planned.pins)
        steps << steps::TryPin{edit};
    return steps << fetch;
}

Steps keepSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options, bool keepsOldPackages)
{
    // A rehearsal in the same job has already tried the pins.
    Steps steps = does<steps::Unpack>(planned) ? Steps{fetch} : fetchSteps(planned, fetch, options);
    if (keepsOldPackages)
        steps << steps::KeepOldPackages{specsAt(planned, planned.from)};
    return steps;
}

Steps installSteps(const PlannedHost &planned, const Facts &facts, const PlanOptions &options,
                   const InstallTerms &terms)
{
    Steps pins;
    for (const PinEdit &edit : planned.pins)
        pins << steps::EditPin{edit};

    // With a guard, nothing changes before both versions are on the host.
    Steps steps = terms.guard
                      ? keepSteps(planned, steps::KeepTarget{packageSpecs(planned)}, options, terms.guard->mayRollBack)
                      : Steps();
    steps << hookSteps("before", options.hooks.beforeHost, options);
    const bool unfinished = terms.overUnfinished;
    const bool installs = planned.from != planned.to || unfinished;
    // Suspending rewrites the grains file, and needs a Salt that runs.
    const bool suspends = options.suspendStates && facts.has(Role::Minion) && !unfinished;
    if (installs || suspends)
        steps << steps::Backup{};
    if (suspends)
        steps << steps::SuspendStates{};
    steps << steps::AwaitSaltJobs{options.timeouts.saltJobs} << steps::AwaitLock{options.timeouts.lock};
    // A master whose upgrade was cut short has not written to the other place yet.
    if (!unfinished)
        steps << mineSteps(planned, facts);
    if (terms.guard)
        steps << *terms.guard;
    if (!installs) {
        steps << pins << steps::GuardUnits{} << extraSteps(planned, options);
    } else {
        steps << pins;
        if (options.changePins && !facts.heldPackages().isEmpty())
            steps << steps::LiftHolds{facts.heldPackages()};
        const auto release = planned.to.release();
        if (options.lowerAuthFor > Seconds(0) && facts.master && release &&
            minimumAuthVersionAfter(facts, *release) > 0)
            steps << steps::LowerAuthVersion{options.lowerAuthFor};
        steps << steps::GuardUnits{} << scriptGuards(facts, planned.to)
              << (unfinished ? packageRepairSteps(facts, planned.to) : Steps{steps::Install{packageSpecs(planned)}})
              << extraSteps(planned, options);
        if (terms.installsModules)
            steps << steps::InstallExtensions{};
    }
    steps << steps::SettleUnits{};
    if (options.reboot)
        steps << steps::RebootIfNeeded{};
    return steps << hookSteps("after", options.hooks.afterHost, options);
}

bool goesBackAsItIs(const PlannedHost &planned)
{
    return does<steps::ConfigurePending>(planned) || does<steps::DropDuplicates>(planned);
}

bool isWorthSimulating(const PlannedHost &planned)
{
    return does<steps::Install>(planned) || does<steps::Download>(planned) || does<steps::Unpack>(planned) ||
           does<steps::InstallExtras>(planned);
}

QStringList extrasFor(const PlannedHost &planned, const PlanOptions &options)
{
    QStringList extras;
    for (const Role role : planned.roles)
        extras << options.extraPackages.value(role);
    extras.removeDuplicates();
    return extras;
}

} // namespace saltlift
