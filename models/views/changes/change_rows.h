#pragma once

#include "models/change/change.h"
#include "models/views/changes/runs_in_view.h"
#include "models/views/details/detail.h"
#include "models/views/text_table_model.h"

namespace saltlift {

/// What a run in progress does, or waits for.
QString runActivityText(const RunSummary &run, const QDateTime &now);

/// Such as "Upgrade × 2, Repair".
QString kindsText(const QList<RunKind> &kinds);

/// Title, state and date. Keyed by the id of each change's first run.
TextRows changeRows(const QList<ChangeRuns> &changes, const QDateTime &now);

/// Describes the runs in view: the hosts that still need attention, the limits, and the decisions.
Details changeDetails(const RunsInView &runs, const QStringList &failed);

/// Outcome, when, versions, kind of run, reason. Keyed by the run's id.
TextRows historyRows(const QList<HostHistoryEntry> &entries);

} // namespace saltlift
