#pragma once

#include "app/engine/run/run_context.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/final_check.h"

namespace saltlift {

/// Has the host record what works, just before its job. A host that fails the operator's check is skipped.
Task<Decision> takeHealthRecord(RunContext &run, RunHost host);

/// Compares the host with its record. Anything that has stopped working gets some time to recover.
Task<HealthVerdict> checkHealth(RunContext &run, RunHost host, HighstateOutline highstate, HealthMoment moment);

/// Checks a proven host once, without asking any master.
Task<HealthVerdict> checkHealthOnce(RunContext &run, RunHost host);

} // namespace saltlift
