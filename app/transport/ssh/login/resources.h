#pragma once

#include "app/transport/ssh/io/work_pool.h"
#include "app/transport/ssh/keys/host_keys.h"
#include "app/transport/ssh/keys/key_ring.h"
#include "app/transport/ssh/login/login_limit.h"
#include "app/transport/ssh/login/penalties.h"
#include "app/transport/ssh/secrets/secret_request.h"

#include <QStandardPaths>

namespace saltlift::ssh {

/// What the I/O threads share. Each part may be used from any of them.
struct Resources {
    const SshOptions options;
    BrokerHandle secrets;
    Quota descriptors;
    LoginLimit loginLimit;
    std::function<void(QString)> notify;
    /// Asks every thread to close idle sessions while too few file descriptors are free.
    std::function<void()> freeDescriptors;

    const std::shared_ptr<HostKeys> hostKeys = std::make_shared<HostKeys>();
    KeyRing keyRing;
    Penalties penalties{QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/saltlift/penalties"};
    // The pools are separate, so that a stuck name server or agent delays only the hosts that need it.
    WorkPool lookups{16};
    WorkPool agentCalls{4};
    WorkPool background{2};
};

} // namespace saltlift::ssh
