#pragma once

#include "app/report/content/report_parts.h"
#include "models/change/host_outcome.h"

namespace saltlift {

/// Where a series of runs has left the fleet.
enum class Ending { Complete, Incomplete, BackedOut, Unfinished };
template <>
inline constexpr std::array enumIds<Ending>{"complete", "incomplete", "backed-out", "unfinished"};

/// The runs, and if a roll back is related to them, all their retries, roll backs and parents; the oldest first. An
/// upgrade is not complete once it has been taken back, nor backed out while only some of its hosts are.
Result<QList<RunState>> withRelatedRuns(Store &store, const QList<RunState> &runs);

/// It follows from the hosts, and not from how the runs went. The runs come oldest first.
Ending endingOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts);

/// The report's heading.
Report::Text verdictOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts, const Attention &attention);

} // namespace saltlift
