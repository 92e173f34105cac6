#pragma once

#include "models/views/changes/runs_in_view.h"
#include "models/views/tone.h"

namespace saltlift {

struct RunHeadline {
    Tone tone = Tone::None;
    QString title; ///< Such as "Upgrade CHG-1042: Waiting for approval".
    QString note;  ///< Its counts, or what it waits for.
    bool wantsOperator = false;
};

RunHeadline runHeadline(const RunState &run, Driver driver, const QDateTime &now);

/// Updates a finished run's headline. Later runs may have fixed its failures, and hosts may have broken since.
RunHeadline withCurrentHostState(RunHeadline headline, const RunState &run, const QStringList &failed, int brokenSince);

/// Estimates the remaining waves from this run's speed so far, or else from the plan.
Seconds timeToGo(const RunState &run);

/// The time left in the maintenance window and the estimate, or how long the run took.
QString runClock(const RunState &run, const QDateTime &now);

/// The number of the run's hosts in each state, the finished ones first.
QList<std::pair<Tone, int>> runShares(const RunState &run);

} // namespace saltlift
