#pragma once

#include "app/engine/environment.h"
#include "app/host/delivery.h"
#include "models/run/run_host.h"

namespace saltlift {

/// Brings the operator's packages and wheels to the hosts of a run: over SSH, or once to a master and from there
/// through its file server.
class FileDelivery
{
public:
    explicit FileDelivery(Environment &environment) : m_environment(environment), m_masterFree(environment.clock) {}

    /// Gives why the host's job cannot start, if it cannot.
    Task<std::optional<QString>> deliver(RunHost host, DeliveryProgress progress);
    /// Takes the files off the file servers.
    Task<> finish(const Plan &plan);

private:
    Task<std::optional<QString>> deliver(RunHost host, QString folder, QStringList files, DeliveryProgress progress);
    /// Gives the environment in which they are served.
    Task<Result<QString>> uploadToMaster(Host master, QString folder, QStringList files, DeliveryProgress progress);

    Environment &m_environment;
    QHash<QString, QStringList> m_served; ///< By master.
    QHash<QString, QString> m_environments;
    QSet<QString> m_busy;
    Condition m_masterFree;
};

} // namespace saltlift
