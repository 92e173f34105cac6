#pragma once

#include "models/run_state.h"

#include <QObject>

#include <functional>

namespace saltlift {

/// Runs the operator's command for a wave on this machine, with the wave's hosts on standard input, one a line.
/// `done` gets an empty text if it succeeded or there is no command, and else what went wrong.
void runWaveHook(const QString &command, const RunState &state, int wave, QObject *context,
                 const std::function<void(QString)> &done);

} // namespace saltlift
