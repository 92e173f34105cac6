#include "models/job/step.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/job/move_source.h"
#include "models/options/package_source.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

QStringList fileNames(const LocalFiles &files)
{
    QStringList names;
    for (const LocalFile &file : files)
        names << file.name;
    return names;
}

} // namespace

QString describe(const Step &step, PackageManager manager)
{
    const QString tool = manager == PackageManager::Apt ? QStringLiteral("apt-get") : idOf(manager);
    return step.visit(
        [](const steps::Hook &it) { return Tr::tr("Run, for at most %1 s: %2").arg(it.limit.count()).arg(it.command); },
        [](const steps::AwaitSaltJobs &it) {
            return Tr::tr("Wait up to %1 s for the host's own Salt jobs").arg(it.limit.count());
        },
        [](const steps::AwaitLock &it) {
            return Tr::tr("Wait up to %1 s for any other package manager").arg(it.limit.count());
        },
        [](const steps::Backup &) { return Tr::tr("Back up Salt's configuration and keys, on the host"); },
        [](const steps::SuspendStates &) { return Tr::tr("Suspend highstate runs until the job ends"); },
        [](const steps::LowerAuthVersion &it) {
            return Tr::tr("Set minimum_auth_version to 0; the master puts it back after %1 s at the latest")
                .arg(it.limit.count());
        },
        [](const steps::EditPin &it) {
            return Tr::tr("In %1, change \"%2\" to \"%3\"").arg(it.edit.path, it.edit.before, it.edit.after);
        },
        [](const steps::TryPin &it) {
            return Tr::tr("Read %1 as if it said \"%2\", without writing it").arg(it.edit.path, it.edit.after);
        },
        [](const steps::LiftHolds &it) {
            return Tr::tr("Lift the hold on %1 until the job ends").arg(it.items.join(' '));
        },
        [](const steps::GuardUnits &) {
            return Tr::tr("Note the state of Salt's units, hold back their restarts, stop salt-api");
        },
        [&](const steps::Install &it) {
            return Tr::tr("%1 install %2, keeping edited configuration").arg(tool, it.items.join(' '));
        },
        [](const steps::Download &it) { return Tr::tr("Download %1, installing nothing").arg(it.items.join(' ')); },
        [&](const steps::InstallExtras &it) -> QString { return tool + " install " + it.items.join(' '); },

        [](const steps::SettleUnits &) {
            return Tr::tr("systemctl daemon-reload, and restart each agent that still runs old code");
        },
        [](const steps::RebootIfNeeded &) { return Tr::tr("Reboot if the host asks for it, and wait for its return"); },
        [](const steps::ReplayJournal &) {
            return Tr::tr("Let dpkg replay its journal (dpkg --set-selections, with no input)");
        },
        [&](const steps::Reinstall &it) {
            return Tr::tr("Reinstall with %1 what is not fully installed of %2, keeping edited configuration")
                .arg(tool, it.items.join(' '));
        },
        [](const steps::ConfigurePending &) { return Tr::tr("dpkg --configure -a, if anything is left to configure"); },
        [](const steps::DropDuplicates &it) {
            return Tr::tr("Drop the superseded duplicates from rpm's database, keeping %1").arg(it.items.join(' '));
        },
        [](const steps::ReloadUnits &) { return QStringLiteral("systemctl daemon-reload"); },
        [](const steps::Restart &it) -> QString { return "systemctl restart " + it.name; },
        [](const steps::EnsureRunning &it) {
            return Tr::tr("systemctl restart %1, unless it is up on the installed code").arg(it.name);
        },
        [](const steps::EndStrays &it) {
            return Tr::tr("End the agent processes that do not belong to %1, and nothing else").arg(it.name);
        },
        [](const steps::Unmask &it) -> QString { return "systemctl unmask " + it.name; },
        [](const steps::Enable &it) -> QString { return "systemctl enable " + it.name; },
        [](const steps::Unhold &it) { return Tr::tr("Lift the hold on %1 permanently").arg(it.items.join(' ')); },
        [](const steps::AddKillMode &it) { return Tr::tr("Add a drop-in with KillMode=process to %1").arg(it.name); },
        [](const steps::RemoveKillMode &it) {
            return Tr::tr("Remove Saltlift's KillMode drop-in from %1").arg(it.name);
        },
        [](const steps::RestoreOwner &it) {
            return !it.trees.isEmpty()
                       ? Tr::tr("Give all of %1 back").arg(it.trees.join(", "))
                       : Tr::tr("Give the unreadable files, and all of the daemon's keys, cache and logs, back to %1")
                             .arg(it.user);
        },
        [](const steps::StopDaemonsOf &it) {
            return Tr::tr("Stop the daemons of the user %1 until the install is over").arg(it.name);
        },
        [](const steps::GuardOwners &) {
            return Tr::tr("Note who owns Salt's folders, and take back any that the install gives away");
        },
        [](const steps::KeepModes &) {
            return Tr::tr("Note the owners, groups and modes of Salt's files, and put them back after the install");
        },
        [](const steps::CarryMine &) {
            return Tr::tr("Copy the mine and the cached grains to where the other release looks for them");
        },
        [](const steps::AcceptBreaks &it) {
            return Tr::tr("Accept the %n cause(s) that the rehearsal has shown, and no other", nullptr,
                          static_cast<int>(it.items.size()));
        },
        [](const steps::HoldRestarts &) { return Tr::tr("Hold back the packages' own restarts"); },
        [](const steps::RefreshGrains &) { return QStringLiteral("salt-call --local --refresh-grains-cache"); },
        [](const steps::RecordStates &) {
            return Tr::tr("Compile the highstate in a sandbox, to compare it after the install");
        },
        [](const steps::Unpack &it) {
            return Tr::tr("Download %1, and unpack it beside the installed Salt").arg(it.items.join(' '));
        },
        [](const steps::TakeWheels &it) {
            return Tr::tr("Take these wheels from this machine: %1").arg(fileNames(it.files).join(' '));
        },
        [](const steps::TakeFix &it) {
            return Tr::tr("Rehearse as if the file server had: %1").arg(someOf(fileNames(it.files)));
        },
        [](const steps::FetchModules &it) {
            return (it.fromIndex ? Tr::tr("Fetch %1 with pip, for the target's Python")
                                 : Tr::tr("Find %1 among those wheels, for the target's Python"))
                .arg(it.requirements.join(' '));
        },
        [](const steps::Rehearse &it) -> QString {
            return (it.deep ? Tr::tr("Compile and test-run with both versions in a sandbox, and compare")
                            : Tr::tr("Compile with both versions in a sandbox, and compare")) +
                   (it.stopsJob ? Tr::tr("; stop here if anything would break") : QString());
        },
        [](const steps::InstallExtensions &) { return Tr::tr("salt-pip install the modules that were fetched"); },
        [](const steps::KeepTarget &it) {
            return Tr::tr("Download %1, unless it is on the host, and check it").arg(it.items.join(' '));
        },
        [](const steps::KeepOldPackages &it) {
            return Tr::tr("Keep the installed packages as the way back: %1").arg(it.items.join(' '));
        },
        [](const steps::ArmGuard &it) {
            return it.mayRollBack ? Tr::tr("Arm the guard, which finishes an interrupted install, and goes back to %1 "
                                           "if that fails, or "
                                           "the agent dies twice or does not work after %2 s")
                                        .arg(it.from.text(), QString::number(it.timeToSignIn.count()))
                                  : Tr::tr("Arm the guard, which finishes an interrupted install and never goes back");
        },
        [](const steps::TakePackages &it) {
            return Tr::tr("Take these files from Saltlift, checked by their SHA-256: %1")
                .arg(fileNames(it.files).join(' '));
        },
        [](const steps::TryInstall &) {
            return Tr::tr("Simulate the install, and stop here if it would fail or remove a package");
        },
        [](const steps::MoveSource &) {
            return Tr::tr("Change the source of Salt's packages and refresh the lists, or else undo it");
        },
        [](const steps::RestoreSettings &it) {
            return Tr::tr("Put back the temporary setting %1").arg(it.items.join(' '));
        });
}

QStringList describe(const Steps &steps, PackageManager manager)
{
    QStringList lines;
    for (const Step &step : steps) {
        lines << describe(step, manager);
        if (const auto *move = step.as<steps::MoveSource>())
            lines.last() += '\n' + sourceDiff(*move, manager);
    }
    return lines;
}

} // namespace saltlift
