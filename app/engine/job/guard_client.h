#pragma once

#include "app/engine/run/run_context.h"
#include "models/base/message.h"

namespace saltlift {

// What a run tells the hosts' guards, and what it takes from them. The record on the host always decides.

/// For a host whose guard has gone back, or tried to: how it is now.
Task<HostResult> resultOfAutoRollback(RunContext &run, RunHost host, GuardRecord guard);

/// For a host that has failed: waits while its guard has something to do about that. Gives the result that follows, if
/// the guard has gone back, or tried to.
Task<std::optional<HostResult>> awaitGuard(RunContext &run, RunHost host);

/// For a host whose last probe has shown a guard. Gives its record afterwards, if it has answered.
Task<std::optional<GuardRecord>> tellGuard(RunContext &run, QString name, GuardRequest word);

/// A master may not go back once one of its minions has moved past it. Gives why the host may not move, or nothing.
Task<Message> commitMasters(RunContext &run, QStringList masters);

} // namespace saltlift
