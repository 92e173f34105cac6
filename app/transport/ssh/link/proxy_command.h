#pragma once

#include "app/transport/ssh/link/proxy.h"

namespace saltlift::ssh {

/// Starts a ProxyCommand whose tokens have been filled in.
ConnectResult startProxyCommand(const QString &command);

} // namespace saltlift::ssh
