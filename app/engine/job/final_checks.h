#pragma once

#include "app/engine/run/run_context.h"
#include "models/run/job/final_check.h"

#include <span>

namespace saltlift {

// A host is checked again just before its job. Each check here says whether the job may still start.

struct FinalCheckInput {
    RunContext &run;
    RunHost host;
    PreflightResults results; ///< What the earlier checks have found out, for the later ones.
};
using FinalCheck = Task<Decision> (*)(FinalCheckInput &);

Task<Decision> probeIsReachable(FinalCheckInput &input);
/// Also checks that the host still has the packages that the plan saw.
Task<Decision> probeIsAsPlanned(FinalCheckInput &input);
Task<Decision> simulateInstall(FinalCheckInput &input);
/// Before a master is rolled back, the versions of all its minions matter, even those that are not in the plan.
Task<Decision> askMinionVersions(FinalCheckInput &input);
/// Renews the leases on the host's masters, and probes them. It comes late, so that their versions are fresh.
Task<Decision> confirmMasters(FinalCheckInput &input);
Task<Decision> repeatPreflight(FinalCheckInput &input);
Task<Decision> compareRepairSteps(FinalCheckInput &input);
/// Tells the masters' guards that they may no longer roll back, since one of their minions is about to be changed.
Task<Decision> commitMasterGuards(FinalCheckInput &input);
Task<Decision> recordHealthBeforeJob(FinalCheckInput &input);
Task<Decision> takeMasterBaseline(FinalCheckInput &input);

/// Runs the checks in their order, until one does not let the job start.
Task<Decision> checkAgain(RunContext &run, RunHost host, std::span<const FinalCheck> checks);

} // namespace saltlift
