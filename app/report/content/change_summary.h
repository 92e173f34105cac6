#pragma once

#include "app/report/report.h"
#include "models/run/run_state.h"

namespace saltlift {

/// For a report's first page: the fleet, the version, the runs and the limits that they had. The runs come oldest
/// first.
Report::Section changeSummary(const QList<RunState> &runs);

} // namespace saltlift
