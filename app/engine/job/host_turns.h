#pragma once

#include "app/engine/job/host_job.h"

namespace saltlift {

/// Takes one host from wherever the run's events left it to its outcome, and records that.
Task<> runHost(RunContext &run, PingQueue &pings, RunHost host);

} // namespace saltlift
