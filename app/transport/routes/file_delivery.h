#pragma once

#include "app/async/condition.h"
#include "app/host/delivery.h"
#include "models/plan/plan.h"

namespace saltlift {

/// Brings the operator's packages and wheels to the hosts of a run: over SSH, or once to a master and from there
/// through its file server.
class FileDelivery
{
public:
    FileDelivery(Transport &routes, Clock &clock)
        : m_routes(routes), m_clock(clock), m_hosts(routes, clock), m_masterFree(clock)
    {}

    /// Delivers the files that the host's job takes. Gives why that failed, if it did.
    Task<std::optional<Message>> deliver(const Plan &plan, const PlannedHost &planned, DeliveryProgress progress);
    /// Takes the files off the file servers.
    Task<> stopServing(const Plan &plan);

private:
    /// The masters that may have to serve files in that plan.
    QMap<QString, Host> serversIn(const Plan &plan) const;
    Task<std::optional<Message>> deliverTo(Host host, QString folder, LocalFiles files, DeliveryProgress progress);
    /// Gives the Salt environment in which the master serves them.
    Task<Result<QString, Message>> uploadToMaster(Host master, QString folder, LocalFiles files,
                                                  DeliveryProgress progress);

    Transport &m_routes;
    Clock &m_clock;
    HostClient m_hosts;
    QHash<QString, LocalFiles> m_served; ///< By master.
    QHash<QString, QString> m_environments;
    QSet<QString> m_busy;
    Condition m_masterFree;
};

} // namespace saltlift
