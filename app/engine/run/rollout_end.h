#pragma once

#include "app/engine/proof/rechecker.h"

namespace saltlift {

/// The end of a rollout: puts minimum_auth_version back, proves every host once more, and removes the masters'
/// baselines.
Task<> finishRollout(RunContext &run, Rechecker &rechecker);

} // namespace saltlift
