#pragma once

#include "models/plan/plan.h"

namespace saltlift {

struct GuardTerms {
    bool mayGoBack = false;
    Seconds timeToSignIn{0};
};

/// Each of Salt's packages as name=version.
QStringList packageSpecs(const PlannedHost &planned);

Step pinStep(Verb verb, const PinEdit &edit);

/// Gets the target by that verb, as if the pins were moved.
Steps fetchSteps(const PlannedHost &planned, Verb verb, const PlanOptions &options);

/// The job of a host in an upgrade, a download or a roll back.
Steps installSteps(const PlannedHost &planned, const Facts &facts, RunKind kind, const PlanOptions &options,
                   const std::optional<GuardTerms> &guard);

/// Whether the job starts from an unfinished install, and takes that back without finishing it first.
bool goesBackAsItIs(const PlannedHost &planned);

/// What a package manager says of an install over an unfinished one means little.
bool isWorthSimulating(const PlannedHost &planned);

/// The packages that --also-install names for the host's roles.
QStringList extrasFor(const PlannedHost &planned, const PlanOptions &options);
/// Whether the job has a step of that verb.
bool does(const PlannedHost &planned, Verb verb);

} // namespace saltlift
