#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// The hosts that a plan needs besides those that were probed for it.
QStringList hostsStillToProbe(const QStringList &probed, const Fleet &fleet, RunKind kind);

/// What to ask of hosts before a draft can become a plan.
struct PreflightCalls {
    QStringList toPing;
    QList<const PlannedHost *> toSimulate;      ///< In the draft.
    QList<const PlannedHost *> toCheckForRisks; ///< In the draft: the hosts whose Salt or system changes.
    QSet<QString> mastersToAsk;
    bool needsStates = false; ///< The states are needed to group similar hosts for a sample.
};

PreflightCalls preflightCallsFor(const Plan &draft, const Fleet &fleet);

} // namespace saltlift
