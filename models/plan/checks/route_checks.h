#pragma once

#include "models/plan/checks/preflight.h"

namespace saltlift {

// Blocks for a host that Saltlift reaches only through its minion.

/// A bad release would lose the host, unless its guard may roll it back.
Checks needsAutoRollbackChecks(const PreflightInput &input);
/// So would a version that its master refuses, which the other checks tell.
Checks lostIfShutOutChecks(const PreflightInput &input, const Checks &others);
/// A command of the operator's would be published to the other minions.
Checks secrecyChecks(const PreflightInput &input);

/// Whether the host's job holds a command of the operator's that is more than a path, and so may hold a secret.
bool isConfidential(const PlannedHost &planned);

} // namespace saltlift
