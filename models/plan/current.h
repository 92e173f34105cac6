#pragma once

#include "models/plan/planner.h"

namespace saltlift {

// "Current" is a verdict like any other. These decide it for hosts that have nothing to install.

/// The first four proofs, from the host's last scan. `planned.keptStopped` excuses those units.
Proofs proofsOfScan(const PlannedHost &planned, const HostRecord &record, const Fleet &fleet);

/// The units that are down, and that somebody wants so.
QStringList stoppedOnPurpose(const Facts &facts);

/// Goes over a plan whose hosts are decided. One that is at its target stays current only with its proofs, and
/// otherwise is proven by the run, as is one that an earlier run left failed. Gives those that must pass before any
/// other host changes.
QSet<QString> requireProofs(Plan &plan, const Fleet &fleet, const PlanRequest &request);

} // namespace saltlift
