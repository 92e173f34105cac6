#pragma once

#include "models/base/message.h"
#include "models/fleet/fleet.h"

namespace saltlift {

/// Why a daemon would not come back from a restart as it should.
struct RestartProblem {
    Message cause;
    Message advice;
    QString evidence;
};

/// What is on the host now that keeps the unit from starting, so that no restart can help.
std::optional<RestartProblem> whyUnitCannotStart(const Unit &unit, const Facts &facts);

/// That the unit would start another Salt than the package's, which no upgrade reaches.
std::optional<RestartProblem> foreignProgram(const Unit &unit, const Facts &facts);

/// What a restart would cost a daemon that is up: it runs on the id, keys, user, program and configuration that it
/// started with, and would come back on those that are on disk now.
std::optional<RestartProblem> riskOfRestart(const Unit &unit, const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
