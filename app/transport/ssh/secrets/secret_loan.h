#pragma once

#include "app/transport/ssh/io/awaited.h"
#include "app/transport/ssh/secrets/secret_broker.h"

#include <atomic>

namespace saltlift::ssh {

/// The broker, and the way to its thread.
struct SecretDesk {
    SecretBroker *broker;
    std::shared_ptr<Mailbox> mailbox;
    std::atomic<quint64> lastRequest = 0;
};

/// A fiber's use of one secret. The broker learns the verdict when the loan ends.
class SecretLoan
{
public:
    SecretLoan(SecretDesk &desk, SecretNeed need);
    SecretLoan(const SecretLoan &) = delete;
    ~SecretLoan();

    /// Has no deadline, since the operator may be asked. The error says what is missing and what to do.
    Task<Result<QString, AccessError>> obtain();
    void setVerdict(Verdict verdict) { m_verdict = verdict; }

private:
    SecretDesk &m_desk;
    const SecretNeed m_need;
    const quint64 m_id;
    Verdict m_verdict = Verdict::Unused;
};

} // namespace saltlift::ssh
