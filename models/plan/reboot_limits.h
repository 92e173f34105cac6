#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"

namespace saltlift {

/// In a plan that may reboot hosts, lets at most half of each group be down at once. A host that asks for a reboot and
/// is the last of a group in reach is held back.
void limitReboots(Plan &plan, const Fleet &fleet);

} // namespace saltlift
