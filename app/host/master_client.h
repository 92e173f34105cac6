#pragma once

#include "app/host/host_client.h"
#include "models/event.h"

namespace saltlift {

/// A master's bus at one moment.
struct BusSnapshot {
    Answers answers;
    Baseline baseline;
};

/// What a master knows of its minions, as Salt prints it.
struct MinionListing {
    QByteArray keysJson; ///< Empty if the host is no master.
    QByteArray grainsJson;
    QStringList connected;
    QStringList syndics;
    QString ownMinionId;
};

/// Questions to a master, each about many minions at once. Minions go by their ids.
class MasterClient
{
public:
    template <typename T>
    using Done = HostClient::Done<T>;

    MasterClient(Transport &transport, QObject *context) : m_client(transport, context) {}

    /// Silent minions are left out. If the master itself gives no answer, that is an error.
    void askVersions(const Host &master, const QStringList &ids, Done<Answers> done) const;
    void askActivity(const Host &master, const QStringList &ids, Done<BusReport> done) const;
    void takeSnapshot(const Host &master, const QStringList &ids, const QStringList &pillarIds,
                      Done<BusSnapshot> done) const;
    /// Runs a function that takes no arguments, and gives the minions that did not confirm it.
    void tell(const Host &master, const QString &function, const QStringList &ids, Done<QStringList> done) const;
    void listMinions(const Host &master, Done<MinionListing> done) const;

private:
    HostClient m_client;
};

} // namespace saltlift
