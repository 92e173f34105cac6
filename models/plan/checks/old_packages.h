#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/plan.h"

namespace saltlift {

/// Passes if the guard may put the installed version back. `targetOf` gives the version that a master moves to, if any.
Check checkAutoRollback(const PlannedHost &planned, const Fleet &fleet,
                        const std::function<Version(const QString &)> &targetOf);

/// How long the new agent may take to sign in. A master with many minions is slow after its restart.
Seconds timeToSignIn(const PlannedHost &planned, const Fleet &fleet, const PlanOptions &options);

bool lacksAutoRollback(const PlannedHost &planned);

/// The hosts that change and cannot roll back by themselves.
QStringList hostsWithoutAutoRollback(const Plan &plan);

} // namespace saltlift
