#pragma once

#include "models/fleet/host_record.h"
#include "models/run/run_state.h"

// Records, plans and events for tests that have no hosts.
namespace saltlift::madeUp {

/// A healthy minion of "master", or that master itself. It is offered 3006.30.
HostRecord record(const QString &name, const QString &version = "3006.29");
/// With a repair of three steps.
HostRecord interrupted(const QString &name);
HostRecord masked(const QString &name);
HostRecord unreachable(const QString &name);

/// To 3006.30: the first host as the master, the second as the canary, and the rest behind an approval.
Plan plan(const HostRecords &records);

/// Adds the time and the operator.
Event event(Event what);
Event phase(const QString &host, Phase phase);
Event settled(const QString &host, Outcome outcome, const QString &reason = {});

} // namespace saltlift::madeUp
