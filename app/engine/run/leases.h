#pragma once

#include "app/engine/environment.h"
#include "app/engine/scan/shared_calls.h"

namespace saltlift {

/// The hosts that get a job, and their masters, by name.
QMap<QString, Host> hostsToLease(const Plan &plan);

/// A run's leases on the hosts that it changes and on their masters.
class Leases : public QObject
{
    Q_OBJECT

public:
    Leases(Environment &environment, const QString &run, const Plan &plan, const QString &holder);

    /// These hosts belong to the concurrent run whose id this one uses, so release() leaves them leased.
    void keep(const QSet<QString> &hosts) { m_kept = hosts; }
    const LeaseRequest &request() const { return m_request; }
    /// Leases every reachable host, and keeps renewing. The error Leased names another run that holds a host. The error
    /// LeaseFailed names a host that could not write its lease. A `resumed` run ignores that failure, so that its other
    /// hosts are still watched.
    Task<std::optional<Error>> acquire(bool takeOver, bool resumed);
    /// Renews the leases on these masters before a job starts on their minion. Gives why one is not held.
    Task<Message> confirm(QStringList names);
    Task<> release();

    /// Why the lease is not held; empty if it is.
    static Message refusal(const QString &host, const LeaseReply &reply);

signals:
    void lost(const Message &reason);

private:
    Task<> keepRenewing();
    Task<> renewAll(QStringList names);
    Task<> renew(QString name);

    Environment &m_environment;
    LeaseRequest m_request;
    QMap<QString, Host> m_hosts;
    QSet<QString> m_held;
    QSet<QString> m_kept;
    QHash<QString, Message> m_refusals; ///< From each host's last renewal.
    SharedCalls m_renewals;
    TaskGroup m_renewing; ///< Empty unless the leases are held.
};

} // namespace saltlift
