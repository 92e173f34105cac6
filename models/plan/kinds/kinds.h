#pragma once

#include "models/plan/kinds/plan_builder.h"

namespace saltlift {

// Each kind of run has a function that makes its plan, and one with the checks of a host before its job.

Plan planUpgrade(PlanBuilder builder);
Checks upgradeChecks(const PreflightInput &input);

Plan planRollback(PlanBuilder builder);
Checks rollbackChecks(const PreflightInput &input);

Plan planDownload(PlanBuilder builder);
Checks downloadChecks(const PreflightInput &input);

Plan planRehearsal(PlanBuilder builder);
Checks rehearsalChecks(const PreflightInput &input);

/// Masters first, then one host of each cause, then the rest of each cause if that one was fixed.
Plan planRepair(const Fleet &now, const PlanRequest &request);

} // namespace saltlift
