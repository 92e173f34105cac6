#include "ui/window/actions.h"

#include "models/change/fix.h"

#include <QMenuBar>

namespace saltlift {

Actions::Actions(QMenuBar &menus) : QObject(&menus)
{
    addFleetMenus(menus);
    addRunMenus(menus);

    m_menu = menus.addMenu(tr("&Go"));
    add(Act::Find, "find", tr("&Search"), "Ctrl+F");
    add(Act::GoToOverview, "goToOverview", tr("&Overview"), "Ctrl+0");
    add(Act::GoToCauses, "goToCauses", tr("Needs &attention"), "Ctrl+8");
    add(Act::GoToWaves, "goToWaves", tr("&Waves"), "Ctrl+9");
    add(Act::GoToRehearsal, "goToRehearsal", tr("&Rehearsal"), "Ctrl+Shift+H");
    m_menu->addSeparator();
    add(Act::GoToHosts, "goToHosts", tr("&Hosts"), "Ctrl+1");
    add(Act::GoToFilters, "goToFilters", tr("&Filters"), "Ctrl+2");
    add(Act::GoToRuns, "goToRuns", tr("&Changes"), "Ctrl+3");
    add(Act::GoToDetails, "goToDetails", tr("Host's &details"), "Ctrl+4");
    add(Act::GoToLog, "goToLog", tr("Host's &log"), "Ctrl+5");
    add(Act::GoToHistory, "goToHistory", tr("Host's h&istory"), "Ctrl+6");
    add(Act::GoToChange, "goToChange", tr("The change's s&tory"), "Ctrl+7");
    add(Act::GoToNotices, "goToNotices", tr("&Notices"), "F12");
    m_menu->addSeparator();
    add(Act::ToggleDetails, "toggleDetails", tr("Show or hide the &panel"), "F4");
    add(Act::EnlargeLog, "enlargeLog", tr("&Enlarge the log"), "Ctrl+Shift+L");

    m_menu = menus.addMenu(tr("H&elp"));
    add(Act::About, "about", tr("&About Saltlift"), "F1");
}

void Actions::addFleetMenus(QMenuBar &menus)
{
    m_menu = menus.addMenu(tr("&Fleet"));
    add(Act::AskMaster, "askMaster", tr("Ask a &master…"), "Ctrl+M");
    add(Act::ImportFile, "importFile", tr("&Import a file…"), "Ctrl+I");
    add(Act::PasteList, "pasteList", tr("&Paste a list…"), "Ctrl+Shift+V");
    add(Act::ReadAgain, "readAgain", tr("Read its source &again"), "Ctrl+Shift+M");
    add(Act::ExportRoster, "exportRoster", tr("&Export as a roster…"), "Ctrl+Shift+S");
    m_menu->addSeparator();
    add(Act::SwitchFleet, "switchFleet", tr("S&witch fleet"), "Ctrl+L");
    add(Act::NewFleet, "newFleet", tr("&New fleet"), "Ctrl+Shift+N");
    add(Act::RenameFleet, "renameFleet", tr("&Rename fleet…"), "Shift+F2");
    add(Act::RemoveFleet, "removeFleet", tr("Remove &fleet…"), "Ctrl+Shift+Del");
    add(Act::SetTarget, "setTarget", tr("Set the &target version…"), "Ctrl+Shift+U");
    add(Act::SetRoute, "setRoute", tr("Set the r&oute to the minions…"), "Ctrl+Alt+O");
    m_menu->addSeparator();
    add(Act::Settings, "settings", tr("&Settings…"), "Ctrl+,");
    add(Act::Quit, "quit", tr("&Quit"), "Ctrl+Q");

    m_menu = menus.addMenu(tr("&Hosts"));
    add(Act::Scan, "scan", tr("&Scan"), "F5");
    add(Act::ScanSelected, "scanSelected", tr("Scan se&lected"), "Ctrl+F5");
    add(Act::RefreshLists, "refreshLists", tr("Re&fresh package lists"), "Shift+F5");
    m_menu->addSeparator();
    add(Act::Repair, "repair", tr("&Repair"), "Ctrl+R");
    add(Act::RepairAll, "repairAll", tr("Repair &all flagged…"), "Ctrl+Shift+R");
    add(Act::RepairOneOff, "repairOneOff", tr("Repair a host &by address…"), "Ctrl+Shift+A");
    m_menu->addSeparator();
    add(Act::OpenTerminal, "openTerminal", tr("Open &terminal"), "Ctrl+T");
    add(Act::CopyDiagnosis, "copyDiagnosis", tr("Copy &diagnosis"), "Ctrl+Shift+C");
    add(Act::CopyRows, "copyRows", tr("&Copy rows"), "Ctrl+C");
    m_menu->addSeparator();
    add(Act::AddHost, "addHost", tr("Add &host…"), "Ctrl+N");
    add(Act::EditHost, "editHost", tr("&Edit host…"), "F2");
    add(Act::RemoveHosts, "removeHosts", tr("Re&move from fleet…"), "Del");
    m_menu->addSeparator();
    add(Act::ReviewKeys, "reviewKeys", tr("Review new host &keys…"), "Ctrl+K");
    add(Act::ForgetSecrets, "forgetSecrets", tr("Forget &passwords…"), "Ctrl+Shift+K");
}

void Actions::addRunMenus(QMenuBar &menus)
{
    m_menu = menus.addMenu(tr("&Run"));
    add(Act::PlanUpgrade, "planUpgrade", tr("Plan an &upgrade…"), "Ctrl+U");
    add(Act::Rehearse, "rehearse", tr("R&ehearse an upgrade…"), "Ctrl+H");
    add(Act::WriteFix, "writeFix", tr("&Write the fix…"), "Ctrl+Shift+W");
    add(Act::DownloadAhead, "downloadAhead", tr("&Download ahead…"), "Ctrl+D");
    add(Act::OpenPlan, "openPlan", tr("&Open a plan…"), "Ctrl+O");
    m_menu->addSeparator();
    add(Act::Pause, "pause", tr("&Pause"), "Ctrl+P");
    add(Act::Approve, "approve", tr("Review &and approve…"), "Ctrl+Return");
    add(Act::Stop, "stop", tr("&Stop after the current hosts…"), "Ctrl+.");
    add(Act::ChangeLimits, "changeLimits", tr("Change the l&imits…"), "Ctrl+Shift+E");
    add(Act::Rejoin, "rejoin", tr("Let selected re&join"), "Ctrl+J");
    add(Act::MoveHosts, "moveHosts", tr("&Move selected to a wave…"), "Ctrl+G");
    add(Act::LeaveOut, "leaveOut", tr("&Leave selected out…"), "Ctrl+Shift+G");
    add(Act::RestoreSetting, "restoreSetting", tr("Put minimum_auth_version &back"), "Ctrl+B");
    add(Act::KeepSetting, "keepSetting", tr("&Keep it lowered until its deadline"), "Ctrl+Shift+B");
    m_menu->addSeparator();
    add(Act::Resume, "resume", tr("&Resume…"), "F8");
    add(Act::Retry, "retry", tr("Retry &failed…"), "F9");
    add(Act::RollBackHosts, "rollBackHosts", tr("Roll back selec&ted…"), "F7");
    add(Act::RollBackRun, "rollBackRun", tr("Roll back the cha&nge…"), "Shift+F7");
    add(Act::LatestRun, "latestRun", tr("S&how the latest change"), "F6");
    add(Act::CloseRun, "closeRun", tr("&Close the change's view"), "Ctrl+W");

    m_menu = menus.addMenu(tr("Re&ports"));
    add(Act::ReportRun, "reportRun", tr("Export this &change…"), "Ctrl+E");
    add(Act::ReportFleet, "reportFleet", tr("Export the &fleet as it stands…"), "Ctrl+Shift+F");
    m_menu->addSeparator();
    add(Act::PruneRuns, "pruneRuns", tr("Remove &old runs…"), "Ctrl+Shift+O");
    add(Act::PruneHosts, "pruneHosts", tr("Remove old &jobs from hosts…"), "Ctrl+Shift+J");
}

void Actions::add(Act act, const char *name, const QString &text, const char *keys)
{
    QAction *action = m_menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(QKeySequence(QString::fromLatin1(keys), QKeySequence::PortableText));
    action->setAutoRepeat(false);
    m_actions.insert(act, action);
}

void Actions::enable(std::initializer_list<Act> acts, bool enabled)
{
    for (const Act act : acts)
        (*this)[act]->setEnabled(enabled);
}

void Actions::follow(const ActionConditions &now)
{
    using enum Act;
    const bool idle = now.ready && !now.driving;
    enable({AskMaster, ImportFile, PasteList, SwitchFleet, NewFleet, AddHost, RepairOneOff, OpenPlan, PruneRuns}, idle);
    enable({ForgetSecrets}, now.ready);
    enable({Scan, ExportRoster, ReportFleet, SetTarget}, now.hasHosts);
    enable({RenameFleet, RemoveFleet, SetRoute, RefreshLists, PruneHosts}, idle && now.hasHosts);
    enable({PlanUpgrade, Rehearse, DownloadAhead}, now.onlyRepairs && now.hasHosts);
    enable({ReadAgain}, idle && now.hasSource);
    enable({ScanSelected, OpenTerminal, CopyDiagnosis, CopyRows, EnlargeLog}, now.hostSelected);
    enable({EditHost, RemoveHosts}, idle && now.hostSelected);
    enable({Repair}, now.selectedRepairable);
    enable({Rejoin}, now.selectedMayRejoin);
    enable({RepairAll}, now.hasRepairs);
    enable({ReviewKeys}, now.hasNewKeys);
    enable({LatestRun}, now.hasRuns);
    followRun(now);
}

void Actions::followRun(const ActionConditions &now)
{
    using enum Act;
    const RunState *run = now.runs->mainRun();
    const Driver driver = run ? now.runs->driverOf(*run) : Driver::Nobody;
    const RunStatus status = run ? run->status() : RunStatus::Finished;
    const bool live = driver != Driver::Nobody;
    const bool steerable = live && status != RunStatus::Stopping && status != RunStatus::AwaitingDecision;
    enable({Pause, Stop}, steerable);
    enable({MoveHosts, LeaveOut}, steerable && now.hostSelected);
    enable({Approve}, live && status == RunStatus::AwaitingApproval);
    enable({RestoreSetting, KeepSetting}, live && status == RunStatus::AwaitingDecision);
    (*this)[Pause]->setText(run && run->isPaused() ? tr("Go o&n") : tr("&Pause"));

    const bool over = run && now.ready && !now.driving && !live;
    const bool undoable =
        over && std::ranges::any_of(now.runs->runs, [](const auto &each) {
            return each->plan().kind == RunKind::Upgrade && each->failures() + each->count(Outcome::Upgraded) > 0;
        });
    const bool resumable = over && run->canResume();
    enable({Resume}, resumable);
    enable({ChangeLimits}, steerable || resumable);
    enable({Retry}, over && run->isFinished() && run->plan().kind != RunKind::Rehearsal &&
                        run->count(Outcome::Failed) + run->count(Outcome::Skipped) > 0);
    enable({WriteFix}, over && offersFix(*run));
    enable({RollBackRun}, undoable);
    enable({RollBackHosts}, undoable && now.hostSelected);
    enable({ReportRun}, run != nullptr);
    enable({CloseRun}, run && driver != Driver::ThisWindow);
}

} // namespace saltlift
