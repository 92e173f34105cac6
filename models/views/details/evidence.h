#pragma once

#include "models/run/run_state.h"
#include "models/views/details/detail.h"

namespace saltlift {

/// What an approval rests on: the earlier waves as they are now, what failed and why, and which hosts come next.
Details approvalEvidence(const RunState &run);

/// The same in one line.
QString approvalInBrief(const RunState &run);

/// Only the counts.
WaveRun sumOf(const QList<WaveRun> &waves);
/// Such as "3 succeeded, 1 failed, 2 to go".
QString countsOf(const WaveRun &wave);
Tone toneOf(const WaveRun &wave);

/// A failure's cause on one line: what the host said last, where the reason has that, and then the step.
QString causeIn(const HostResult &result);

} // namespace saltlift
