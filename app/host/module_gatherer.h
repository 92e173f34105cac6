#pragma once

#include "app/host/host_client.h"
#include "models/change/fix.h"

namespace saltlift {

/// Reads those of the lost modules that no extension has from a rehearsed host's installed Salt, with what they need.
Task<Result<Fix>> gatherModules(const HostClient &client, PlannedHost source, QStringList lost);

} // namespace saltlift
