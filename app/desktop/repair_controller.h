#pragma once

#include "app/desktop/plan_controller.h"

namespace saltlift {

/// One host's repair takes one click, since its steps are in view. Anything more than those steps asks first.
class RepairController : public Controller
{
    Q_OBJECT

public:
    RepairController(const DesktopParts &parts, RunController &runs, PlanController &plans);

private:
    void repair(const QString &name, std::optional<Choice> choice);
    void run(const QString &name, std::optional<Choice> choice, const Repair &shown);
    void repairAll();
    void copyDiagnosis();
    PlanOptions options() const;

    RunController &m_runs;
    PlanController &m_plans;
    bool m_planning = false;
};

} // namespace saltlift
