#pragma once

#include "models/run/run_state.h"
#include "models/views/text_table_model.h"

namespace saltlift {

/// Whether anything is moving a run on.
enum class Driver { Nobody, ThisWindow, AnotherProcess };

/// The run in one line, such as "Upgrade finished: 9 upgraded, 1 failed."
struct RunHeadline {
    Tone tone = Tone::None;
    QString title;
    QString counts;
    QString note; ///< What the run waits for, or what still needs a person.
};

RunHeadline runHeadline(const RunState &run, Driver driver);

/// What the waves that are left would take at the pace that this run has shown, or else at the plan's.
Seconds timeToGo(const RunState &run);

/// The time left in the maintenance window and the estimate, or how long the run took.
QString runClock(const RunState &run, const QDateTime &now);

/// A time in the zone that the plan is shown in, with the zone's name.
QString windowTime(const QDateTime &time, const QString &zone);

/// Wave, state, counts. Keyed by the wave's index.
TextRows waveRows(const RunState &run);
/// Time, sentence.
TextRows decisionRows(const RunState &run);
/// Keyed by the run's id.
TextRows runRows(const QList<RunSummary> &runs);
/// When, what, outcome, versions, reason. Keyed by the run's id.
TextRows historyRows(const QList<HostHistoryEntry> &entries);

} // namespace saltlift
