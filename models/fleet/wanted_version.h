#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The newest final release that is installed or available, within that major version if one is given.
std::optional<Release> newestFinal(const Facts &facts, std::optional<int> majorVersion);

/// The release that a host heads for unless the operator names one: the newest final release in the line that its
/// master runs, as offered to that master.
std::optional<Release> defaultRelease(const HostRecord &record, const Fleet &fleet);

/// Whether the host is below the fleet's target, be that available to it or not.
bool isBehind(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
