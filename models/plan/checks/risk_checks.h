#pragma once

#include "models/plan/checks/preflight.h"

namespace saltlift {

// These checks predict the harm that a change would do.

/// The result of the operator's own check command.
Checks ownCommandChecks(const PreflightInput &input);
/// Checks of a reboot, of what the minion's restart would end, of states that would undo the plan, and of an earlier
/// try of the same version.
Checks riskChecks(const PreflightInput &input);
/// The block for a host that fails the operator's check before its change.
Check failedOwnCheck(const CheckResult &result);
/// A sentence for each state that would undo what the plan does on the host.
Messages statesThatUndo(const PlannedHost &planned, const QList<StateManagedItem> &managed);

/// Whether the check should be shown again wherever the operator approves the plan.
bool warnsOfHarm(const Check &check);

/// Whether the host is known to ask for a reboot that the plan allows.
bool willReboot(const PlannedHost &planned);
/// Whether a command can be published as it is: a script's path holds no secret.
bool isOnlyAPath(const QString &command);

} // namespace saltlift
