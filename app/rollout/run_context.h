#pragma once

#include "app/rollout/compile_queue.h"
#include "app/rollout/courier.h"
#include "app/rollout/highstate_check.h"
#include "app/rollout/journal.h"
#include "app/rollout/leases.h"
#include "app/rollout/ping_queue.h"
#include "models/run/run_host.h"

namespace saltlift {

/// What the tasks of one run share. The driver owns all of it, and outlives them.
struct RunContext {
    const HostClient &hosts;
    const MasterClient &masters;
    Store &store;
    Clock &clock;
    QRandomGenerator &random;
    Journal &journal;
    Scanner &scanner;
    Leases &leases;
    HighstateCheck &highstate;
    CompileQueue &compiles;
    Courier &courier;
    std::function<void(const QString &host, int percent, const QString &text)> progress;

    const RunState &state() const { return journal.state(); }
    const Plan &plan() const { return state().plan(); }
    const Timeouts &timeouts() const { return plan().options.timeouts; }
    const Fleet &fleet() const { return scanner.fleet(); }
    RunHost host(int index) const { return {state(), fleet(), index}; }
};

} // namespace saltlift
