#pragma once

#include "models/proof/master_proof.h"
#include "models/run/run_host.h"

namespace saltlift {

// Whom the check of a master asks, pass by pass.

/// Those that answered before the install and have not since, and its own minion. With none of those, a few others
/// in the first pass and all in later ones.
QStringList idsForMasterCheck(const RunHost &master, const MasterEvidence &evidence, bool firstPass);

/// The hosts that are still silent, and may have moved to another of their masters while this one restarted.
QStringList silentFailoverMinions(const RunHost &master, const MasterEvidence &evidence);

/// A failover minion stays with the master that it has, so a standby would never get an answer by waiting. Gives a
/// minion that could sign in to it on request, and another in each pass.
const HostRecord *minionToSignIn(const RunHost &master, int pass);

/// Whether its move crosses the release that changed the format of the grains cache.
bool needsFreshGrains(const RunHost &master);

} // namespace saltlift
