#pragma once

#include "models/plan/planner.h"
#include "models/run/run_state.h"

namespace saltlift {

// Requests for plans that follow from an earlier one.

/// Requests the saved plan's hosts, versions and options again.
PlanRequest requestAgain(const Plan &saved, RunKind kind);

/// The default options for a retry of that run.
PlanOptions retryOptions(const RunState &run);

/// Requests the hosts that did not succeed in the run, except those that were left out on purpose.
Result<PlanRequest> requestRetry(const RunState &run, const PlanOptions &options);

/// The error WindowEnded if no host of the plan could finish in its maintenance window.
std::optional<Error> checkTimeIsLeft(const Plan &plan);

/// The default options for a roll back of that upgrade.
PlanOptions rollbackOptions(const Plan &upgrade);

/// Requests the versions from before these upgrades, which come oldest first. With no names, it takes every host whose
/// job was started.
Result<PlanRequest> requestRollback(const QList<RunState> &runs, const QStringList &names, const PlanOptions &options);

/// Makes a repair part of the change of that run and ticket, unless it belongs to another.
void follow(Plan &repair, const QString &run, const QString &ticket);

/// The plan's hosts, and the hosts that it only queries.
Hosts hostsOf(const Plan &plan);

} // namespace saltlift
