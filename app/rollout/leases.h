#pragma once

#include "app/host/host_client.h"
#include "app/rollout/shared_questions.h"

#include <QTimer>

namespace saltlift {

/// A run's claims on the hosts that it changes and on their masters.
class Leases : public QObject
{
    Q_OBJECT

public:
    Leases(Transport &transport, const QString &run, const Plan &plan, const QString &holder, QObject *parent);

    const Claim &claim() const { return m_claim; }
    /// Claims every host in reach, and keeps renewing. On a refusal `done` gets the reason.
    void acquire(bool takeOver, const std::function<void(QString refusal)> &done);
    /// Makes sure that these hosts are still this run's, before a job starts below them.
    void confirm(const QStringList &names, const Then &done);
    void release(const Then &done);

    static QString refusal(const QString &host, const Rival &rival);

signals:
    void lost(const QString &reason);

private:
    void renew(const QString &name, const Then &done);

    HostClient m_client;
    Claim m_claim;
    QMap<QString, Host> m_hosts;
    QSet<QString> m_held;
    SharedQuestions m_renewals;
    QTimer m_timer;
    int m_renewing = 0;
    Then m_afterRenewals;
};

} // namespace saltlift
