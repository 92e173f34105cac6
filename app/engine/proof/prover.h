#pragma once

#include "app/engine/run/run_context.h"
#include "models/run/evidence/host_evidence.h"

namespace saltlift {

/// Gathers the proofs for one host, and gives the outcome that follows from them.
Task<HostResult> prove(RunContext &run, PingQueue &pings, RunHost host, const ProofInputs &inputs);

} // namespace saltlift
