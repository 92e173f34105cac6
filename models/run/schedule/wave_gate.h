#pragma once

#include "models/run/run_state.h"

namespace saltlift {

// These functions give the conditions for opening the next wave.

/// When the soak before that wave ends. An index past the last wave means the end of the run. Invalid with no soak.
QDateTime soakEnd(const RunState &state, int wave);

/// The hosts of the waves before that one that have succeeded so far.
QList<int> hostsBefore(const RunState &state, int wave);

/// The hosts to watch now. Between waves, these are all of hostsBefore(). During a wave, they are the masters, the
/// canaries and the first hosts of that wave.
QList<int> hostsToWatch(const RunState &state);

/// Whether a failure in that wave stops the run: it is a wave of canaries, or no earlier canary has passed.
bool servesAsCanary(const RunState &state, int wave);

/// Events that put other hosts in the place of canaries which were skipped, or succeeded with a proof missing.
/// `mayStart` says whether a waiting host could start now.
Events replaceCanaries(const RunState &state, const std::function<bool(int host)> &mayStart);

} // namespace saltlift
