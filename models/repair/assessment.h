#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// Finds the host's masters again, and works out its findings, its repair and whether it is behind.
void assess(Fleet &fleet, const QString &name);

} // namespace saltlift
