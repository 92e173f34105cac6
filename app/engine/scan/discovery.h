#pragma once

#include "app/engine/engine.h"
#include "app/host/master_client.h"

namespace saltlift {

/// Lists a master's minions, and those of its syndics in turn. Notes and failed logins go out as the engine's signals.
Task<Result<Hosts>> discoverHosts(const MasterClient &client, Host master, Engine &engine);

} // namespace saltlift
