#pragma once

#include "app/transport/ssh/io/descriptor.h"
#include "models/base/message.h"
#include "models/base/result.h"

#include <memory>

namespace saltlift::ssh {

/// A tunnel through a jump host, or a ProxyCommand. The base class stands for a direct connection, which has no proxy.
class Proxy
{
public:
    virtual ~Proxy() = default;

    /// Why the proxy reached no server, or an empty text if it does not know. Call this after the link has failed.
    virtual Message failure() { return {}; }
    /// Whether the server may have dropped the connection only because it has too many logins in progress.
    virtual bool wasDropped() { return failure().isEmpty(); }
};

struct Connection {
    Descriptor socket;
    std::unique_ptr<Proxy> proxy;
};

using ConnectResult = Result<Connection, Message>;

} // namespace saltlift::ssh
