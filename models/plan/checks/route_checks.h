#pragma once

#include "models/plan/checks/preflight.h"

namespace saltlift {

/// What could lose a host that has no other way in than its own minion, or publish a secret. `checks` are its others.
Checks routeChecks(const PreflightInput &input, const Checks &checks);

/// Whether the host's job holds a command of the operator's that is more than a path, and so may hold a secret.
bool isConfidential(const PlannedHost &planned);

} // namespace saltlift
