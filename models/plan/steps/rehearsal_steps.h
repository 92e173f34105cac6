#pragma once

#include "models/plan/planner.h"

namespace saltlift {

/// Whether the target brings another Python, for which salt-pip has another folder.
bool changesPython(const PlannedHost &planned);

/// Unpacks the target beside the installed Salt, and compares the two. This changes nothing that the host uses.
Steps rehearsalSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request, bool stopsJob);
/// For a job with no rehearsal: fetches the Python modules that its install needs, if it needs any.
Steps fetchModuleSteps(const PlannedHost &planned, const Facts &facts, const PlanRequest &request);

/// Whether salt-pip installs what those steps have fetched.
bool installsFetchedModules(const PlannedHost &planned, const Facts &facts, const PlanOptions &options);

/// Stands for all that a rehearsal's result is about: the host, both versions and the modules.
QString rehearsalBasis(const PlannedHost &planned);

/// Whether the job is still in those steps.
bool isCompiling(const Steps &steps, qsizetype step);

/// The extensions that the options name and the host does not have.
QStringList lackingExtensions(const Facts &facts, const PlanOptions &options);

} // namespace saltlift
