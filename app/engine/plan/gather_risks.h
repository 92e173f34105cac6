#pragma once

#include "app/engine/scan/scanner.h"
#include "models/plan/inputs/plan_inputs.h"

namespace saltlift {

/// Asks the hosts of a draft what their change could harm, and fills that into the survey's trials.
Task<> gatherRisks(Environment &environment, const Fleet &fleet, const PreflightCalls &list, PlanInputs &inputs);

} // namespace saltlift
