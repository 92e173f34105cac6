#include "models/plan/checks/preflight.h"

#include "models/findings/diagnose.h"
#include "models/findings/repair_version.h"
#include "models/host/facts/disk_space.h"
#include "models/plan/steps/install_steps.h"
#include "models/repair/pins.h"

#include <algorithm>

namespace saltlift {

namespace {

// This much space is kept for logs, the backup and the package database.
constexpr qint64 spareKiB = qint64{50} * 1024;

Checks readOnlyChecks(const Facts &facts)
{
    const auto readOnly =
        std::ranges::find_if(facts.disks, [](const Disk &disk) { return !disk.ofSalt && disk.readOnly; });
    if (readOnly == facts.disks.end())
        return {};
    // apt only gets a warning, because it can be configured to remount the disk for each install.
    return {
        {"disk", facts.manager == PackageManager::Apt ? Verdict::Warn : Verdict::Block,
         MESSAGE("system-read-only", "%1 is read-only, as on a transactional system, so an install cannot write there.")
             .arg(readOnly->path),
         MESSAGE("use-system-tools", "Upgrade Salt there with the system's own tools.")}};
}

Check lockCheck(const Facts &facts, const PlanOptions &options)
{
    if (facts.lockHolder.isEmpty())
        return {"lock", Verdict::Pass, MESSAGE("no-package-manager-running", "No package manager is running.")};
    return {"lock", Verdict::Warn, MESSAGE("packages-busy", "A package manager is running: %1.").arg(facts.lockHolder),
            MESSAGE("job-waits-for-lock", "The job waits up to %1 s for that package manager.")
                .arg(options.timeouts.lock.count())};
}

Check availabilityCheck(const Facts &facts, const PlannedHost &planned)
{
    if (isAvailable(facts, planned.to) || does<steps::TakePackages>(planned))
        return {"target", Verdict::Pass, MESSAGE("version-available", "%1 is available.").arg(planned.to.text())};
    const Message remedy =
        facts.refreshErrors.isEmpty()
            ? MESSAGE("refresh-or-add-repository", "Refresh the package lists, or add a repository that has it.")
            : MESSAGE("refresh-failed", "The last refresh of the package lists failed: %1")
                  .arg(facts.refreshErrors.first());
    return {"target", Verdict::Block,
            MESSAGE("old-version-unavailable", "No repository and no cache on the host has %1.").arg(planned.to.text()),
            remedy};
}

Check simulationCheck(const Simulation &simulation, const Facts &facts)
{
    // A simulation is not reliable while another package manager is changing the database.
    if (!simulation.error.isEmpty()) {
        return {"simulation", facts.lockHolder.isEmpty() ? Verdict::Block : Verdict::Warn,
                MESSAGE("simulation-fails", "A simulated install fails: %1").arg(simulation.error),
                MESSAGE("resolve-on-host", "Resolve that on the host.")};
    }
    if (!simulation.removes.isEmpty()) {
        return {"simulation", Verdict::Block,
                MESSAGE("install-would-remove", "The install would remove %1.").arg(listOf(simulation.removes)),
                MESSAGE("resolve-conflict", "Saltlift removes nothing. Resolve the conflict on the host.")};
    }
    return {"simulation", Verdict::Pass, MESSAGE("simulation-works", "A simulated install works and removes nothing.")};
}

// The old files stay until the new ones are all unpacked, and the folders may share a disk, so each needs room for all.
Check diskCheck(const Simulation &simulation, const Facts &facts, bool keepsOldPackages)
{
    const qint64 needed = (keepsOldPackages ? 2 : 1) * simulation.downloadKiB + simulation.installKiB + spareKiB;
    // Salt's packages have a file for about every 16 KiB.
    const qint64 files = simulation.installKiB / 16;
    const auto block = [](const Message &text) {
        return Check{"disk", Verdict::Block, text, MESSAGE("free-some-space", "Free some space.")};
    };
    if (const Message shortage = diskShortageForSalt(facts); !shortage.isEmpty())
        return block(shortage);
    for (const Disk &disk : facts.disks) {
        if (!disk.ofSalt && disk.freeInodes.value_or(files) < files)
            return block(diskShortage(facts));
        if (!disk.ofSalt && disk.freeKiB < needed)
            return block(MESSAGE("space-too-small", "%1 has %2 MiB free, and the install needs %3 MiB.")
                             .arg(disk.path, disk.freeKiB / 1024, needed / 1024));
    }
    return {"disk", Verdict::Pass,
            MESSAGE("space-enough", "There is enough free space for %1 MiB.").arg(needed / 1024)};
}

} // namespace

Check checkIsClean(const PreflightInput &input)
{
    const Facts &facts = input.facts();
    if (facts.databaseClean() || !facts.lockHolder.isEmpty())
        return {"database", Verdict::Pass, MESSAGE("database-clean", "No install was left unfinished.")};
    return {"database", Verdict::Block, packageFindings(facts).value(0).summary,
            MESSAGE("repair-or-roll-back", "Repair the host first, or roll it back.")};
}

Check passedPinCheck()
{
    return {"pins", Verdict::Pass, MESSAGE("no-pin-in-the-way", "No hold or pin is in the way.")};
}

Check pinCheck(const PreflightInput &input)
{
    const Facts &facts = input.facts();
    const PlannedHost &planned = input.planned;
    const Message remedy = MESSAGE("allow-pin-changes", "Let the plan change pins and lift holds (--change-pins).");
    if (pinsBlockVersion(withEdits(facts, planned.pins), planned.to) && planned.from != planned.to) {
        const PinEdit pin = pinEditsFor(facts, planned.to).value(0);
        return {"pins", Verdict::Block,
                MESSAGE("pin-in-the-way", "%1 (\"%2\") would hide %3 or undo the install.")
                    .arg(pin.path, pin.before, planned.to.text()),
                remedy};
    }
    const QStringList held =
        planned.from == planned.to && !rollsBackUnfinishedInstall(planned) ? QStringList() : facts.heldPackages();
    if (!held.isEmpty() && !input.options.changePins)
        return {"pins", Verdict::Block, MESSAGE("on-hold", "On hold: %1.").arg(held.join(", ")), remedy};
    if (!held.isEmpty() || !planned.pins.isEmpty())
        return {"pins", Verdict::Warn, MESSAGE("plan-changes-pin", "The plan changes a pin or lifts a hold."),
                MESSAGE("read-pin-change", "Read the change before you approve it.")};
    return passedPinCheck();
}

Checks installChecks(const PreflightInput &input, const Check &database, const Check &pins)
{
    const Facts &facts = input.facts();
    Checks checks{{"access", Verdict::Pass, MESSAGE("has-root", "Saltlift has root access.")}};
    checks << readOnlyChecks(facts) << database << lockCheck(facts, input.options)
           << availabilityCheck(facts, input.planned) << pins;
    const auto &simulations = input.preflightResults.simulations;
    const bool keepsOldPackages = does<steps::KeepOldPackages>(input.planned);
    if (const auto *take = findStep<steps::TakePackages>(input.planned.steps)) {
        const Simulation sizes{.downloadKiB = take->fileKiB, .installKiB = take->installedKiB};
        checks << diskCheck(sizes, facts, keepsOldPackages);
        if (const Simulation extras = simulations.value(input.planned.host.name); !extras.error.isEmpty())
            checks << simulationCheck(extras, facts);
    } else if (const auto found = simulations.constFind(input.planned.host.name); found != simulations.cend()) {
        checks << simulationCheck(*found, facts) << diskCheck(*found, facts, keepsOldPackages);
    }
    if (does<steps::FetchModules>(input.planned) && !facts.hasSaltsOwnPackages(input.planned.to)) {
        checks << Check{
            "extensions", Verdict::Block,
            MESSAGE("no-salt-pip", "These packages of Salt have no salt-pip, so no extension can be installed."),
            MESSAGE("plan-host-apart", "Plan the host apart, with the distribution's package of the extension "
                                       "(--also-install).")};
    }
    return checks;
}

Message blockReason(const Checks &checks)
{
    const auto block = std::ranges::find(checks, Verdict::Block, &Check::verdict);
    return block == checks.end() ? QString() : join({block->text, block->remedy});
}

} // namespace saltlift
