#pragma once

#include "app/report/content/report_parts.h"
#include "models/change/host_outcome.h"

namespace saltlift {

// What a report of runs says about each host.

/// The host's outcome, or that it has none yet.
Report::Text stateText(const HostInRun &host);
/// Whether the host reached the goal of the runs, or was left out on purpose.
bool isDone(const HostOutcome &hostOutcome);
void addHostProblems(Attention &attention, const HostOutcome &hostOutcome);
Report::Table hostTable(const QList<HostOutcome> &hosts);
void addOutcomeTallies(Report &report, const QList<HostOutcome> &hosts);

} // namespace saltlift
