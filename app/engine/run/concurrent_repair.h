#pragma once

#include "app/engine/environment.h"
#include "app/store/store.h"

namespace saltlift {

/// A run in progress, in any process on this store, that holds hosts which a repair needs. The repair works under that
/// run's leases, and they take turns: the run neither works on a master nor ends while a repair is beside it.
struct ConcurrentRun {
    QString run; ///< Empty if there is none.
    QString ticket;
    QSet<QString> leased;
    std::shared_ptr<QLockFile> turn;
};

/// Waits for the repair's turn. The error Leased names the hosts that the run still has work for.
Task<Result<ConcurrentRun>> joinConcurrentRun(Store &store, Clock &clock, const Plan &repair);

/// Waits until no repair works beside the run, and keeps others out for as long as the result lives.
Task<std::shared_ptr<QLockFile>> takeTurn(Store &store, Clock &clock, QString run);

} // namespace saltlift
