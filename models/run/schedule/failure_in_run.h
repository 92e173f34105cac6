#pragma once

#include "models/plan/inputs/open_failure.h"
#include "models/run/run_state.h"

namespace saltlift {

/// Nothing unless the run had the host in a wave, began with it, and did not leave it a success.
std::optional<OpenFailure> failureIn(const RunState &run, int index);

} // namespace saltlift
