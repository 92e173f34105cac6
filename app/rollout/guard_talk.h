#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

// What a run tells the hosts' guards, and what it takes from them. The record on the host always decides.

/// For a host whose guard has gone back, or tried to: how it is now.
Task<HostResult> resultOfWayBack(RunContext &run, RunHost host, GuardRecord guard);

/// For a host that has failed: waits while its guard has something to do about that. Gives the result that follows, if
/// the guard has gone back, or tried to.
Task<std::optional<HostResult>> awaitGuard(RunContext &run, RunHost host);

/// Tells a host's guard, if its last probe has shown one, that the upgrade stands. False if that is too late, or if the
/// guard has not been heard to agree.
Task<bool> standDownGuard(RunContext &run, QString name);

/// A master may not go back once one of its minions has moved past it. Gives why the host may not move, or nothing.
Task<QString> commitMasters(RunContext &run, QStringList masters);

} // namespace saltlift
