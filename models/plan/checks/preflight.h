#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/checks/overrides.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/plan/plan.h"

namespace saltlift {

struct PreflightInput {
    const PlannedHost &planned;
    const HostRecord &record; ///< With facts.
    const Fleet &fleet;
    RunKind kind;
    const PlanOptions &options;
    const PreflightResults &preflightResults;
    QDate today;
};

/// Whether a host is fit for its install, before any override. It runs for the plan, and again just before the host's
/// job.
Checks preflight(const PreflightInput &input);

/// What the operator should know of the move, and what blocks a master.
Checks saltChecks(const PreflightInput &input);
/// What the operator must know or change before the maintainer scripts of Salt's packages run.
Checks scriptChecks(const PreflightInput &input);

/// The first block as a sentence with its remedy; empty if there is none.
QString blockReason(const Checks &checks);

} // namespace saltlift
