#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// What every kind of plan starts from: the hosts as they stand, masters first, with nothing decided but who is left
/// out and who is unreachable.
Plan outlinePlan(const Fleet &fleet, const PlanRequest &request);

void holdBack(PlannedHost &planned, const Check &block);

/// A machine that the inventory lists twice is planned once, under its first name.
PlanRequest withFirstNames(PlanRequest request, const Fleet &fleet);
/// Says so among that host's checks.
void noteOtherNames(Plan &plan, const Fleet &fleet);

} // namespace saltlift
