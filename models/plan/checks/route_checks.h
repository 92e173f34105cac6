#pragma once

#include "models/plan/checks/preflight.h"

namespace saltlift {

// Blocks for a host that Saltlift reaches only through its minion.

/// Blocks a host whose guard cannot roll it back, because a bad release would make it unreachable.
Checks needsAutoRollbackChecks(const PreflightInput &input);
/// Blocks a host whose master would refuse the new version, as a check in `others` reports.
Checks lostIfShutOutChecks(const PreflightInput &input, const Checks &others);
/// Blocks a host if an operator's command for it would be published to the other minions.
Checks secrecyChecks(const PreflightInput &input);

/// Whether the host's job holds a command of the operator's that is more than a path, and so may hold a secret.
bool isConfidential(const PlannedHost &planned);

} // namespace saltlift
