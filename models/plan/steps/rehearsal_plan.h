#pragma once

#include "models/plan/overrides.h"
#include "models/plan/planner.h"

namespace saltlift {

/// A rehearsal's result serves an upgrade's plan for a day.
inline QDateTime oldestUsableRehearsal(const QDateTime &now)
{
    return now.addSecs(-Seconds(std::chrono::hours(24)).count());
}

/// Whether only a few hosts of each kind are rehearsed ahead.
bool isSampled(const Plan &plan);

/// Leaves out the hosts that others of their kind stand in for.
void keepOnlySamples(Plan &rehearsal, const Fleet &fleet, const PreflightResults &preflightResults);
/// Holds back the hosts that would break, and marks those that are still to be rehearsed.
void applyRehearsals(Plan &upgrade, const Fleet &fleet, const PreflightResults &preflightResults,
                     const Overrides &overrides);

qsizetype hostsToRehearse(const Plan &upgrade);
/// Of those, the ones with no result at all. The upgrade cannot start before they have one.
qsizetype hostsNotRehearsed(const Plan &upgrade);

/// The error NotRehearsed if there are any.
std::optional<Error> checkIsRehearsed(const Plan &upgrade);
/// The rehearsal of those hosts.
Plan rehearsalOf(const Plan &upgrade);

} // namespace saltlift
