#pragma once

#include "app/transport/ssh/io/work_pool.h"
#include "app/transport/ssh/keys/host_keys.h"
#include "app/transport/ssh/keys/key_ring.h"
#include "app/transport/ssh/login/login_pace.h"
#include "app/transport/ssh/login/penalties.h"
#include "app/transport/ssh/secrets/secret_loan.h"

#include <QStandardPaths>

namespace saltlift::ssh {

/// What the I/O threads share. Each part may be used from any of them.
struct Resources {
    const SshOptions options;
    SecretDesk secrets;
    Quota descriptors;
    LoginPace pace;
    std::function<void(QString)> notify;
    /// Asks every thread to close idle sessions while descriptors are short.
    std::function<void()> makeRoom;

    const std::shared_ptr<HostKeys> hostKeys = std::make_shared<HostKeys>();
    KeyRing keyRing;
    Penalties penalties{QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/saltlift/penalties"};
    // Apart, so that a stuck name server or agent holds up only the hosts that need it.
    WorkPool lookups{16};
    WorkPool agentCalls{4};
    WorkPool chores{2};
};

} // namespace saltlift::ssh
