#pragma once

#include "app/transport/ssh/link/carrier.h"
#include "app/transport/ssh/link/link.h"
#include "app/transport/ssh/login/resources.h"
#include "models/host/host.h"

namespace saltlift::ssh {

struct LoggedIn {
    std::unique_ptr<Carrier> carrier;
    std::shared_ptr<Link> link;
};

/// Connects to an endpoint, judges its host key and authenticates; again if nothing was refused and that may help.
class Login
{
public:
    /// `bastion` is null unless the endpoint has one.
    Login(Resources &resources, EndpointPtr endpoint, const Host &host, std::shared_ptr<Link> bastion);

    Task<Result<LoggedIn, AccessError>> run();

private:
    enum class Setback { Final, TurnedAway, TryAgain };

    Task<std::optional<AccessError>> attempt();
    Task<Dialled> dial();
    Task<std::optional<AccessError>> judgeHostKey();
    AccessError handshakeFailure();

    Resources &m_resources;
    const EndpointPtr m_endpoint;
    const Host &m_host;
    const std::shared_ptr<Link> m_bastion;
    LoggedIn m_current;
    QByteArray m_hostKeyAlgorithms;
    Setback m_setback = Setback::Final;
    bool m_hostCharges = false; ///< Known from an earlier connection; see Penalties.
};

} // namespace saltlift::ssh
