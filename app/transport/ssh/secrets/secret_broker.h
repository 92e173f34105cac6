#pragma once

#include "app/transport/ssh/secrets/secret_rate_limit.h"
#include "app/transport/ssh/secrets/secret_store.h"
#include "models/base/result.h"

#include <QSet>

#include <deque>
#include <map>
#include <memory>

namespace saltlift::ssh {

/// Finds a secret for each login that needs one. It uses a known secret if its SecretRateLimit allows that, and
/// otherwise asks the operator.
class SecretBroker : public QObject
{
    Q_OBJECT

public:
    using Grant = Result<QString, NoSecretReason>;

    explicit SecretBroker(const SshOptions &options);

    /// The caller must call settle() for every request, whether or not `reply` has been called.
    void request(quint64 id, SecretNeed need, std::function<void(Grant)> reply);
    void settle(quint64 id, Verdict verdict);

    void answer(quint64 questionId, const std::optional<SecretAnswer> &answer);
    void provide(SecretKind kind, const SecretAnswer &answer);
    void forget(Keychain::Done done);
    /// Lets questions that the operator declined be asked again.
    void forgetDeclines() { m_declined.clear(); }

signals:
    void secretNeeded(const saltlift::SecretQuestion &question);
    void questionWithdrawn(quint64 id);
    void notice(const QString &text);

private:
    struct RateLimit : SecretRateLimit {
        std::deque<quint64> waiting;
    };
    struct Request {
        SecretNeed need;
        std::function<void(Grant)> reply;
        SecretStore::Candidate candidate;
        RateLimit *rateLimit = nullptr;
        quint64 question = 0;
    };
    struct Question {
        SecretNeed need;
        QList<quint64> requests;
        bool announced = false;
    };

    void serve(quint64 id);
    void ask(quint64 id, bool refusedBefore);
    QList<quint64> withdraw(quint64 questionId);
    void serveCoveredQuestions();
    RateLimit &rateLimitOf(const SecretNeed &need, const QString &secret);

    const bool m_canAsk;
    std::map<quint64, Request> m_requests;
    std::map<quint64, Question> m_questions;
    std::map<QByteArray, RateLimit> m_rateLimits;
    QList<quint64> m_awaitingKeychain;
    QStringList m_codes;
    QSet<QString> m_declined;
    quint64 m_lastQuestion = 0;
    SecretStore m_store;
};

} // namespace saltlift::ssh
