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
    const bool hadNewCache = planned.fromRelease().majorVersion >= firstMajorWithNewGrainsCache;
    const bool getsNewCache = planned.toRelease().majorVersion >= firstMajorWithNewGrainsCache;
    if (!facts.master || hadNewCache == getsNewCache)
        return {};
    return {steps::CarryMine{getsNewCache}};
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
                   const InstallSettings &settings)
{
    // With a guard, nothing changes before both versions are on the host.
    Steps steps = settings.guard ? keepSteps(planned, steps::KeepTarget{packageSpecs(planned)}, options,
                                             settings.guard->mayRollBack)
                                 : Steps();
    steps << hookSteps("before", options.hooks.beforeHost, options);
    const bool unfinished = settings.overUnfinished;
    const bool installs = planned.from != planned.to || unfinished;
    // Suspending rewrites the grains file, and needs a Salt that runs.
    const bool suspends = options.suspendStates && facts.has(Role::Minion) && !unfinished;
    if (installs || suspends)
        steps << steps::Backup{};
    if (suspends)
        steps << steps::SuspendStates{};
    steps << steps::AwaitSaltJobs{options.timeouts.saltJobs} << steps::AwaitLock{options.timeouts.lock};
    // A master whose upgrade was interrupted has not yet written its mine to the new cache.
    if (!unfinished)
        steps << mineSteps(planned, facts);
    if (settings.guard)
        steps << *settings.guard;
    for (const PinEdit &edit : planned.pins)
        steps << steps::EditPin{edit};
    if (!installs) {
        steps << steps::GuardUnits{} << extraSteps(planned, options);
    } else {
        if (options.changePins && !facts.heldPackages().isEmpty())
            steps << steps::LiftHolds{facts.heldPackages()};
        const auto release = planned.to.release();
        if (options.lowerAuthFor > Seconds(0) && facts.master && release &&
            minimumAuthVersionAfter(facts, *release) > 0)
            steps << steps::LowerAuthVersion{options.lowerAuthFor};
        steps << steps::GuardUnits{} << scriptGuards(facts, planned.to)
              << (unfinished ? packageRepairSteps(facts, planned.to) : Steps{steps::Install{packageSpecs(planned)}})
              << extraSteps(planned, options);
        if (settings.installsModules)
            steps << steps::InstallExtensions{};
    }
    steps << steps::SettleUnits{};
    if (options.reboot)
        steps << steps::RebootIfNeeded{};
    return steps << hookSteps("after", options.hooks.afterHost, options);
}

bool rollsBackUnfinishedInstall(const PlannedHost &planned)
{
    return does<steps::ConfigurePending, steps::DropDuplicates>(planned);
}

bool isWorthSimulating(const PlannedHost &planned)
{
    return does<steps::Install, steps::Download, steps::Unpack, steps::InstallExtras>(planned);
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
