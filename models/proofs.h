#pragma once

#include "models/event.h"
#include "models/host_record.h"

namespace saltlift {

// The four proofs. Each is judged from what the host or its master says; an exit code proves nothing.

Proof provePackages(const Facts &facts, const PlannedHost &planned);
Proof proveDatabase(const Facts &facts);
/// `earlier` is a look at the same host from before the wait; a unit that has restarted since did not stay up.
/// The units in `keptStopped` were stopped on purpose.
Proof proveServices(const Facts &facts, const Facts &earlier, const QStringList &keptStopped);
/// From the version that the minion answered with; empty if it was silent.
Proof proveAnswer(const Version &answered, const Version &target, const QString &whySilent);

/// How much longer the youngest of the host's units must stay up.
Seconds timeLeftToStayUp(const Facts &facts, Seconds stayUp);

/// The outcome that follows from the proofs. `excused` lets missing proofs pass: for an agent that was stopped on
/// purpose, and for a repair with no master in reach.
HostResult judge(const PlannedHost &planned, RunKind kind, const QList<Proof> &proofs, bool excused);

/// What no longer works through a master that did before; empty if all does.
QString regression(const Baseline &before, const Baseline &after);

} // namespace saltlift
