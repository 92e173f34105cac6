#pragma once

#include "app/desktop/changes/report_controller.h"
#include "app/desktop/changes/run_controller.h"
#include "ui/change/plan_dialog.h"

namespace saltlift {

/// Every way to a run that goes through the plan dialog.
class PlanController : public Controller
{
    Q_OBJECT

public:
    using Planner = std::function<void(Engine &, const PlanChoices &, const Engine::Done<Plan> &)>;

    PlanController(const DesktopParts &parts, RunController &runs, ReportController &reports);

    /// Shows the repairs of these hosts as one plan.
    void reviewRepair(const QStringList &names);
    /// A repair that is made with a change in view belongs in that ticket's report.
    PlanOptions repairOptions() const;

private:
    /// `planner` runs in the worker's thread, each time that the dialog wants a plan.
    void review(PlanDialog *dialog, const Planner &planner);
    void answerPlanRequests(PlanDialog *dialog, const Planner &planner);
    void showPlan(PlanDialog *dialog, int serial, const Result<Plan> &plan, const TextRows &rows);
    void start(PlanDialog *dialog, const Plan &plan);
    void loadProfile(PlanDialog *dialog);
    void saveProfile(PlanDialog *dialog);
    void openForm(RunKind kind, const PlanOptions &options);
    void planUpgrade(RunKind kind);
    PlanOptions withChangeInView(PlanOptions options) const;
    void openPlan(const QString &path);
    void retry();
    void rollBack(const QStringList &names);
    void save(PlanDialog *dialog, const Plan &plan);

    RunController &m_runs;
    ReportController &m_reports;
};

} // namespace saltlift
