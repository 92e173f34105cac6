#pragma once

#include "app/engine/run/run_context.h"
#include "models/run/job/final_check.h"

namespace saltlift {

/// Checks a host again just before its job: preflight, the promise of order, and that it is still as the plan saw it.
Task<Decision> checkAgain(RunContext &run, RunHost host);

} // namespace saltlift
