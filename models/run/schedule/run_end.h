#pragma once

#include "models/run/run_state.h"

namespace saltlift {

// These functions tell what a run must clean up after its last wave.

struct LoweredMasters {
    QStringList names;
    QDateTime firstLapse; ///< When the first of them puts the setting back by itself.
};

/// The masters whose jobs were to lower minimum_auth_version.
LoweredMasters loweredMasters(const RunState &state);

/// The masters that can delete their baseline. One that has not matched it keeps it, for the retry.
QList<int> mastersDoneWithBaseline(const RunState &state);

} // namespace saltlift
