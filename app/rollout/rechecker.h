#pragma once

#include "app/rollout/run_context.h"
#include "models/proofs.h"

namespace saltlift {

/// Keeps an eye on the hosts that have succeeded, and proves them again. One that no longer passes gets a new outcome
/// as soon as that is seen.
class Rechecker : public QObject
{
public:
    Rechecker(const RunContext &run, QObject *parent);

    void startWatching();
    void stopWatching() { m_watching = false; }
    void prove(const QList<int> &hosts, const Then &done);

private:
    void watch();
    void glance(int host, const Then &done);
    Daemons daemonsOf(int host) const;
    void proveOne(int host, const Then &done);
    void take(int host, HostResult result);

    AnswerQueue m_answers; ///< Its own, since the run's gathers by the hosts that are under way.
    RunContext m_run;
    QDeadlineTimer m_nextProof;
    QHash<int, QList<Then>> m_proving;
    QHash<int, QStringList> m_processes; ///< As last proven, where that is later than the host's result.
    bool m_watching = false;
};

} // namespace saltlift
