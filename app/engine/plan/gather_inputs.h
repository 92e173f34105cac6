#pragma once

#include "app/engine/scan/scanner.h"
#include "models/plan/inputs/plan_inputs.h"

namespace saltlift {

/// Probes the hosts and runs preflight, which changes nothing on them.
Task<Survey> surveyHosts(Environment &environment, Scanner &scanner, PlanRequest request,
                         std::function<void(const PlanProgress &)> progress);

} // namespace saltlift
