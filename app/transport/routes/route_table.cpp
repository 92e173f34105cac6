#include "app/transport/routes/route_table.h"

#include "models/change/follow_ups.h"

namespace saltlift {

void RouteTable::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    m_router.call(host, gatewaysOf(host), std::move(call), context, std::move(done));
}

Transport::OutputHandler RouteTable::openStream(const Host &host, const QByteArray &script, QObject *context,
                                                OutputHandler onOutput, std::function<void(CallResult)> ended)
{
    return m_router.ssh().openStream(host, script, context, std::move(onOutput), std::move(ended));
}

Hosts RouteTable::gatewaysOf(const Host &host) const
{
    return host.route == Route::Ssh ? Hosts() : m_gateways.value(host.name);
}

bool RouteTable::learn(Fleet &fleet, const QString &name)
{
    const HostRecord &record = fleet.at(name);
    if (record.host.route == Route::Ssh)
        return true;
    if (record.facts() && record.facts()->master) {
        fleet.setRoute(name, Route::Ssh);
        return true;
    }
    Hosts masters;
    for (const QString &master : fleet.masters()) {
        if (fleet.hasAccepted(master, record.host.minionId()))
            masters << fleet.at(master).host;
    }
    // A master that is unreachable for a moment stays the gateway of its minions.
    if (!masters.isEmpty())
        setGateways(name, masters);
    return m_gateways.contains(name);
}

void RouteTable::learn(const Plan &plan)
{
    QHash<QString, Host> byName;
    for (const Host &host : hostsOf(plan))
        byName.insert(host.name, host);
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.host.route == Route::Ssh || m_gateways.contains(planned.host.name))
            continue;
        Hosts masters;
        for (const QString &name : planned.masters) {
            if (byName.contains(name))
                masters << byName.value(name);
        }
        if (!masters.isEmpty())
            setGateways(planned.host.name, masters);
    }
}

void RouteTable::setGateways(const QString &minion, Hosts masters)
{
    for (Host &master : masters)
        master.route = Route::Ssh;
    if (masters != m_lastGateways)
        m_lastGateways = masters;
    m_gateways.insert(minion, m_lastGateways);
}

} // namespace saltlift
