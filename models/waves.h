#pragma once

#include "models/plan.h"

namespace saltlift {

/// Deals the hosts that change into waves: each master and syndic alone, in the order of the plan's hosts, and the
/// minions as the options say. In a roll back the minions come first.
QList<Wave> dealWaves(const Plan &plan);

} // namespace saltlift
