#pragma once

#include "models/run/run_state.h"

namespace saltlift {

// What stands between one wave and the next.

/// When the soak before that wave ends, or with the number of waves the one before the run's end. Invalid if it has
/// none.
QDateTime soakEnd(const RunState &state, int wave);

/// The hosts of the waves before that one that have succeeded so far.
QList<int> hostsBefore(const RunState &state, int wave);

/// The hosts to keep an eye on now: between waves all of those, and during a wave the masters, the canaries
/// and its own first hosts.
QList<int> hostsToWatch(const RunState &state);

/// Whether a failure in that wave stops the run: it is of canaries, or must serve as one since none was proven.
bool servesAsCanary(const RunState &state, int wave);

/// Events that put other hosts in the place of canaries which were skipped, or succeeded with a proof missing.
/// `mayStart` says whether a waiting host could start now.
Events replaceCanaries(const RunState &state, const std::function<bool(int host)> &mayStart);

} // namespace saltlift
