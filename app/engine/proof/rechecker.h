#pragma once

#include "app/engine/run/run_context.h"
#include "models/base/message.h"
#include "models/proof/proofs.h"

namespace saltlift {

/// Watches the hosts that have succeeded, and proves them again. One that no longer passes gets a new outcome as soon
/// as that is seen.
class Rechecker
{
public:
    explicit Rechecker(RunContext &run);

    /// Never ends.
    Task<> watch();
    Task<> proveAll(QList<int> hosts);
    /// Tells the guards of those that have passed.
    Task<> confirmGuards(QList<int> hosts);
    /// Brings the failures up to date with what their guards have done, or are doing.
    Task<> awaitGuards();

private:
    Task<> quickProbe(int index);
    Task<bool> isStillHealthy(RunHost host);
    void warn(const RunHost &host, const Messages &warnings);
    Daemons daemonsOf(int index) const;
    Task<> startProofs(QList<int> hosts);
    Task<> proveAgain(RunHost host);
    Task<> followGuard(RunHost host);
    void replaceResult(const RunHost &host, HostResult result);

    RunContext &m_run;
    PingQueue m_pings; ///< Its own, since the run's gathers by the hosts that are in progress.
    Instant m_nextProof;
    QHash<int, Instant> m_nextHealthChecks; ///< At the health of each host.
    QSet<int> m_proving;
    QSet<std::pair<int, QString>> m_confirmed; ///< Hosts, with their guards' jobs.
    Condition m_proofEnded;
    QHash<int, QStringList> m_processes; ///< As last proven, where that is later than the host's result.
    TaskGroup m_proofs;
};

} // namespace saltlift
