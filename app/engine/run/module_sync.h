#pragma once

#include "app/engine/run/run_context.h"

namespace saltlift {

/// Has the minions that a run has changed sync their custom modules, beside the run's other work.
class ModuleSync
{
public:
    explicit ModuleSync(RunContext &run) : m_run(run), m_closed(!run.plan().traits().isRollout), m_syncing(run.clock) {}

    /// Adds hosts that have just answered. They are synced at once, or when the sync in progress has ended.
    void add(const QStringList &names);
    bool isBusy() const { return !m_syncing.isEmpty(); }
    /// Syncs the hosts that have not confirmed a sync yet, and notes those that still do not. Nothing is synced later.
    Task<> finish();

private:
    QSet<QString> provenHosts() const;
    Task<> syncThoseDue();
    /// Gives the ids that did not confirm it.
    Task<QStringList> sync(QSet<QString> names);

    RunContext &m_run;
    QSet<QString> m_due;
    QSet<QString> m_tried;
    QSet<QString> m_confirmed;
    bool m_closed;
    TaskGroup m_syncing;
};

} // namespace saltlift
