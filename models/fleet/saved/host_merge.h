#pragma once

#include "models/host/host.h"

namespace saltlift {

/// Asking a master again, as a three-way merge by name. What differs between lastDiscovered and current is the
/// operator's doing and stays: edited fields, added hosts, removed hosts. The rest follows the master, so a minion that
/// it no longer lists goes, unless the operator edited it. Keeps the order of current, with new hosts last.
Hosts mergeDiscovered(const Hosts &lastDiscovered, const Hosts &current, const Hosts &discovered);

} // namespace saltlift
