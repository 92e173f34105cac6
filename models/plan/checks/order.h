#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/plan/plan.h"

#include <functional>

namespace saltlift {

/// The release that the plan installs on another host in time for this host's change, if the plan changes that host.
using PlannedReleaseOf = std::function<std::optional<Release>(const QString &host)>;

/// Checks that no minion becomes newer than its master. For an upgrade, each of the host's masters must be known and
/// run that release or a later one. For a master's roll back, none of its minions may be newer, even outside the
/// inventory.
Check checkOrder(const PlannedHost &planned, RunKind kind, const Fleet &fleet, const PlannedReleaseOf &releaseOf,
                 const PreflightResults &preflightResults);

/// 0 for a host that reports to no other, and one more for each level below.
int depthOf(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
