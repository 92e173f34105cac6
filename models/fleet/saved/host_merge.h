#pragma once

#include "models/host/host.h"

namespace saltlift {

/// Merges a master's new list of minions into the fleet, as a three-way merge by name. The differences between
/// lastDiscovered and current are the operator's edits, and they stay: edited fields, added hosts and removed hosts.
/// The rest follows the master, so a minion that it no longer lists is removed unless the operator edited it. Keeps the
/// order of current, with new hosts last.
Hosts mergeDiscovered(const Hosts &lastDiscovered, const Hosts &current, const Hosts &discovered);

} // namespace saltlift
