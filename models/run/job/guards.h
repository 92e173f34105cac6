#pragma once

#include "models/base/message.h"
#include "models/fleet/fleet.h"
#include "models/run/run_state.h"

namespace saltlift {

// A guard watches for its full time, which can outlast its run. The run's record is completed afterwards.

/// The hosts on which the guards of this run were at work when last seen.
QStringList guardsAtWork(const RunState &state, const Fleet &fleet);

/// What the fleet, as seen since the run's end, adds to its record: the failures, and which guards are left.
Events laterVerdicts(const RunState &state, const Fleet &fleet, const QDateTime &now);

/// A sentence on the guards that may still go back; empty if there is none.
Message guardsAtWorkText(const RunState &state);

} // namespace saltlift
