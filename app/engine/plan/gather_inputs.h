#pragma once

#include "app/engine/scan/scanner.h"
#include "models/plan/inputs/plan_inputs.h"

namespace saltlift {

/// Probes the hosts and runs preflight, which changes nothing on them.
Task<PlanInputs> gatherPlanInputs(Scanner &scanner, PlanRequest request,
                                  std::function<void(const PlanProgress &)> progress);

} // namespace saltlift
