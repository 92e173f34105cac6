#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The hosts to log in to next, for a master that has accepted the minions which have no gateway yet. First come those
/// whose route is SSH, all at once. Then, as an inventory need not say which of its hosts are masters, come the others
/// that no master can tell about, in growing numbers and likely names first.
QStringList candidateMasters(const Fleet &fleet, const QSet<QString> &tried);

/// Those of the hosts that others among them will probably be reached through, before any is probed.
QStringList likelyGateways(const Fleet &fleet, const QStringList &names);

} // namespace saltlift
