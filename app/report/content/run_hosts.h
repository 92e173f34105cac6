#pragma once

#include "app/report/content/report_parts.h"
#include "models/change/host_outcome.h"

namespace saltlift {

// What a report of runs says about each host.

/// Its outcome, or that it has none yet.
Report::Text stateText(const HostInRun &host);
/// Whether the host is where the runs were to bring it, or was left out on purpose.
bool isDone(const HostOutcome &hostOutcome);
void addHostMatters(Attention &attention, const HostOutcome &hostOutcome);
Report::Table hostTable(const QList<HostOutcome> &hosts);
void addOutcomeTallies(Report &report, const QList<HostOutcome> &hosts);

} // namespace saltlift
