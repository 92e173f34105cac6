#pragma once

#include "models/fleet/host_record.h"
#include "models/run/run_state.h"

namespace saltlift::cli {

// What the commands print for people.

QString hostsText(const Hosts &hosts);
QString scanText(const HostRecords &records);
QString planText(const Plan &plan);
QString runText(const RunState &run);
QString rehearsalText(const RunState &run);
QString runsText(const QList<RunSummary> &runs);

} // namespace saltlift::cli
