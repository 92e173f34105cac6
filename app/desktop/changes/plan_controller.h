#pragma once

#include "app/desktop/changes/report_controller.h"
#include "app/desktop/changes/run_controller.h"
#include "ui/change/plan_dialog.h"

namespace saltlift {

class WindowOperator;

/// Handles every action that starts a run through the plan dialog.
class PlanController : public Controller
{
    Q_OBJECT

public:
    PlanController(const DesktopParts &parts, RunController &runs, ReportController &reports);

    /// Shows the repairs of these hosts as one plan.
    void reviewRepair(const QStringList &names);
    /// A repair takes the ticket of the change in view, so that it appears in that ticket's report.
    PlanOptions repairOptions() const;

    /// Accepts the current proposal. A refusal is shown in a banner.
    void startWithoutDialog(WindowOperator *windowOperator);

private:
    /// Adds to the dialog's request what the dialog does not know, such as the run to retry.
    using Completer = std::function<ChangeRequest(ChangeRequest)>;
    void review(PlanDialog *dialog, const Completer &complete = std::identity());
    void connectToWorkflow(PlanDialog *dialog, const Completer &complete);
    void showPlan(PlanDialog *dialog, int serial, const Result<Plan> &plan, const TextRows &rows);
    void loadProfile(PlanDialog *dialog);
    void saveProfile(PlanDialog *dialog);
    void openForm(RunKind kind, const PlanOptions &options);
    void planUpgrade(RunKind kind);
    void openPlan(const QString &path);
    void retry();
    void rollBack(const QStringList &names);
    void save(PlanDialog *dialog, const Plan &plan);

    RunController &m_runs;
    ReportController &m_reports;
};

} // namespace saltlift
