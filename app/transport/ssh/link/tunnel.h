#pragma once

#include "app/transport/ssh/link/link.h"
#include "app/transport/ssh/link/proxy.h"

namespace saltlift::ssh {

/// Reaches an endpoint through a channel of its bastion's link. The socket can be used at once: what is written to it
/// follows as soon as the bastion has connected.
ConnectResult openTunnel(const std::shared_ptr<Link> &bastion, const EndpointPtr &endpoint);

} // namespace saltlift::ssh
