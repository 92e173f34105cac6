#pragma once

#include "models/plan/plan.h"

namespace saltlift {

/// What sets one host's install apart from the plainest one.
struct InstallTerms {
    std::optional<steps::ArmGuard> guard;
    bool overUnfinished = false;  ///< It starts from an install that was cut short, and does not finish that first.
    bool installsModules = false; ///< It installs the Python modules that earlier steps have fetched.
};

/// Each of Salt's packages as name=version.
QStringList packageSpecs(const PlannedHost &planned);
/// Does `fetch` as if the pins were moved.
Steps fetchSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options);
/// Gets the target by `fetch`, and the installed packages too if the guard may need them.
Steps keepSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options, bool keepsOldPackages);
/// From the command before the install to the command after it.
Steps installSteps(const PlannedHost &planned, const Facts &facts, const PlanOptions &options,
                   const InstallTerms &terms);

/// Whether the job starts from an unfinished install, and takes that back without finishing it first.
bool goesBackAsItIs(const PlannedHost &planned);

/// What a package manager says of an install over an unfinished one means little.
bool isWorthSimulating(const PlannedHost &planned);

/// The packages that --also-install names for the host's roles.
QStringList extrasFor(const PlannedHost &planned, const PlanOptions &options);

} // namespace saltlift
