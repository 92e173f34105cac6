#pragma once

#include "models/planner.h"

namespace saltlift {

/// What every kind of plan starts from: the hosts as they stand, masters first, with nothing decided but who is left
/// out and who is out of reach.
Plan outlinePlan(const Fleet &fleet, const PlanRequest &request);

void holdBack(PlannedHost &planned, const Check &block);

} // namespace saltlift
