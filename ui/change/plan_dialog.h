#pragma once

#include "models/plan/inputs/plan_inputs.h"
#include "ui/change/plan_form.h"
#include "ui/change/plan_view.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QScrollArea;

namespace saltlift {

class SharesBar;

/// Shows a plan before anything runs. It starts only the plan in view, and only if that matches the latest request.
class PlanDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no form the options are fixed, as those of a saved plan are.
    PlanDialog(const QString &title, RunKind kind, PlanForm *form, QWidget *parent);

    PlanView &view() const { return *m_view; }
    /// Offers to only download what an upgrade would install.
    void offerDownload();
    /// The options in the form. If they cannot be read, this shows the error and returns nothing.
    std::optional<PlanOptions> options();
    void setOptions(const PlanOptions &options);
    /// Checks the hosts and makes the plan again.
    void check();
    /// A repair changes the hosts, so the plan waits for it and is then made again.
    void followRuns(bool inProgress);
    void showRehearsalProgress(const QList<std::pair<Tone, int>> &shares);
    void showProgress(const PlanProgress &progress);
    /// The answer to planWanted or replanWanted. An answer to an outdated request is dropped.
    void showPlan(int serial, const Result<Plan> &plan, const TextRows &rows = {});
    /// The answer to replanWanted when the hosts must be checked again.
    void showThatHostsAreNeeded(int serial);
    /// The answer to startWanted when the run did not start.
    void showRefusal(const QString &text);
    void showNote(Tone tone, const QString &text);
    /// Does nothing while the run is starting, since closing would not stop it.
    void reject() override;

signals:
    void planWanted(int serial, const saltlift::ChangeRequest &request);
    /// Asks for a plan from the results that the hosts have already given.
    void replanWanted(int serial, const saltlift::ChangeRequest &request);
    void startWanted(const saltlift::Plan &plan);
    /// The dialog stays open, and the plan is made again afterwards.
    void rehearsalWanted();
    void saveWanted(const saltlift::Plan &plan);
    void reportWanted(const saltlift::Plan &plan);
    void loadProfileWanted();
    void saveProfileWanted();

private:
    enum class State { Stale, Checking, Replanning, Ready, Starting };

    QLayout *makeFormColumn();
    QLayout *makeButtons();
    void setForm(PlanForm *form);
    std::optional<ChangeRequest> request();
    void noteEdit(bool settled);
    void replan();
    void rehearse();
    void setState(State state, Tone tone = Tone::None, const QString &text = {});

    RunKind m_kind;
    PlanForm *m_form = nullptr;
    QScrollArea *m_formArea = nullptr;
    PlanView *m_view;
    ToneLine *m_status = new ToneLine("planStatus");
    SharesBar *m_progress;
    QCheckBox *m_downloadOnly;
    QPushButton *m_check;
    QPushButton *m_save;
    QPushButton *m_report;
    QPushButton *m_start;
    QPushButton *m_rehearse;
    QPushButton *m_close;
    QTimer m_typing;
    State m_state = State::Stale;
    int m_serial = 0;
    bool m_awaitsRun = false;
    bool m_rehearsing = false;
    bool m_editedWhileChecking = false;
    bool m_settled = false; ///< The last edit was a complete choice, so the hosts can be checked at once.
};

} // namespace saltlift
