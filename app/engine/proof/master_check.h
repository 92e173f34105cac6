#pragma once

#include "app/engine/run/run_context.h"

namespace saltlift {

struct MasterVerdict {
    Proof proof;
    AnsweredVersions answers;
};

/// Waits for all that worked through a master before its job to work again: its keys and minions, its file server
/// and pillar. With no baseline, it waits for any minion to answer.
Task<MasterVerdict> checkMaster(RunContext &run, RunHost master, const std::optional<Baseline> &before,
                                Seconds timeout);

} // namespace saltlift
