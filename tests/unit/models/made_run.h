#pragma once

#include "made_hosts.h"
#include "models/run/run_host.h"

namespace made {

/// An upgrade of "master" and "web" from 3006.26 to 3006.27, and a fleet that the test moves on.
struct SmallRun {
    explicit SmallRun(const PlanOptions &options = {})
        : state(Run{"run", planFor({master("master", "3006.26"), minion("web", "3006.26")}, options)})
    {
        see(master("master", "3006.27"), minion("web", "3006.26"));
    }

    void see(const Facts &above, const Facts &below) { fleet = askedFleetOf({above, below}); }
    RunHost host(const QString &name = "web") const { return {state, fleet, state.indexOf(name)}; }

    RunState state;
    Fleet fleet;
};

} // namespace made
