#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/overrides.h"

namespace saltlift {

/// In a plan that may reboot hosts, lets at most half of each group be down at once, and one of the hosts that are in
/// no group. A host that asks for a reboot is held back if it is the last reachable host of a group.
void limitReboots(Plan &plan, const Fleet &fleet, const Overrides &overrides);
/// Who reboots and how many at once, in a few sentences. Empty if no host may.
Message describeReboots(const Plan &plan);

} // namespace saltlift
