#pragma once

#include "app/engine/scan/scanner.h"
#include "models/plan/inputs/plan_inputs.h"

namespace saltlift {

/// Asks the hosts of a draft plan what their change could harm, and adds that to the preflight results.
Task<> gatherRisks(Environment &environment, const Fleet &fleet, const PreflightCalls &calls, PlanInputs &inputs);

} // namespace saltlift
