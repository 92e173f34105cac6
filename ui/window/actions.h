#pragma once

#include "models/views/changes/runs_in_view.h"

#include <QAction>

class QMenuBar;

namespace saltlift {

enum class Act {
    AskMaster,
    ImportFile,
    PasteList,
    ReadAgain,
    ExportRoster,
    SwitchFleet,
    NewFleet,
    RenameFleet,
    RemoveFleet,
    SetTarget,
    SetRoute,
    Settings,
    Quit,
    Scan,
    ScanSelected,
    RefreshLists,
    Repair,
    RepairAll,
    RepairOneOff,
    ReviewKeys,
    ForgetSecrets,
    OpenTerminal,
    CopyDiagnosis,
    CopyRows,
    AddHost,
    EditHost,
    RemoveHosts,
    PlanUpgrade,
    Rehearse,
    WriteFix,
    DownloadAhead,
    OpenPlan,
    Pause,
    Approve,
    Stop,
    ChangeLimits,
    Rejoin,
    MoveHosts,
    LeaveOut,
    RestoreSetting,
    KeepSetting,
    Resume,
    Retry,
    RollBackHosts,
    RollBackRun,
    LatestRun,
    CloseRun,
    ReportRun,
    ReportFleet,
    PruneRuns,
    PruneHosts,
    Find,
    GoToOverview,
    GoToCauses,
    GoToWaves,
    GoToRehearsal,
    GoToHosts,
    GoToFilters,
    GoToRuns,
    GoToDetails,
    GoToLog,
    GoToHistory,
    GoToChange,
    GoToNotices,
    ToggleDetails,
    EnlargeLog,
    About,
};

/// All that decides which actions can be used.
struct ActionConditions {
    bool ready = false; ///< The store is open.
    bool hasHosts = false;
    bool hasSource = false; ///< The fleet came from a file or a master.
    bool hasRepairs = false;
    bool hasNewKeys = false;
    bool hasRuns = false;
    bool hostSelected = false;
    bool selectedRepairable = false;
    bool selectedMayRejoin = false;
    bool driving = false;    ///< This window has a run in progress, or is starting one.
    bool onlyRepairs = true; ///< It has no other run in progress.
    const RunsInView *runs = nullptr;
};

/// Everything that the operator can ask for, each with its menu entry and its key.
class Actions : public QObject
{
    Q_OBJECT

public:
    explicit Actions(QMenuBar &menus);

    QAction *operator[](Act act) const { return m_actions.value(act); }
    void follow(const ActionConditions &conditions);

    template <typename Receiver, typename Slot>
    void on(Act act, Receiver *receiver, const Slot &slot) const
    {
        connect((*this)[act], &QAction::triggered, receiver, slot);
    }

private:
    void add(Act act, const char *name, const QString &text, const char *keys);
    void addFleetMenus(QMenuBar &menus);
    void addRunMenus(QMenuBar &menus);
    void followRun(const ActionConditions &conditions);
    void enable(std::initializer_list<Act> acts, bool enabled);

    QMap<Act, QAction *> m_actions;
    QMenu *m_menu = nullptr; ///< The one being filled.
};

} // namespace saltlift
