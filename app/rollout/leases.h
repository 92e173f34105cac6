#pragma once

#include "app/host/host_client.h"
#include "app/rollout/callback.h"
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
    /// Claims every host in reach, and keeps renewing. The error "leased" names a rival. "lease-failed" names a host
    /// that could not write its lease, unless the run is `resumed`: its other hosts must not be left unwatched for
    /// that.
    void acquire(bool takeOver, bool resumed, const std::function<void(std::optional<Error>)> &done);
    /// Makes sure that these hosts are still this run's, before a job starts below them. Gives why one is not.
    void confirm(const QStringList &names, const Callback<QString> &done);
    void release(const Then &done);

    /// Why the lease is not held; empty if it is.
    static QString refusal(const QString &host, const LeaseReply &reply);

signals:
    void lost(const QString &reason);

private:
    void renew(const QString &name, const Then &done);

    HostClient m_client;
    Claim m_claim;
    QMap<QString, Host> m_hosts;
    QSet<QString> m_held;
    QHash<QString, QString> m_refusals; ///< From each host's last renewal.
    SharedQuestions m_renewals;
    QTimer m_timer;
    int m_renewing = 0;
    Then m_afterRenewals;
};

} // namespace saltlift
