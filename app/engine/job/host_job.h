#pragma once

#include "app/engine/run/run_context.h"

namespace saltlift {

/// Takes one host from wherever the run's events left it to its outcome, and records that.
Task<> runHost(RunContext &run, PingQueue &pings, RunHost host);

} // namespace saltlift
