#include "models/repair/repair_rules.h"

#include "models/base/tr.h"
#include "models/findings/diagnose.h"
#include "models/findings/repair_version.h"
#include "models/findings/restart.h"
#include "models/findings/silence.h"
#include "models/host/facts/disk_space.h"
#include "models/host/salt/package_scripts.h"
#include "models/job/move_source.h"
#include "models/job/script_guards.h"

#include <algorithm>

namespace saltlift {

namespace {

Steps packageSteps(const Facts &facts, const Version &version, bool saltTouched)
{
    const Steps steps = (saltTouched ? scriptGuards(facts, version) : Steps()) + packageRepairSteps(facts, version);
    // A maintainer script fails on a masked unit, and would start one that was stopped on purpose.
    if (std::ranges::any_of(facts.units, isSwitchedOff))
        return Steps{steps::GuardUnits{}} + steps + Steps{steps::SettleUnits{}};
    // A maintainer script also fails if its restart fails, which would leave the packages unfinished again.
    return saltTouched && facts.manager == PackageManager::Apt ? Steps{steps::HoldRestarts{}} + steps : steps;
}

Step ownerStep(const Unit &unit, const Facts &facts)
{
    const QStringList trees = unit.unreadable.isEmpty() ? unexpectedOwners(unit, facts).keys() : QStringList();
    return steps::RestoreOwner{unit.account(), unit.role, trees};
}

bool restartCannotHelp(const Unit &unit, const Facts &facts)
{
    return whyUnitCannotStart(unit, facts) || foreignProgram(unit, facts) || !diskFullForSalt(facts).isEmpty();
}

// The version that was removed ran here before, so it is no newer than the masters.
Steps reinstallSteps(const Facts &facts)
{
    QStringList specs;
    Steps restarts{steps::ReloadUnits{}};
    for (const Package &package : facts.removed) {
        if (!package.offered.contains(package.version) || package.version != facts.removed.first().version)
            return {};
        specs << package.name + '=' + package.version.text();
        if (package.name.endsWith(u"-minion") || package.name.endsWith(u"-master"))
            restarts << steps::Enable{package.name} << steps::EnsureRunning{package.name};
    }
    return specs.isEmpty() ? Steps() : Steps{steps::Reinstall{specs}} + restarts;
}

// Silence and crashes have many causes. A repair that fails for one cause may still work for another.
QString causeOfRepair(const HostRecord &record, const Fleet &fleet)
{
    const Finding worst = record.findings.value(0);
    if (worst.id == findingIds::agentCrashLoop)
        return {};
    const auto silence = worst.id == findingIds::agentSilent ? silenceOf(record, fleet) : std::nullopt;
    if (silence)
        return silence->known ? idOf(worst.id) + ' ' + silence->cause.text() : QString();
    return record.findings.isEmpty() ? QStringLiteral("choice") : idOf(worst.id);
}

Steps choiceSteps(const Facts &facts, Choice choice)
{
    if (choice == Choice::Unhold && !facts.heldPackages().isEmpty())
        return {steps::Unhold{facts.heldPackages()}};
    if (choice == Choice::RestoreSetting && !facts.changedSettings.isEmpty() && !facts.leased)
        return {steps::RestoreSettings{facts.changedSettings}};
    if (choice == Choice::MoveSource)
        return moveSourceSteps(facts);
    if (choice == Choice::Reinstall)
        return reinstallSteps(facts);
    Steps steps;
    for (const Unit &unit : facts.units) {
        const bool agent = unit.isAgent();
        const bool minion = unit.role == Role::Minion && unit.enablement != Enablement::Masked;
        if (choice == Choice::Unmask && agent && unit.enablement == Enablement::Masked)
            steps << steps::Unmask{unit.name};
        else if (choice == Choice::Enable && agent && unit.enablement == Enablement::Disabled)
            steps << steps::Enable{unit.name};
        else if (choice == Choice::AddKillMode && minion &&
                 (unit.killMode == "control-group" || unit.killMode == "mixed") && !unit.hasKillModeDropIn)
            steps << steps::AddKillMode{unit.name};
        else if (choice == Choice::RemoveKillMode && unit.hasKillModeDropIn)
            steps << steps::RemoveKillMode{unit.name};
        else if (choice == Choice::RestoreOwner &&
                 (!unit.unreadable.isEmpty() || !unexpectedOwners(unit, facts).isEmpty()))
            steps << ownerStep(unit, facts);
    }
    return steps;
}

Steps unitSteps(const HostRecord &record, const Fleet &fleet, const Steps &before, bool packagesChange)
{
    const Facts &facts = *record.facts();
    const auto silence = silenceOf(record, fleet);
    Steps steps;
    for (const Unit &unit : facts.units) {
        // A defect that came with the installed release may disappear when the packages change.
        if (riskOfRestart(unit, record, fleet) || (restartCannotHelp(unit, facts) && !packagesChange))
            continue;
        if (!unit.strays.isEmpty())
            steps << steps::EndStrays{unit.name};
        const bool switchedOn = before.contains(steps::Unmask{unit.name}) || before.contains(steps::Enable{unit.name});
        const bool ownerRestored = before.contains(ownerStep(unit, facts));
        // Restarting a daemon that cannot read its files would only stop it.
        if ((isSwitchedOff(unit) && !switchedOn) || facts.isUnusedDaemon(unit) ||
            (!unit.unreadable.isEmpty() && !ownerRestored))
            continue;
        if (unit.role == Role::Minion && record.seen.lacksGrains)
            steps << steps::RefreshGrains{};
        const bool minionNeedsRestart = (silence && silence->restartHelps) || record.seen.lacksGrains ||
                                        (answersWithOtherRelease(record) && !packagesChange);
        const bool needsRestartToAnswer = unit.role == Role::Minion
                                              ? minionNeedsRestart
                                              : unit.role == Role::Master && !record.seen.busError.isEmpty();
        const bool looping = record.has(findingIds::agentCrashLoop) && unit.restarts > 0;
        // A second minion takes over the first one's event sockets, so the first one gets no events until it restarts.
        if (unit.changedOnDisk || needsRestartToAnswer || ownerRestored || looping || !unit.strays.isEmpty())
            steps << steps::Restart{unit.name};
        else if (packagesChange || unit.activity != Activity::Active || facts.runsOldCode(unit))
            steps << steps::EnsureRunning{unit.name};
    }
    const bool reload = packagesChange || std::ranges::any_of(facts.units, [&](const Unit &unit) {
                            return unit.changedOnDisk || facts.runsOldCode(unit);
                        });
    // The reload step also restores the owners of files that an install has changed.
    if (reload && (packagesChange || !steps.isEmpty()))
        steps.prepend(steps::ReloadUnits{});
    return steps;
}

// A master with an unfinished install goes back only by a rollback, which checks its minions first.
Version goBackVersion(const HostRecord &record, const Fleet &fleet)
{
    if (record.has(findingIds::newerThanMaster))
        return versionToGoBackTo(record, fleet);
    const Facts &facts = *record.facts();
    if (facts.databaseClean() || facts.has(Role::Master) || facts.history.isEmpty())
        return {};
    const Version &last = facts.history.last();
    return last != versionToRepairTo(record, fleet) && isAvailable(facts, last) ? last : Version();
}

Offer describeChoice(Choice choice, const Repair &repair)
{
    const auto offer = [&](const QString &title, const QString &price) { return Offer{choice, title, price, repair}; };
    switch (choice) {
    case Choice::Unmask:
        return offer(Tr::tr("Unmask and start"), Tr::tr("Whoever masked the agent meant it not to run."));
    case Choice::Enable:
        return offer(Tr::tr("Enable and start"), Tr::tr("The agent runs from now on, and starts at boot."));
    case Choice::Unhold:
        return offer(Tr::tr("Lift the hold"), Tr::tr("Any routine upgrade can then move Salt, even past its master."));
    case Choice::AddKillMode:
        return offer(Tr::tr("Add KillMode=process"), Tr::tr("The minion's children then outlive a restart, which can "
                                                            "leave stray processes. You can take it out here."));
    case Choice::RemoveKillMode:
        return offer(Tr::tr("Remove the KillMode drop-in"),
                     Tr::tr("An upgrade that Salt itself starts may be killed again."));
    case Choice::GoBack:
        return offer(Tr::tr("Go back to %1").arg(repair.version.text()),
                     Tr::tr("This downgrades Salt and restarts the agent."));
    case Choice::RestoreOwner:
        return offer(Tr::tr("Restore the owner"), Tr::tr("The files listed change owner, and the daemon restarts."));
    case Choice::MoveSource:
        return offer(
            Tr::tr("Replace the retired source"),
            Tr::tr("The host then trusts that key, and a routine upgrade can move Salt within its major version."));
    case Choice::Reinstall:
        return offer(
            Tr::tr("Install %1 again").arg(repair.version.text()),
            Tr::tr("The agent starts with the keys and settings that were left. Somebody may have meant it to go."));
    case Choice::RestoreSetting: break;
    }
    return offer(Tr::tr("Put the setting back"),
                 Tr::tr("For minimum_auth_version the master restarts, and old minions are shut out."));
}

} // namespace

Steps packageRepairSteps(const Facts &facts, const Version &version)
{
    QStringList reinstall;
    if (std::ranges::any_of(facts.packages, [&](const Package &package) { return needsArchive(package, version); })) {
        for (const Package &package : facts.packages)
            reinstall << package.name + '=' + version.text();
    }
    for (const Package &package : facts.otherBroken) {
        if (needsArchive(package, package.version))
            reinstall << package.name + '=' + package.version.text();
    }

    Steps steps;
    const bool apt = facts.manager == PackageManager::Apt;
    // "dpkg --configure -a" would clear the journal too, but could finish an upgrade past the master on the way.
    if (facts.journalLeft && !reinstall.isEmpty())
        steps << steps::ReplayJournal{};
    if (!apt && !facts.databaseClean())
        steps << steps::DropDuplicates{reinstall};
    if (!reinstall.isEmpty())
        steps << steps::Reinstall{reinstall};
    if (apt && !facts.databaseClean())
        steps << steps::ConfigurePending{};
    return steps;
}

std::optional<Repair> chooseRepair(const HostRecord &record, const Fleet &fleet, const QList<Choice> &choices)
{
    const Facts *facts = record.facts();
    if (!facts || facts->foreign || !facts->lockHolder.isEmpty())
        return std::nullopt;

    const bool mayReinstall = choices.contains(Choice::Reinstall) && facts->databaseClean();
    if (const Steps steps = mayReinstall ? reinstallSteps(*facts) : Steps(); !steps.isEmpty())
        return Repair{steps, facts->removed.first().version, {}, idOf(findingIds::saltRemoved)};

    Repair repair{.version = versionToRepairTo(record, fleet)};
    if (const Version back = choices.contains(Choice::GoBack) ? goBackVersion(record, fleet) : Version();
        !back.isEmpty())
        repair.version = back;
    const bool packagesChange = !facts->databaseClean() || repair.version != facts->installed();
    if (packagesChange && facts->core() && repair.version.isEmpty())
        return std::nullopt;

    Steps chosen;
    for (size_t i = 0; i < enumIds<Choice>.size(); ++i) {
        if (choices.contains(static_cast<Choice>(i)))
            chosen << choiceSteps(*facts, static_cast<Choice>(i));
    }
    repair.steps = chosen;
    const bool saltTouched = std::ranges::any_of(facts->packages, [&](const Package &package) {
        return package.version != repair.version || package.state != PackageState::Installed;
    });
    // Only apt can be kept from restarting the daemons.
    if (saltTouched && record.has(findingIds::restartUnsafe) &&
        (facts->manager != PackageManager::Apt || std::ranges::any_of(facts->units, isSwitchedOff)))
        return std::nullopt;
    if (packagesChange)
        repair.steps << packageSteps(*facts, repair.version, saltTouched);
    repair.steps << unitSteps(record, fleet, chosen, saltTouched);
    if (repair.steps.isEmpty())
        return std::nullopt;

    for (const Package &package : facts->otherBroken)
        repair.otherPackages << package.name;
    repair.cause = causeOfRepair(record, fleet);
    return repair;
}

QList<Offer> offers(const HostRecord &record, const Fleet &fleet)
{
    QList<Offer> result;
    for (size_t i = 0; record.facts() && i < enumIds<Choice>.size(); ++i) {
        const auto choice = static_cast<Choice>(i);
        if (choice == Choice::GoBack ? goBackVersion(record, fleet).isEmpty()
                                     : choiceSteps(*record.facts(), choice).isEmpty())
            continue;
        if (const auto repair = chooseRepair(record, fleet, {choice}); repair && repair != record.repair) {
            result << describeChoice(choice, *repair);
            result.last().advised = choice != Choice::AddKillMode || record.has(findingIds::unsafeKillMode);
        }
    }
    // Nearly every minion is offered AddKillMode, so it goes after the offers that the host needs.
    std::ranges::stable_partition(result, [](const Offer &offer) { return offer.choice != Choice::AddKillMode; });
    return result;
}

} // namespace saltlift
