#pragma once

#include "models/fleet/fleet.h"
#include "models/run/run_state.h"

namespace saltlift {

// A guard watches for its full time, which can outlast its run. The run's record is completed afterwards.

/// The hosts on which the guards of this run were at work when last seen.
QStringList activeGuards(const RunState &state, const Fleet &fleet);

/// The events that scans since the run's end add to the run: later failures, and the guards that are still active.
Events guardEventsAfterRun(const RunState &state, const Fleet &fleet, const QDateTime &now);

/// A sentence about the guards that may still roll back. Empty if there are none.
Message activeGuardsText(const RunState &state);

} // namespace saltlift
