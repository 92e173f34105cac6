#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Waits for all that worked through a master before its job to work again: its keys and minions, its file server and
/// pillar. With no baseline, it waits for any minion to answer.
class MasterCheck : public HostTask
{
public:
    /// The proof, and who has answered.
    using Done = std::function<void(const Proof &, const Answers &)>;

    MasterCheck(RunContext &run, int index, const std::optional<Baseline> &before, Seconds patience, QObject *parent,
                Done done);
    void begin();

private:
    QStringList idsToAsk() const;
    void hearElsewhere(const BusSnapshot &snapshot);
    void trySignIn();
    void judge();
    void refreshGrains(const Then &done);

    Done m_done;
    bool m_hasBaseline;
    MasterEvidence m_evidence;
    QDeadlineTimer m_deadline;
    int m_passes = 0;
};

} // namespace saltlift
