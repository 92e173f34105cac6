#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// Whether the target brings another Python, for which salt-pip has another folder.
bool changesPython(const PlannedHost &planned);

/// Unpacks the target beside the installed Salt, and compares the two. This changes nothing that the host uses.
Steps rehearsalSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request, bool stopsJob);
/// For a job with no rehearsal: fetches the Python modules that its install needs, if it needs any.
Steps fetchModuleSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request);

/// Whether salt-pip installs the modules that the job has fetched.
bool installsFetchedModules(const PlannedHost &planned, const Facts &facts, const PlanOptions &options);

/// A hash of all that a rehearsal's result depends on: the host, both versions and the modules.
QString rehearsalBasis(const PlannedHost &planned);

/// Whether that step or a later one compiles states.
bool isCompiling(const Steps &steps, qsizetype step);

/// The extensions that the options name and the host does not have.
QStringList lackingExtensions(const Facts &facts, const PlanOptions &options);

} // namespace saltlift
