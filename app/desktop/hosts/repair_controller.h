#pragma once

#include "app/desktop/changes/plan_controller.h"

namespace saltlift {

/// Repairs a host, or all hosts of a cause, with one click, because the steps are already in view. A repair that does
/// more than those steps asks for confirmation.
class RepairController : public Controller
{
    Q_OBJECT

public:
    RepairController(const DesktopParts &parts, RunController &runs, PlanController &plans);

private:
    using ShownRepairs = QMap<QString, Repair>;

    void repair(const QStringList &names, std::optional<Choice> choice);
    void askForSource(const ShownRepairs &shown, const QString &explanation);
    void run(const ShownRepairs &shown, std::optional<Choice> choice, const PackageSource &mirror = {});
    void repairAll();
    void copyDiagnosis();

    RunController &m_runs;
    PlanController &m_plans;
};

} // namespace saltlift
