#pragma once

#include "models/plan/planner.h"

namespace saltlift {

// A host that has nothing to install counts as current only if it passes its proofs.

/// The first four proofs, from the host's last scan. `planned.keptStopped` excuses those units.
Proofs proofsOfScan(const PlannedHost &planned, const HostRecord &record, const Fleet &fleet);

/// The names of the units that were stopped on purpose.
QStringList stoppedOnPurpose(const Facts &facts);

/// Checks the hosts of a plan once their intents are set. A host on the wanted version stays current only if its proofs
/// pass. Otherwise the run must prove it, like a host that failed in an earlier run. Returns the hosts that must pass
/// before any other host changes.
QSet<QString> requireProofs(Plan &plan, const Fleet &fleet, const PlanRequest &request);

} // namespace saltlift
