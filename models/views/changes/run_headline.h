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

/// For a finished run: later runs may have made up for its failures, and hosts may have broken since.
RunHeadline withHostsAsTheyAre(RunHeadline headline, const RunState &run, const QStringList &failed, int brokenSince);

/// What the waves that are left would take at the pace that this run has shown, or else at the plan's.
Seconds timeToGo(const RunState &run);

/// The time left in the maintenance window and the estimate, or how long the run took.
QString runClock(const RunState &run, const QDateTime &now);

/// The run's hosts by how they stand, those that are done first.
QList<std::pair<Tone, int>> runShares(const RunState &run);

} // namespace saltlift
