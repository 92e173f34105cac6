#pragma once

#include "app/async/task_group.h"
#include "app/host/master_client.h"
#include "app/transport/routes/route_table.h"

#include <QRandomGenerator>

namespace saltlift {

class Store;

/// The engine's only access to the outside, with the routes of one fleet. A simulation can replace any part of it.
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
