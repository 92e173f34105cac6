#pragma once

#include "app/report/report_parts.h"
#include "app/report/standing.h"

namespace saltlift {

/// Where a series of runs has left the fleet.
enum class Ending { Complete, Incomplete, BackedOut, Unfinished };
template <>
inline constexpr std::array enumIds<Ending>{"complete", "incomplete", "backed-out", "unfinished"};

/// It follows from the hosts, and not from how the runs went. The runs come oldest first.
Ending endingOf(const QList<RunState> &runs, const QList<Standing> &hosts);

/// The report's heading.
Report::Text verdictOf(const QList<RunState> &runs, const QList<Standing> &hosts, const Attention &attention);

} // namespace saltlift
