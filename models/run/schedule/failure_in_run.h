#pragma once

#include "models/plan/inputs/open_failure.h"
#include "models/run/run_state.h"

namespace saltlift {

/// The host's failure, if it was in a wave and either failed or got a job that has no result.
std::optional<OpenFailure> failureIn(const RunState &run, int index);

} // namespace saltlift
