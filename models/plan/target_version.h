#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"

namespace saltlift {

/// The release that a host heads for unless the operator names one: the newest final release in the line that its
/// master runs, as offered to that master.
std::optional<Release> defaultRelease(const HostRecord &record, const Fleet &fleet);

/// The package version that the options mean for a host with Salt's packages, or the check that blocks it.
/// `byDefault` is used where the options name no target.
Result<Version, Check> targetVersion(const Facts &facts, const PlanOptions &options,
                                     const std::optional<Release> &byDefault);

/// Whether the host is below the fleet's target, be that available to it or not.
bool isBehind(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
