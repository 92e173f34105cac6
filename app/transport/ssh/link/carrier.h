#pragma once

#include "app/transport/ssh/io/descriptor.h"
#include "models/base/result.h"

#include <memory>

namespace saltlift::ssh {

/// What lies between a link's socket and its server.
class Carrier
{
public:
    virtual ~Carrier() = default;

    /// Why no server was reached, if the carrier knows. It is asked after the link has failed.
    virtual QString complaint() { return {}; }
    /// Whether the complaint may only mean that a server has too many logins in progress.
    virtual bool wasTurnedAway() { return complaint().isEmpty(); }
};

struct Connection {
    Descriptor socket;
    std::unique_ptr<Carrier> carrier;
};

using Dialled = Result<Connection, QString>;

} // namespace saltlift::ssh
