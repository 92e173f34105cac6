#pragma once

#include "models/plan/planner.h"
#include "models/run/run_state.h"

namespace saltlift {

// Requests for plans that follow from an earlier one.

/// The same hosts, versions and options.
PlanRequest requestAgain(const Plan &saved, RunKind kind);

/// What a retry of that plan starts from, in the window and on the command line.
PlanOptions retryOptions(const Plan &plan);

/// The hosts that a run left without success, but for those left out on purpose.
Result<PlanRequest> requestRetry(const RunState &run, const PlanOptions &options);

/// The error "window-ended" if no host of the plan could finish in its maintenance window.
std::optional<Error> checkTimeIsLeft(const Plan &plan);

/// What a roll back of that upgrade starts from, in the window and on the command line.
PlanOptions rollbackOptions(const Plan &upgrade);

/// Back to the versions before an upgrade: for the named hosts, or all whose job was started.
Result<PlanRequest> requestRollback(const RunState &run, const QStringList &names, const PlanOptions &options);

/// The plan's hosts and witnesses.
Hosts hostsOf(const Plan &plan);

} // namespace saltlift
