#include "models/job/step.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/job/move_source.h"
#include "models/options/package_source.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

QStringList fileNames(const QStringList &entries)
{
    QStringList names;
    for (const QString &entry : entries)
        names << entry.section(':', 1);
    return names;
}

} // namespace

QString describe(const Step &step, PackageManager manager)
{
    const QString all = step.arguments.join(' ');
    const QString first = step.arguments.value(0);
    const QString tool = manager == PackageManager::Apt ? QStringLiteral("apt-get") : idOf(manager);
    switch (step.verb) {
    case Verb::Hook: return Tr::tr("Run, for at most %1 s: %2").arg(step.arguments.value(1), step.arguments.value(2));
    case Verb::AwaitSaltJobs: return Tr::tr("Wait up to %1 s for the host's own Salt jobs").arg(first);
    case Verb::AwaitLock: return Tr::tr("Wait up to %1 s for any other package manager").arg(first);
    case Verb::Backup: return Tr::tr("Back up Salt's configuration and keys, on the host");
    case Verb::SuspendStates: return Tr::tr("Suspend highstate runs until the job ends");
    case Verb::LowerAuthVersion:
        return Tr::tr("Set minimum_auth_version to 0; the master puts it back after %1 s at the latest").arg(first);
    case Verb::EditPin:
        return Tr::tr("In %1, change \"%2\" to \"%3\"").arg(first, step.arguments.value(2), step.arguments.value(3));
    case Verb::TryPin:
        return Tr::tr("Read %1 as if it said \"%2\", without writing it").arg(first, step.arguments.value(3));
    case Verb::LiftHolds: return Tr::tr("Lift the hold on %1 until the job ends").arg(all);
    case Verb::GuardUnits: return Tr::tr("Note the state of Salt's units, hold back their restarts, stop salt-api");
    case Verb::Install: return Tr::tr("%1 install %2, keeping edited configuration").arg(tool, all);
    case Verb::Download: return Tr::tr("Download %1, installing nothing").arg(all);
    case Verb::InstallExtras: return tool + " install " + all;
    case Verb::InstallPipModules: return "salt-pip install " + all;
    case Verb::SettleUnits: return Tr::tr("systemctl daemon-reload, and restart each agent that still runs old code");
    case Verb::RebootIfNeeded: return Tr::tr("Reboot if the host asks for it, and wait for its return");
    case Verb::ReplayJournal: return Tr::tr("Let dpkg replay its journal (dpkg --set-selections, with no input)");
    case Verb::Reinstall:
        return Tr::tr("Reinstall with %1 what is not fully installed of %2, keeping edited configuration")
            .arg(tool, all);
    case Verb::ConfigurePending: return Tr::tr("dpkg --configure -a, if anything is left to configure");
    case Verb::DropDuplicates: return Tr::tr("Drop the superseded duplicates from rpm's database, keeping %1").arg(all);
    case Verb::ReloadUnits: return QStringLiteral("systemctl daemon-reload");
    case Verb::Restart: return "systemctl restart " + first;
    case Verb::EnsureRunning: return Tr::tr("systemctl restart %1, unless it is up on the installed code").arg(first);
    case Verb::EndStrays:
        return Tr::tr("End the agent processes that do not belong to %1, and nothing else").arg(first);
    case Verb::Unmask: return "systemctl unmask " + first;
    case Verb::Enable: return "systemctl enable " + first;
    case Verb::Unhold: return Tr::tr("Lift the hold on %1 permanently").arg(all);
    case Verb::AddKillMode: return Tr::tr("Add a drop-in with KillMode=process to %1").arg(first);
    case Verb::RemoveKillMode: return Tr::tr("Remove Saltlift's KillMode drop-in from %1").arg(first);
    case Verb::RestoreOwner:
        return step.arguments.size() > 2
                   ? Tr::tr("Give all of %1 back").arg(step.arguments.mid(2).join(", "))
                   : Tr::tr("Give the unreadable files, and all of the daemon's keys, cache and logs, back to %1")
                         .arg(first);
    case Verb::StopDaemonsOf: return Tr::tr("Stop the daemons of the user %1 until the install is over").arg(first);
    case Verb::GuardOwners:
        return Tr::tr("Note who owns Salt's folders, and take back any that the install gives away");
    case Verb::KeepModes:
        return Tr::tr("Note the owners, groups and modes of Salt's files, and put them back after the install");
    case Verb::CarryMine:
        return Tr::tr("Copy the mine and the cached grains to where the other release looks for them");
    case Verb::AcceptBreaks:
        return Tr::tr("Accept the %n cause(s) that the rehearsal has shown, and no other", nullptr,
                      static_cast<int>(step.arguments.size()));
    case Verb::HoldRestarts: return Tr::tr("Hold back the packages' own restarts");
    case Verb::RefreshGrains: return QStringLiteral("salt-call --local --refresh-grains-cache");
    case Verb::RecordStates: return Tr::tr("Compile the highstate in a sandbox, to compare it after the install");
    case Verb::Unpack: return Tr::tr("Download %1, and unpack it beside the installed Salt").arg(all);
    case Verb::TakeWheels:
        return Tr::tr("Take these wheels from this machine: %1").arg(fileNames(step.arguments).join(' '));
    case Verb::TakeFix:
        return Tr::tr("Rehearse as if the file server had: %1").arg(someOf(fileNames(step.arguments.mid(1))));
    case Verb::FetchModules:
        return (first == u"index" ? Tr::tr("Fetch %1 with pip, for the target's Python")
                                  : Tr::tr("Find %1 among those wheels, for the target's Python"))
            .arg(step.arguments.mid(1).join(' '));
    case Verb::Rehearse:
        return (first == u"deep" ? Tr::tr("Compile and test-run with both versions in a sandbox, and compare")
                                 : Tr::tr("Compile with both versions in a sandbox, and compare")) +
               (step.arguments.value(1) == u"stop" ? Tr::tr("; stop here if anything would break") : QString());
    case Verb::InstallExtensions: return Tr::tr("salt-pip install the modules that were fetched");
    case Verb::KeepTarget: return Tr::tr("Download %1, unless it is on the host, and check it").arg(all);
    case Verb::KeepOldPackages: return Tr::tr("Keep the installed packages as the way back: %1").arg(all);
    case Verb::ArmGuard:
        return step.arguments.value(2) == u"back"
                   ? Tr::tr(
                         "Arm the guard, which finishes an interrupted install, and goes back to %1 if that fails, or "
                         "the agent dies twice or does not work after %2 s")
                         .arg(first, step.arguments.value(4))
                   : Tr::tr("Arm the guard, which finishes an interrupted install and never goes back");
    case Verb::TakePackages:
        return Tr::tr("Take these files from Saltlift, checked by their SHA-256: %1")
            .arg(step.arguments.mid(2).replaceInStrings(QRegularExpression("^[^:]*:"), {}).join(' '));
    case Verb::TryInstall: return Tr::tr("Simulate the install, and stop here if it would fail or remove a package");
    case Verb::MoveSource: return Tr::tr("Change the source of Salt's packages and refresh the lists, or else undo it");
    case Verb::RestoreSettings: return Tr::tr("Put back the temporary setting %1").arg(all);
    }
    return {};
}

QStringList describe(const Steps &steps, PackageManager manager)
{
    QStringList lines;
    for (const Step &step : steps) {
        lines << describe(step, manager);
        if (step.verb == Verb::MoveSource)
            lines.last() += '\n' + sourceDiff(step, manager);
    }
    return lines;
}

} // namespace saltlift
