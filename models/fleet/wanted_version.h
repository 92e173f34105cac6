#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The newest final release that is installed or available, within that major version if one is given.
std::optional<Release> newestFinal(const Facts &facts, std::optional<int> majorVersion);

/// The wanted release if the operator names none: the newest final release that is available to the host's master,
/// within the major version that this master runs.
std::optional<Release> defaultRelease(const HostRecord &record, const Fleet &fleet);

/// Whether the host is older than the fleet's wanted version, even if that version is not available to it.
bool isBehind(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
