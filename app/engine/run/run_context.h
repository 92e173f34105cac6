#pragma once

#include "app/engine/proof/compile_queue.h"
#include "app/engine/proof/highstate_check.h"
#include "app/engine/proof/ping_queue.h"
#include "app/engine/run/journal.h"
#include "app/engine/run/leases.h"
#include "app/transport/routes/file_delivery.h"
#include "models/run/run_host.h"

namespace saltlift {

/// What the tasks of one run share. The driver owns all of it, and outlives them.
struct RunContext {
    Journal &journal;
    Scanner &scanner;
    Leases &leases;
    HighstateCheck &highstate;
    CompileQueue &compiles;
    FileDelivery &delivery;
    std::function<void(const QString &host, int percent, const Message &text)> progress;
    const HostClient &hosts = scanner.environment().hosts;
    const MasterClient &masters = scanner.environment().masters;
    Store &store = scanner.environment().store;
    Clock &clock = scanner.environment().clock;
    QRandomGenerator &random = scanner.environment().random;

    const RunState &state() const { return journal.state(); }
    const Plan &plan() const { return state().plan(); }
    const Timeouts &timeouts() const { return plan().options.timeouts; }
    const Fleet &fleet() const { return scanner.fleet(); }
    RunHost host(int index) const { return {state(), fleet(), index}; }
};

} // namespace saltlift
