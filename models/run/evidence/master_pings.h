#pragma once

#include "models/proof/master_proof.h"
#include "models/run/run_host.h"

namespace saltlift {

// These functions choose the minions that each pass of a master's check pings.

/// The master's own minion, and the minions that answered before the install but not since. If there are none, it gives
/// a few other minions in the first pass, and all of them in later passes.
QStringList idsForMasterCheck(const RunHost &master, const MasterEvidence &evidence, bool firstPass);

/// The hosts that are still silent, and may have moved to another of their masters while this one restarted.
QStringList silentFailoverMinions(const RunHost &master, const MasterEvidence &evidence);

/// A failover minion stays with the master that it has, so a standby would never get an answer by waiting. Gives a
/// minion that could sign in to it on request, and another in each pass.
const HostRecord *minionToSignIn(const RunHost &master, int pass);

/// Whether the master's change of version also changes the format of the grains cache.
bool needsFreshGrains(const RunHost &master);

} // namespace saltlift
