#pragma once

#include "app/desktop/report_controller.h"
#include "ui/plan_dialog.h"

namespace saltlift {

/// Every way to a run that goes through the plan dialog.
class PlanController : public Controller
{
    Q_OBJECT

public:
    using Planner = std::function<void(Engine &, const PlanChoices &, const Engine::Done<Plan> &)>;

    PlanController(const DesktopParts &parts, RunController &runs, ReportController &reports);

    /// `planner` runs in the worker's thread, each time that the dialog wants a plan.
    void review(PlanDialog *dialog, const Planner &planner);

private:
    void planUpgrade(RunKind kind);
    void openPlan(const QString &path);
    void retry();
    void rollBack(const QStringList &names);
    void save(PlanDialog *dialog, const Plan &plan);

    RunController &m_runs;
    ReportController &m_reports;
};

} // namespace saltlift
