#pragma once

#include "app/engine/run/run_context.h"

namespace saltlift {

// A run's requests to the guards on the hosts. The guard's record on the host always decides.

/// Probes and judges a host whose guard has rolled it back, or tried to.
Task<HostResult> resultOfAutoRollback(RunContext &run, RunHost host, GuardRecord guard);

/// Waits until the guard of a failed host has finished. Gives the new result if the guard rolled back, or tried to.
Task<std::optional<HostResult>> awaitGuard(RunContext &run, RunHost host);

/// The host's last probe must have shown a guard. Gives the guard's new record, if the host has answered.
Task<std::optional<GuardRecord>> tellGuard(RunContext &run, QString name, GuardRequest request);

/// A master must not roll back once one of its minions has a newer version, so this commits the masters' guards. Gives
/// why the minion may not be changed, or an empty message.
Task<Message> commitMasters(RunContext &run, QStringList masters);

} // namespace saltlift
