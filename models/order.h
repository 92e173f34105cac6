#pragma once

#include "models/fleet.h"
#include "models/plan.h"
#include "models/trials.h"

#include <functional>

namespace saltlift {

/// The version that a plan will have moved another host to by the time it matters, if it moves it.
using Expected = std::function<std::optional<Release>(const QString &host)>;

/// The promise of order on the way up: every master that the host names is accounted for and runs that release or a
/// later one.
Check orderGoingUp(const HostRecord &record, const Release &target, const Fleet &fleet, const Expected &expected);

/// The same on the way down: no minion is left newer than this master. `answers` covers those that are in no inventory.
Check orderGoingDown(const HostRecord &master, const Release &target, const Fleet &fleet, const Expected &expected,
                     const Answers &answers, const PlanOptions &options);

/// 0 for a host that reports to no other, and one more for each level below.
int depthOf(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
