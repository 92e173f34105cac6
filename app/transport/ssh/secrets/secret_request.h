#pragma once

#include "app/transport/ssh/io/awaited.h"
#include "app/transport/ssh/secrets/secret_broker.h"

#include <atomic>

namespace saltlift::ssh {

/// Lets a fiber on an I/O thread post calls to the broker's thread.
struct BrokerHandle {
    SecretBroker *broker;
    std::shared_ptr<CallbackQueue> callbacks;
    std::atomic<quint64> lastRequest = 0;
};

/// A fiber's request for one secret. When it is destroyed, it tells the broker whether the secret worked.
class SecretRequest
{
public:
    SecretRequest(BrokerHandle &handle, SecretNeed need);
    SecretRequest(const SecretRequest &) = delete;
    ~SecretRequest();

    /// Has no deadline, since the operator may be asked. The error says what is missing and what to do.
    Task<Result<QString, AccessError>> obtain();
    void setVerdict(Verdict verdict) { m_verdict = verdict; }

private:
    BrokerHandle &m_handle;
    const SecretNeed m_need;
    const quint64 m_id;
    Verdict m_verdict = Verdict::Unused;
};

} // namespace saltlift::ssh
