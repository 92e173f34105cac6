#pragma once

#include "models/planner.h"
#include "models/run_state.h"

namespace saltlift {

// Requests for plans that follow from an earlier one.

/// The same hosts, versions and options.
PlanRequest requestAgain(const Plan &saved, RunKind kind);

/// The hosts that a run left without success, but for those left out on purpose.
Result<PlanRequest> requestRetry(const RunState &run);

/// Back to the versions before an upgrade: for the named hosts, or all whose job was started.
Result<PlanRequest> requestRollback(const RunState &run, const QStringList &names, const PlanOptions &options);

/// The plan's hosts and witnesses.
Hosts hostsOf(const Plan &plan);

} // namespace saltlift
