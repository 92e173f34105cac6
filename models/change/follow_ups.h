#pragma once

#include "models/plan/planner.h"
#include "models/run/run_state.h"

namespace saltlift {

// Requests for plans that follow from an earlier one.

/// The same hosts, versions and options.
PlanRequest requestAgain(const Plan &saved, RunKind kind);

/// What a retry of that run starts from, in the window and on the command line.
PlanOptions retryOptions(const RunState &run);

/// The hosts that a run left without success, but for those left out on purpose.
Result<PlanRequest> requestRetry(const RunState &run, const PlanOptions &options);

/// The error WindowEnded if no host of the plan could finish in its maintenance window.
std::optional<Error> checkTimeIsLeft(const Plan &plan);

/// What a roll back of that upgrade starts from, in the window and on the command line.
PlanOptions rollbackOptions(const Plan &upgrade);

/// Back to the versions before some upgrades, which come oldest first: for the named hosts, or all whose job was
/// started.
Result<PlanRequest> requestRollback(const QList<RunState> &runs, const QStringList &names, const PlanOptions &options);

/// Makes a repair part of the change of that run and ticket, unless it belongs to another.
void follow(Plan &repair, const QString &run, const QString &ticket);

/// The plan's hosts and witnesses.
Hosts hostsOf(const Plan &plan);

} // namespace saltlift
