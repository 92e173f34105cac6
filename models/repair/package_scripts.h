#pragma once

#include "models/plan/checks/preflight.h"

namespace saltlift {

// What the maintainer scripts of Salt's own packages do to users and owners, by their source from 3006.11 to 3008.6.

/// The steps that keep those scripts from failing, and from leaving files with the wrong owner. They go just before
/// Salt's packages are installed at that version.
Steps scriptGuards(const Facts &facts, const Version &version);

/// What the operator must know or change before those scripts run.
Checks scriptChecks(const PreflightInput &input);

/// The unit's paths that belong to somebody who has no part in Salt, with that owner.
QMap<QString, QString> strangeOwners(const Unit &unit, const Facts &facts);

} // namespace saltlift
