#pragma once

#include "app/transport/ssh/link/carrier.h"

namespace saltlift::ssh {

/// Starts a ProxyCommand whose tokens have been filled in.
Dialled startProxyCommand(const QString &command);

} // namespace saltlift::ssh
