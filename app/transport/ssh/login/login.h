#pragma once

#include "app/transport/ssh/link/link.h"
#include "app/transport/ssh/link/proxy.h"
#include "app/transport/ssh/login/resources.h"
#include "models/host/host.h"

namespace saltlift::ssh {

struct LoggedIn {
    std::unique_ptr<Proxy> proxy;
    std::shared_ptr<Link> link;
};

/// Connects to an endpoint, verifies its host key and authenticates. It retries only after failures in which the server
/// refused no credentials.
class Login
{
public:
    /// `bastion` is null unless the endpoint has one.
    Login(Resources &resources, EndpointPtr endpoint, const Host &host, std::shared_ptr<Link> bastion);

    Task<Result<LoggedIn, AccessError>> run();

private:
    enum class Retry { Never, Dropped, AtOnce };

    Task<std::optional<AccessError>> attempt();
    Task<ConnectResult> openConnection();
    Task<std::optional<AccessError>> verifyHostKey();
    AccessError handshakeFailure();

    Resources &m_resources;
    const EndpointPtr m_endpoint;
    const Host &m_host;
    const std::shared_ptr<Link> m_bastion;
    LoggedIn m_current;
    QByteArray m_hostKeyAlgorithms;
    Retry m_retry = Retry::Never;
    bool m_hostUsesPenalties = false; ///< Learnt from an earlier connection; see Penalties.
};

} // namespace saltlift::ssh
