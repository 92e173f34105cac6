#pragma once

#include "app/ssh/link/channel.h"
#include "app/ssh/session/session_pool.h"
#include "app/transport/transport.h"

namespace saltlift::ssh {

/// One call: gets a root shell on the host, on a new session if the kept one fails, and then sends the script once.
class ScriptRun
{
public:
    ScriptRun(SessionPool &pool, EndpointPtr endpoint, Host host, Call call);

    Task<CallResult> run();

private:
    enum class Setback { Final, BadSession, NoRoom, TryAgain };

    Task<CallResult> attempt();
    Task<std::optional<AccessError>> startShell(Channel &channel, Clock::duration timeout);
    Task<std::optional<AccessError>> awaitRoot(Channel &channel);
    Task<CallResult> exchange(Channel &channel);
    AccessError noRootShell(Channel &channel);
    AccessError setBack(Setback setback, const QString &message);

    SessionPool &m_pool;
    const EndpointPtr m_endpoint;
    const Host m_host;
    const Call m_call;
    const std::chrono::milliseconds m_connectTimeout;
    Setback m_setback = Setback::Final;
};

} // namespace saltlift::ssh
