#pragma once

#include "app/host/host_client.h"
#include "models/change/fix.h"

namespace saltlift {

/// Reads the dropped modules that no extension provides, and their dependencies, from the installed Salt of a rehearsed
/// host.
Task<Result<Fix>> gatherModules(const HostClient &client, PlannedHost source, QStringList lost);

} // namespace saltlift
