#include "models/job/step.h"

#include "models/job/move_source.h"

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

Message describe(const Step &step, PackageManager manager)
{
    const QString tool = manager == PackageManager::Apt ? QStringLiteral("apt-get") : idOf(manager);
    return step.visit(
        [](const steps::Hook &it) {
            return MESSAGE("step-hook", "Run, for at most %1 s: %2").arg(it.limit.count()).arg(it.command);
        },
        [](const steps::AwaitSaltJobs &it) {
            return MESSAGE("step-await-salt-jobs", "Wait up to %1 s for the host's own Salt jobs")
                .arg(it.limit.count());
        },
        [](const steps::AwaitLock &it) {
            return MESSAGE("step-await-lock", "Wait up to %1 s for any other package manager").arg(it.limit.count());
        },
        [](const steps::Backup &) {
            return MESSAGE("step-backup", "Back up Salt's configuration and keys, on the host");
        },
        [](const steps::SuspendStates &) {
            return MESSAGE("step-suspend-states", "Suspend highstate runs until the job ends");
        },
        [](const steps::LowerAuthVersion &it) {
            return MESSAGE("step-lower-auth-version",
                           "Set minimum_auth_version to 0; the master puts it back after %1 s at the latest")
                .arg(it.limit.count());
        },
        [](const steps::EditPin &it) {
            return MESSAGE("step-edit-pin", "In %1, change \"%2\" to \"%3\"")
                .arg(it.edit.path, it.edit.before, it.edit.after);
        },
        [](const steps::TryPin &it) {
            return MESSAGE("step-try-pin", "Read %1 as if it said \"%2\", without writing it")
                .arg(it.edit.path, it.edit.after);
        },
        [](const steps::LiftHolds &it) {
            return MESSAGE("step-lift-holds", "Lift the hold on %1 until the job ends").arg(it.items.join(' '));
        },
        [](const steps::GuardUnits &) {
            return MESSAGE("step-guard-units",
                           "Note the state of Salt's units, hold back their restarts, stop salt-api");
        },
        [&](const steps::Install &it) {
            return MESSAGE("step-install", "%1 install %2, keeping edited configuration").arg(tool, it.items.join(' '));
        },
        [](const steps::Download &it) {
            return MESSAGE("step-download", "Download %1, installing nothing").arg(it.items.join(' '));
        },
        [&](const steps::InstallExtras &it) -> Message { return tool + " install " + it.items.join(' '); },

        [](const steps::SettleUnits &) {
            return MESSAGE("step-settle-units",
                           "systemctl daemon-reload, and restart each agent that still runs old code");
        },
        [](const steps::RebootIfNeeded &) {
            return MESSAGE("step-reboot-if-needed", "Reboot if the host asks for it, and wait for its return");
        },
        [](const steps::ReplayJournal &) {
            return MESSAGE("step-replay-journal", "Let dpkg replay its journal (dpkg --set-selections, with no input)");
        },
        [&](const steps::Reinstall &it) {
            return MESSAGE("step-reinstall",
                           "Reinstall with %1 what is not fully installed of %2, keeping edited configuration")
                .arg(tool, it.items.join(' '));
        },
        [](const steps::ConfigurePending &) {
            return MESSAGE("step-configure-pending", "dpkg --configure -a, if anything is left to configure");
        },
        [](const steps::DropDuplicates &it) {
            return MESSAGE("step-drop-duplicates", "Drop the superseded duplicates from rpm's database, keeping %1")
                .arg(it.items.join(' '));
        },
        [](const steps::ReloadUnits &) { return Message("systemctl daemon-reload"); },
        [](const steps::Restart &it) -> Message { return "systemctl restart " + it.name; },
        [](const steps::EnsureRunning &it) {
            return MESSAGE("step-ensure-running", "systemctl restart %1, unless it is up on the installed code")
                .arg(it.name);
        },
        [](const steps::EndStrays &it) {
            return MESSAGE("step-end-strays", "End the agent processes that do not belong to %1, and nothing else")
                .arg(it.name);
        },
        [](const steps::Unmask &it) -> Message { return "systemctl unmask " + it.name; },
        [](const steps::Enable &it) -> Message { return "systemctl enable " + it.name; },
        [](const steps::Unhold &it) {
            return MESSAGE("step-unhold", "Lift the hold on %1 permanently").arg(it.items.join(' '));
        },
        [](const steps::AddKillMode &it) {
            return MESSAGE("step-add-kill-mode", "Add a drop-in with KillMode=process to %1").arg(it.name);
        },
        [](const steps::RemoveKillMode &it) {
            return MESSAGE("step-remove-kill-mode", "Remove Saltlift's KillMode drop-in from %1").arg(it.name);
        },
        [](const steps::RestoreOwner &it) {
            return !it.trees.isEmpty()
                       ? MESSAGE("step-restore-trees", "Give all of %1 back").arg(it.trees.join(", "))
                       : MESSAGE("step-restore-owner",
                                 "Give the unreadable files, and all of the daemon's keys, cache and logs, back to %1")
                             .arg(it.user);
        },
        [](const steps::StopDaemonsOf &it) {
            return MESSAGE("step-stop-daemons-of", "Stop the daemons of the user %1 until the install is over")
                .arg(it.name);
        },
        [](const steps::GuardOwners &) {
            return MESSAGE("step-guard-owners",
                           "Note who owns Salt's folders, and take back any that the install gives away");
        },
        [](const steps::KeepModes &) {
            return MESSAGE("step-keep-modes",
                           "Note the owners, groups and modes of Salt's files, and put them back after the install");
        },
        [](const steps::CarryMine &) {
            return MESSAGE("step-carry-mine",
                           "Copy the mine and the cached grains to where the other release looks for them");
        },
        [](const steps::AcceptBreaks &it) {
            return PLURAL_MESSAGE("step-accept-breaks",
                                  "Accept the %n cause(s) that the rehearsal has shown, and no other")
                .count(it.items.size());
        },
        [](const steps::HoldRestarts &) {
            return MESSAGE("step-hold-restarts", "Hold back the packages' own restarts");
        },
        [](const steps::RefreshGrains &) { return Message("salt-call --local --refresh-grains-cache"); },
        [](const steps::RecordStates &) {
            return MESSAGE("step-record-states", "Compile the highstate in a sandbox, to compare it after the install");
        },
        [](const steps::Unpack &it) {
            return MESSAGE("step-unpack", "Download %1, and unpack it beside the installed Salt")
                .arg(it.items.join(' '));
        },
        [](const steps::TakeWheels &it) {
            return MESSAGE("step-take-wheels", "Take these wheels from this machine: %1")
                .arg(fileNames(it.files).join(' '));
        },
        [](const steps::TakeFix &it) {
            return MESSAGE("step-take-fix", "Rehearse as if the file server had: %1").arg(listOf(fileNames(it.files)));
        },
        [](const steps::FetchModules &it) {
            return (it.fromIndex ? MESSAGE("step-fetch-modules", "Fetch %1 with pip, for the target's Python")
                                 : MESSAGE("step-find-modules", "Find %1 among those wheels, for the target's Python"))
                .arg(it.requirements.join(' '));
        },
        [](const steps::Rehearse &it) -> Message {
            return (it.deep ? MESSAGE("step-rehearse-deep",
                                      "Compile and test-run with both versions in a sandbox, and compare")
                            : MESSAGE("step-rehearse", "Compile with both versions in a sandbox, and compare")) +
                   (it.stopsJob ? MESSAGE("step-rehearse-stops", "; stop here if anything would break") : QString());
        },
        [](const steps::InstallExtensions &) {
            return MESSAGE("step-install-extensions", "salt-pip install the modules that were fetched");
        },
        [](const steps::KeepTarget &it) {
            return MESSAGE("step-keep-target", "Download %1, unless it is on the host, and check it")
                .arg(it.items.join(' '));
        },
        [](const steps::KeepOldPackages &it) {
            return MESSAGE("step-keep-old-packages", "Keep the installed packages as the way back: %1")
                .arg(it.items.join(' '));
        },
        [](const steps::ArmGuard &it) {
            return it.mayRollBack ? MESSAGE("step-arm-guard",
                                            "Arm the guard, which finishes an interrupted install, and goes back to %1 "
                                            "if that fails, or "
                                            "the agent dies twice or does not work after %2 s")
                                        .arg(it.from.text(), QString::number(it.timeToSignIn.count()))
                                  : MESSAGE("step-arm-guard-without-rollback",
                                            "Arm the guard, which finishes an interrupted install and never goes back");
        },
        [](const steps::TakePackages &it) {
            return MESSAGE("step-take-packages", "Take these files from Saltlift, checked by their SHA-256: %1")
                .arg(fileNames(it.files).join(' '));
        },
        [](const steps::TryInstall &) {
            return MESSAGE("step-try-install",
                           "Simulate the install, and stop here if it would fail or remove a package");
        },
        [](const steps::MoveSource &) {
            return MESSAGE("step-move-source",
                           "Change the source of Salt's packages and refresh the lists, or else undo it");
        },
        [](const steps::RestoreSettings &it) {
            return MESSAGE("step-restore-settings", "Put back the temporary setting %1").arg(it.items.join(' '));
        });
}

QStringList describe(const Steps &steps, PackageManager manager)
{
    QStringList lines;
    for (const Step &step : steps) {
        lines << describe(step, manager).text();
        if (const auto *move = step.as<steps::MoveSource>())
            lines.last() += '\n' + sourceDiff(*move, manager);
    }
    return lines;
}

} // namespace saltlift
