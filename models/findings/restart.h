#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// Why a daemon would not come back from a restart as it should.
struct RestartProblem {
    Message cause;
    Message advice;
    QString evidence;
};

/// A defect on the host that keeps the unit from starting, so that no restart can help.
std::optional<RestartProblem> whyUnitCannotStart(const Unit &unit, const Facts &facts);

/// Reports that the unit would start a Salt from outside the packages, which an upgrade does not change.
std::optional<RestartProblem> foreignProgram(const Unit &unit, const Facts &facts);

/// What would break if a running daemon restarted. It still uses the id, keys, user, program and configuration that it
/// started with, and after a restart it would use those that are on disk now.
std::optional<RestartProblem> riskOfRestart(const Unit &unit, const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
