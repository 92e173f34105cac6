#pragma once

#include "app/engine/run/run_context.h"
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
    /// Tells the guards of these hosts that their host has passed.
    Task<> confirmGuards(QList<int> hosts);
    /// Waits for the guards of failed hosts, and updates the results with what the guards did.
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
    PingQueue m_pings; ///< Separate from the run's queue, which waits for the hosts that are in progress.
    Instant m_nextProof;
    QHash<int, Instant> m_nextHealthChecks; ///< By the index of the host.
    QSet<int> m_proving;
    QSet<std::pair<int, QString>> m_confirmed; ///< Hosts, with their guards' jobs.
    Condition m_proofEnded;
    QHash<int, QStringList> m_processes; ///< From the last proof, if that is later than the host's result.
    TaskGroup m_proofs;
};

} // namespace saltlift
