#pragma once

#include "app/transport/bus/router.h"
#include "models/fleet/fleet.h"
#include "models/plan/plan.h"

namespace saltlift {

/// The transport of one fleet. It knows through which masters each host can be reached, so that a caller needs only the
/// host. Each fleet has its own table, since two fleets can have minions of the same name.
class RouteTable : public Transport
{
public:
    explicit RouteTable(Router &router) : m_router(router) {}

    void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) override;
    OutputHandler openStream(const Host &host, const QByteArray &script, QObject *context, OutputHandler onOutput,
                             std::function<void(CallResult)> ended) override;
    Hosts gatewaysOf(const Host &host) const override;
    void expectMinionsOf(const Host &master) override { m_router.prepareRelay(master); }

    /// Gives the host the masters that have accepted its minion, or the route SSH if it is a master itself. False if it
    /// needs a gateway and has none.
    bool learn(Fleet &fleet, const QString &name);
    /// For a run that starts or resumes before its masters are scanned: the plan says who reports to whom.
    void learn(const Plan &plan);

private:
    void setGateways(const QString &minion, Hosts masters);

    Router &m_router;
    QHash<QString, Hosts> m_gateways; ///< By the minion's name.
    Hosts m_lastGateways;             ///< Most minions have the same, and share this copy.
};

} // namespace saltlift
