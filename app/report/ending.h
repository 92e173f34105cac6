#pragma once

#include "app/report/content/report_parts.h"
#include "models/change/host_outcome.h"

namespace saltlift {

/// Where a series of runs has left the fleet.
enum class Ending { Complete, Incomplete, BackedOut, Unfinished };
template <>
inline constexpr std::array enumIds<Ending>{"complete", "incomplete", "backed-out", "unfinished"};

/// Returns the runs, oldest first. If a rollback is related to them, it adds all their retries, rollbacks and parents.
/// The reason: an upgrade is not complete once it was rolled back, and not backed out while only some of its hosts are.
Result<QList<RunState>> withRelatedRuns(Store &store, const QList<RunState> &runs);

/// The ending depends on the state of the hosts, not on how the runs went. The runs come oldest first.
Ending endingOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts);

/// The report's heading.
Report::Text verdictOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts, const Attention &attention);

} // namespace saltlift
