#pragma once

#include "models/run/run_state.h"
#include "models/views/details/detail.h"

namespace saltlift {

/// The evidence for an approval: the current state of the earlier waves, what failed and why, and the next hosts.
Details approvalEvidence(const RunState &run);

/// The same in one line.
QString approvalSummary(const RunState &run);

/// Adds up the counts, and leaves the other members empty.
WaveRun sumOf(const QList<WaveRun> &waves);
/// Such as "3 succeeded, 1 failed, 2 to go".
QString countsOf(const WaveRun &wave);
Tone toneOf(const WaveRun &wave);

/// A failure's cause on one line: the host's error message, if the reason has one, and then the failed step.
QString failureCauseText(const HostResult &result);

} // namespace saltlift
