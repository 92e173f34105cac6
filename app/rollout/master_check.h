#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Waits for all that worked through a master before its job to work again: its minions, its file server and pillar.
class MasterCheck : public HostTask
{
public:
    /// The proof, and who answered last.
    using Done = std::function<void(const Proof &, const Answers &)>;

    /// A head start is added to the time that the minions get.
    MasterCheck(RunContext &run, int index, QObject *parent, Done done, Seconds headStart = {});
    void begin();

private:
    void hearElsewhere(const BusSnapshot &snapshot);
    void judge(const BusSnapshot &snapshot);
    void retry(const Proof &proof);
    void refreshGrains(const Answers &answers, const Then &done);

    Done m_done;
    Baseline m_before;
    QStringList m_ids;
    QDeadlineTimer m_deadline;
};

} // namespace saltlift
