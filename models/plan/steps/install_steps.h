#pragma once

#include "models/plan/plan.h"

namespace saltlift {

/// How one host's install differs from a plain install.
struct InstallSettings {
    std::optional<steps::ArmGuard> guard;
    bool overUnfinished = false;  ///< It starts from an install that was cut short, and does not finish that first.
    bool installsModules = false; ///< It installs the Python modules that earlier steps have fetched.
};

/// Each of Salt's packages as name=version.
QStringList packageSpecs(const PlannedHost &planned);
/// The steps that run `fetch` as if the pins were already edited.
Steps fetchSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options);
/// The steps that get the wanted version with `fetch`, and also the old packages if the guard may need them.
Steps keepSteps(const PlannedHost &planned, const Step &fetch, const PlanOptions &options, bool keepsOldPackages);
/// The steps from the operator's command before the install to the command after it.
Steps installSteps(const PlannedHost &planned, const Facts &facts, const PlanOptions &options,
                   const InstallSettings &settings);

/// Whether the job rolls an unfinished install back without finishing it first.
bool rollsBackUnfinishedInstall(const PlannedHost &planned);

/// False for an install over an unfinished one, because its simulation is not reliable.
bool isWorthSimulating(const PlannedHost &planned);

/// The packages that --also-install names for the host's roles.
QStringList extrasFor(const PlannedHost &planned, const PlanOptions &options);

} // namespace saltlift
