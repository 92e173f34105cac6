#pragma once

#include "app/transport/ssh/secrets/secret_store.h"
#include "app/transport/ssh/secrets/secret_trial.h"
#include "models/base/result.h"

#include <QSet>

#include <deque>
#include <map>
#include <memory>

namespace saltlift::ssh {

/// Finds a secret for each login that needs one: a known one that its trial admits, or else the operator's answer.
class SecretBroker : public QObject
{
    Q_OBJECT

public:
    using Grant = Result<QString, Lack>;

    explicit SecretBroker(const SshOptions &options);

    /// Every request is settled in the end, whether or not `reply` has been called.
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
    struct Trial : SecretTrial {
        std::deque<quint64> waiting;
    };
    struct Request {
        SecretNeed need;
        std::function<void(Grant)> reply;
        SecretStore::Candidate lent;
        Trial *trial = nullptr;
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
    Trial &trialOf(const SecretNeed &need, const QString &secret);

    const bool m_canAsk;
    std::map<quint64, Request> m_requests;
    std::map<quint64, Question> m_questions;
    std::map<QByteArray, Trial> m_trials;
    QList<quint64> m_awaitingKeychain;
    QStringList m_codes;
    QSet<QString> m_declined;
    quint64 m_lastQuestion = 0;
    SecretStore m_store;
};

} // namespace saltlift::ssh
