#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// Runs that belong together, the oldest first: those of one ticket, and those that follow from one another.
using Change = QList<RunSummary>;

/// The runs come newest first, and so do the changes.
QList<Change> changesOf(const QList<RunSummary> &runs);

/// The one with that run, or with an empty id the latest. Empty if there is none.
Change changeWith(const QList<RunSummary> &runs, const QString &id);

QStringList idsOf(const Change &change);

/// What it is called: its ticket, if it has one.
QString ticketOf(const Change &change);

} // namespace saltlift
