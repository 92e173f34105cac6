#pragma once

#include "app/engine/environment.h"
#include "app/engine/scan/shared_calls.h"
#include "models/base/message.h"

namespace saltlift {

/// The hosts that get a job, and their masters, by name.
QMap<QString, Host> hostsToLease(const Plan &plan);

/// A run's leases on the hosts that it changes and on their masters.
class Leases : public QObject
{
    Q_OBJECT

public:
    Leases(Environment &environment, const QString &run, const Plan &plan, const QString &holder);

    /// These stay leased after the release, for the run whose id this one uses.
    void keep(const QSet<QString> &hosts) { m_kept = hosts; }
    const LeaseRequest &request() const { return m_request; }
    /// Leases every host in reach, and keeps renewing. The error Leased names a rival. "lease-failed" names a host
    /// that could not write its lease, unless the run is `resumed`: its other hosts must not be left unwatched for
    /// that.
    Task<std::optional<Error>> acquire(bool takeOver, bool resumed);
    /// Makes sure that these hosts are still this run's, before a job starts below them. Gives why one is not.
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
