#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/plan/plan.h"

#include <functional>

namespace saltlift {

/// The version that a plan will have moved another host to by the time it matters, if it moves it.
using Expected = std::function<std::optional<Release>(const QString &host)>;

/// The promise of order for one host's move. Going up, every master that it names is accounted for and runs that
/// release or a later one. Going back, a master leaves none of its minions newer, in the inventory or not.
Check checkOrder(const PlannedHost &planned, RunKind kind, const Fleet &fleet, const Expected &expected,
                 const PreflightResults &preflightResults);

/// 0 for a host that reports to no other, and one more for each level below.
int depthOf(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
