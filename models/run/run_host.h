#pragma once

#include "models/fleet/fleet.h"
#include "models/run/run_state.h"

namespace saltlift {

/// One host of a run, as a view of the run's state and the fleet. Both must outlive it.
struct RunHost {
    const RunState &state;
    const Fleet &fleet;
    int index;

    const Plan &plan() const { return state.plan(); }
    const PlannedHost &planned() const { return plan().hosts.at(index); }
    const HostRun &run() const { return state.hosts().at(index); }
    const QString &name() const { return planned().host.name; }
    const HostRecord &record() const { return fleet.at(name()); }
    bool hasJob() const { return !run().jobId.isEmpty(); }
};

} // namespace saltlift
