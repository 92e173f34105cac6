#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"
#include "models/proof/master_proof.h"

namespace saltlift {

/// The minions whose pillar is recorded for a master: its canaries, and others of its minions if there are too few.
QStringList pillarIdsFor(const Plan &plan, const HostRecord &master, const Fleet &fleet);

/// A block if the snapshot holds too little to prove the master after its install.
std::optional<Check> baselineCheck(const HostRecord &master, const Fleet &fleet, const BusSnapshot &snapshot);

/// `onMaster` is the name under which the snapshot was recorded there.
Baseline baselineOf(const PlannedHost &master, const Fleet &fleet, const BusSnapshot &snapshot,
                    const QString &onMaster);

} // namespace saltlift
