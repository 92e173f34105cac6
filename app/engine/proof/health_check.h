#pragma once

#include "app/engine/run/run_context.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/final_check.h"

namespace saltlift {

/// Has the host record what works, just before its job. A host that fails the operator's check is skipped.
Task<Decision> takeHealthRecord(RunContext &run, RunHost host);

/// Compares the host with its record. What is lost gets some time to come back.
Task<HealthVerdict> checkHealth(RunContext &run, RunHost host, HighstateOutline highstate, HealthMoment moment);

/// One look at a host that was proven, which asks no master.
Task<HealthVerdict> checkHealthOnce(RunContext &run, RunHost host);

} // namespace saltlift
