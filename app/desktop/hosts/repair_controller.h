#pragma once

#include "app/desktop/changes/plan_controller.h"

namespace saltlift {

/// The repair of a host or of a cause takes one click, since its steps are in view. Anything more than those steps asks
/// first.
class RepairController : public Controller
{
    Q_OBJECT

public:
    RepairController(const DesktopParts &parts, RunController &runs, PlanController &plans);

private:
    using Shown = QMap<QString, Repair>;

    void repair(const QStringList &names, std::optional<Choice> choice);
    void askForSource(const Shown &shown, const QString &explanation);
    void run(const Shown &shown, std::optional<Choice> choice, const PackageSource &mirror = {});
    void repairAll();
    void copyDiagnosis();

    RunController &m_runs;
    PlanController &m_plans;
};

} // namespace saltlift
