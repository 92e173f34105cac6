#pragma once

#include "app/transport/ssh/config/endpoint.h"
#include "app/transport/ssh/io/work_pool.h"
#include "app/transport/ssh/link/proxy.h"

namespace saltlift::ssh {

/// Connects by TCP, trying each of the host's addresses in turn.
Task<ConnectResult> connectDirectly(const Endpoint &endpoint, WorkPool &lookups, std::chrono::milliseconds timeout);

} // namespace saltlift::ssh
