#pragma once

#include "models/base/message.h"
#include "models/fleet/fleet.h"
#include "models/plan/overrides.h"
#include "models/plan/plan.h"

namespace saltlift {

/// In a plan that may reboot hosts, lets at most half of each group be down at once, and one of the hosts that are in
/// no group. A host that asks for a reboot and is the last of a group in reach is held back.
void limitReboots(Plan &plan, const Fleet &fleet, const Overrides &overrides);
/// Who reboots and how many at once, in a few sentences. Empty if no host may.
Message describeReboots(const Plan &plan);

} // namespace saltlift
