#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// An upgrade can use a rehearsal's result for one day.
inline QDateTime oldestUsableRehearsal(const QDateTime &now)
{
    return now.addSecs(-Seconds(std::chrono::hours(24)).count());
}

/// Whether only a few hosts of each kind are rehearsed ahead.
bool isSampled(const Plan &plan);

/// Leaves out the hosts that are not needed for the sample of their kind.
void keepOnlySamples(Plan &rehearsal, const Fleet &fleet, const PreflightResults &preflightResults);
/// Holds back the hosts that would break, and marks those that are still to be rehearsed.
void applyRehearsals(Plan &upgrade, const Fleet &fleet, const PreflightResults &preflightResults,
                     const Overrides &overrides);

qsizetype hostsToRehearse(const Plan &upgrade);
/// How many hosts to rehearse have no result at all. The upgrade cannot start until they have one.
qsizetype hostsNotRehearsed(const Plan &upgrade);

/// The error NotRehearsed if hostsNotRehearsed() is not 0.
std::optional<Error> checkIsRehearsed(const Plan &upgrade);
/// The plan that rehearses the hosts which hostsToRehearse() counts.
Plan rehearsalOf(const Plan &upgrade);

} // namespace saltlift
