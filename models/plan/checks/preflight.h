#pragma once

#include "models/fleet/fleet.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/plan/overrides.h"

namespace saltlift {

struct PreflightInput {
    const PlannedHost &planned;
    const HostRecord &record; ///< It always has facts.
    const Fleet &fleet;
    const PlanOptions &options;
    const PreflightResults &preflightResults;
    QDate today;

    const Facts &facts() const { return *record.facts(); }
};

/// Whether a host is fit for its install, before any override. It runs for the plan, and again just before the host's
/// job.
Checks preflight(RunKind kind, const PreflightInput &input);

// Each kind of run builds its preflight from these checks.

Check checkIsClean(const PreflightInput &input);
Check pinCheck(const PreflightInput &input);
Check passedPinCheck();
/// Checks that the packages are available and would install. `database` and `pins` are included in the result.
Checks installChecks(const PreflightInput &input, const Check &database, const Check &pins);

Checks releaseChecks(const PreflightInput &input);
Checks pipModuleChecks(const PreflightInput &input);
Checks minionChecks(const PreflightInput &input);
Checks shutOutByMasterChecks(const PreflightInput &input);
Checks duplicateIdChecks(const PreflightInput &input);
Checks keyChecks(const PreflightInput &input);
Checks restartChecks(const PreflightInput &input);
Checks masterChecks(const PreflightInput &input);
Checks provableChecks(const PreflightInput &input);

/// What the operator must know or change before the maintainer scripts of Salt's packages run.
Checks scriptChecks(const PreflightInput &input);

/// The first block as a sentence with its remedy; empty if there is none.
Message blockReason(const Checks &checks);

} // namespace saltlift
