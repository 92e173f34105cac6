#pragma once

#include "app/rollout/scanner.h"
#include "models/plan/planner.h"

namespace saltlift {

/// Makes one plan: scans, drafts, runs the trials that the draft calls for, and plans again with their results.
Task<Plan> scanAndPlan(Environment &environment, Scanner &scanner, PlanRequest request);

} // namespace saltlift
