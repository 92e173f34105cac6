#pragma once

#include "app/transport/interface/transport.h"
#include "app/transport/ssh/link/channel.h"
#include "app/transport/ssh/session/script_stream.h"
#include "app/transport/ssh/session/session_pool.h"
#include "models/base/message.h"

namespace saltlift::ssh {

/// One call: gets a root shell on the host, on a new session if the kept one fails, and then sends the script once.
class ScriptRun
{
public:
    ScriptRun(SessionPool &pool, EndpointPtr endpoint, Host host, Call call, std::shared_ptr<ScriptStream> stream);

    Task<CallResult> run();

private:
    enum class Retry { Never, BadSession, NoFreeChannel, AtOnce };

    Task<CallResult> attempt();
    Task<std::optional<AccessError>> startShell(Channel &channel, Clock::duration timeout);
    Task<std::optional<AccessError>> awaitRoot(Channel &channel);
    Task<CallResult> exchange(Channel &channel);
    Task<> streamInputAndOutput(Channel &channel);
    CallResult resultOf(const Channel &channel) const;
    AccessError noRootShell(Channel &channel);
    AccessError failWith(Retry retry, const Message &message);

    SessionPool &m_pool;
    const EndpointPtr m_endpoint;
    const Host m_host;
    const Call m_call;
    const std::shared_ptr<ScriptStream> m_stream; ///< Null for a script that only gives a reply.
    const std::chrono::milliseconds m_connectTimeout;
    Retry m_retry = Retry::Never;
};

} // namespace saltlift::ssh
