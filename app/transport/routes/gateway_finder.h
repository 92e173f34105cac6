#pragma once

#include "app/async/condition.h"
#include "app/async/task_group.h"
#include "app/host/host_client.h"
#include "app/transport/routes/route_table.h"

namespace saltlift {

/// Probes a fleet's hosts, and on the way finds the masters through which its minions can be reached. An inventory need
/// not say which of its hosts are masters.
class GatewayFinder
{
public:
    using MasterFound = std::function<void(const QString &name, const ScanResult &)>;

    GatewayFinder(RouteTable &routes, Clock &clock, Fleet &fleet, MasterFound masterFound);

    /// Lets the search try every host again.
    void beginScan();
    /// Opens the relays on those of the hosts that the others will probably be reached through, and gives their names.
    QStringList prepareLikelyGateways(const QStringList &names);
    /// Puts the hosts first that others may have to wait for.
    void sortGatewaysFirst(QStringList &names) const;
    /// Ends once the host has a gateway, or none is to be found.
    Task<> awaitGateway(QString name);
    Task<ScanResult> probe(QString name, ProbeDepth depth);
    /// Ends after the next probe over SSH, once no other is in progress.
    Task<> awaitDirectProbes();
    /// The fleet has recorded a scan of a master.
    void noteMaster() { m_masterSeen.wakeAll(); }
    /// Those of the hosts, just probed, that can now be reached by another route.
    Task<QStringList> withNewRoutes(QStringList names);

private:
    Task<> searchMasters();
    Task<> tryAsMaster(QString name);

    RouteTable &m_routes;
    Clock &m_clock;
    HostClient m_hosts;
    Fleet &m_fleet;
    MasterFound m_masterFound;
    QSet<QString> m_tried;                 ///< As masters, since the scan began.
    QHash<QString, AccessError> m_newKeys; ///< Of hosts that may be masters, and whose keys are not trusted yet.
    int m_directProbes = 0;
    Condition m_masterSeen;
    TaskGroup m_search;
};

/// The hosts to log in to next, in the search for a master. First come those whose route is SSH, all at once. Then come
/// the others that no master can tell about, in growing numbers and with likely names first.
QStringList candidateMasters(const Fleet &fleet, const Transport &routes, const QSet<QString> &tried);

} // namespace saltlift
