#pragma once

#include "app/async/task_group.h"
#include "app/host/master_client.h"
#include "app/transport/routes/route_table.h"

#include <QRandomGenerator>

namespace saltlift {

class Store;

/// All that the engine knows of the world, with the routes of one fleet. A simulation can stand in for any of it.
struct Environment {
    Router &router;
    Store &store;
    Clock &clock;
    QRandomGenerator &random;
    RouteTable routes{router};
    HostClient hosts{routes, clock};
    MasterClient masters{routes, clock};

    Environment forAnotherFleet() const { return {router, store, clock, random}; }
};

} // namespace saltlift
