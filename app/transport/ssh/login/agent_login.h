#pragma once

#include "app/transport/ssh/io/work_pool.h"
#include "app/transport/ssh/keys/public_key.h"
#include "app/transport/ssh/link/link.h"
#include "models/base/message.h"
#include "models/base/result.h"

namespace saltlift::ssh {

/// Logs in with keys that ssh-agent holds.
///
/// libssh would block on the agent without a deadline, and offer every key in it. So its call runs on another thread,
/// against a socket on which this fiber plays the agent: it lists one chosen key at a time, and has the real one sign.
class AgentLogin
{
public:
    struct Offer {
        PublicKey shown;
        PublicKey held; ///< Differs where a certificate comes from a file.
    };

    AgentLogin(Link &link, WorkPool &threads, std::chrono::milliseconds timeout);

    Task<Result<QList<PublicKey>, Message>> listKeys(QString socketPath);
    /// Gives one of libssh's SSH_AUTH_ results; SSH_AUTH_AGAIN if the server did not answer in time.
    Task<int> offer(QList<Offer> offers);
    bool failedToSign() const { return m_failedToSign; }

private:
    struct LibsshEnd;

    Task<int> awaitVerdict(std::shared_ptr<LibsshEnd> end);
    Task<int> callLibssh(std::shared_ptr<LibsshEnd> end);
    Task<QByteArray> answer(QByteArray request);
    Task<std::optional<QByteArray>> askAgent(QByteArray request, Deadline deadline);

    Link &m_link;
    WorkPool &m_threads;
    std::chrono::milliseconds m_timeout;
    Descriptor m_agent;
    Descriptor m_ourEnd;
    Offer m_offer;
    bool m_failedToSign = false;
};

} // namespace saltlift::ssh
