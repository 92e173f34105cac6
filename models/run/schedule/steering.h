#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// An operator's request with its defaults filled in, or the error NotNow if the run cannot take it.
Result<Event> completeRequest(const RunState &state, Event request, const QString &who);

/// The wave in which a host that did not succeed could have another turn, or -1.
int waveToRejoin(const RunState &state, int index);

/// Whether the run has work left for the host, or counts on it to stay as it is. Such a host cannot be repaired beside
/// the run.
bool isInUseBy(const RunState &state, const QString &host);

} // namespace saltlift
