#pragma once

#include "app/async/task_group.h"
#include "app/host/master_client.h"

#include <QRandomGenerator>

namespace saltlift {

class Store;

/// All that the engine knows of the world. A simulation can stand in for any of it.
struct Environment {
    HostClient hosts;
    MasterClient masters;
    Store &store;
    Clock &clock;
    QRandomGenerator &random;
};

} // namespace saltlift
