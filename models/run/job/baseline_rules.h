#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"
#include "models/proof/master_proof.h"

namespace saltlift {

/// The minions whose pillar stands for what a master serves: its canaries, and others of its own to make up a few.
QStringList pillarIdsFor(const Plan &plan, const HostRecord &master, const Fleet &fleet);

/// A block if the snapshot is too little to prove the master by afterwards.
std::optional<Check> baselineCheck(const HostRecord &master, const Fleet &fleet, const BusSnapshot &snapshot);

/// `onMaster` is the name under which the snapshot was recorded there.
Baseline baselineOf(const PlannedHost &master, const Fleet &fleet, const BusSnapshot &snapshot,
                    const QString &onMaster);

} // namespace saltlift
