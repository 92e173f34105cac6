#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// The start of every plan: the hosts with their scanned state, masters first. It only marks the hosts that are left
/// out or unreachable.
Plan outlinePlan(const Fleet &fleet, const PlanRequest &request);

void holdBack(PlannedHost &planned, const Check &block);

/// A machine that the inventory lists twice is planned once, under its first name.
PlanRequest withFirstNames(PlanRequest request, const Fleet &fleet);
/// Adds a warning to each host that the inventory also lists under another name.
void noteOtherNames(Plan &plan, const Fleet &fleet);

} // namespace saltlift
