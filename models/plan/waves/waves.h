#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"

namespace saltlift {

enum class WaveOrder { MastersFirst, MinionsFirst };

/// Divides the hosts into waves. First come those that only need proving, then each master and syndic alone, in the
/// order of the plan's hosts, then the minions as the options say. The order can put the minions first. The minions in
/// `blocking` are canaries. Also notes on each minion whether it can be one.
void assignWaves(Plan &plan, const Fleet &fleet, const QSet<QString> &blocking, WaveOrder order);

} // namespace saltlift
