#pragma once

#include "app/engine/environment.h"
#include "app/store/store.h"

namespace saltlift {

/// A run in progress, in any process on this store, that holds hosts which a repair needs. The repair uses that run's
/// leases. While the repair holds the lock `turn`, the run neither works on a master nor ends.
struct ConcurrentRun {
    QString run; ///< Empty if there is none.
    QString ticket;
    QSet<QString> leased;
    std::shared_ptr<QLockFile> turn;
};

/// Waits for the repair's turn. The error Leased names the hosts that the run still has work for.
Task<Result<ConcurrentRun>> joinConcurrentRun(Store &store, Clock &clock, const Plan &repair);

/// Takes the lock that a run and its concurrent repairs share. Waits while another of them holds it.
Task<std::shared_ptr<QLockFile>> takeRepairLock(Store &store, Clock &clock, QString run);

} // namespace saltlift
