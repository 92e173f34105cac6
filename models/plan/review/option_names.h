#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// Refuses options that name a host or a group which is not there. A misspelt name would otherwise put a host that was
/// meant to stay out, or to go first or last, in the middle of the run. Names in `inherited` are taken as they are.
std::optional<Error> checkNames(const PlanRequest &request, const Fleet &fleet, const PlanOptions &inherited = {});

} // namespace saltlift
