#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// Checks that an operator's request makes sense for the run as it stands, and fills in which wave it is about.
Result<Event> completeRequest(const RunState &state, Event request);

} // namespace saltlift
