#pragma once

#include "models/fleet/host_record.h"
#include "models/run/run_state.h"

#include <QJsonObject>

namespace saltlift {

// The JSON that scripts read, from the command line and from reports. Keys may be added, but never renamed.

constexpr int documentSchema = 1;

QJsonObject hostsDocument(const Hosts &hosts);
QJsonObject fleetDocument(const HostRecords &records);
// `known` adds what a scan saw (the resolved user and port, the candidate, the findings), and may be empty.
QJsonObject planDocument(const Plan &plan, const HostRecords &known = {});
QJsonObject runDocument(const RunState &run, const HostRecords &known);
QJsonObject runsDocument(const QList<RunSummary> &runs);
QJsonObject errorDocument(const Error &error);

} // namespace saltlift
