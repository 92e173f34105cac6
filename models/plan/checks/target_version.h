#pragma once

#include "models/fleet/fleet.h"
#include "models/fleet/wanted_version.h"
#include "models/plan/plan.h"

namespace saltlift {

/// The package version that the options mean for a host with Salt's packages, or the check that blocks it.
/// `byDefault` is used where the options name no target.
Result<Version, Check> targetVersion(const Facts &facts, const PlanOptions &options,
                                     const std::optional<Release> &byDefault);

} // namespace saltlift
