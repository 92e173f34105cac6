#pragma once

#include "app/ssh/config/endpoint.h"
#include "app/ssh/io/work_pool.h"
#include "app/ssh/link/carrier.h"

namespace saltlift::ssh {

/// Connects by TCP, trying each of the host's addresses in turn.
Task<Dialled> connectDirectly(const Endpoint &endpoint, WorkPool &lookups, std::chrono::milliseconds timeout);

} // namespace saltlift::ssh
