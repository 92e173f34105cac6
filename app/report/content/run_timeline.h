#pragma once

#include "app/report/report.h"
#include "models/run/run_state.h"

namespace saltlift {

/// The run's waves, from its start to the last thing that is known of it.
Report::Timeline timelineOf(const RunState &run);

} // namespace saltlift
