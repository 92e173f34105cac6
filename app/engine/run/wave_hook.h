#pragma once

#include "app/async/task_group.h"
#include "models/base/message.h"
#include "models/run/run_state.h"

namespace saltlift {

/// Runs the operator's command for a wave on this machine, with the wave's hosts on standard input, one a line.
/// Gives an empty text if it succeeded or there is no command, and else what went wrong.
Task<Message> runWaveHook(QString command, const RunState &state, int wave, Clock &clock);

} // namespace saltlift
