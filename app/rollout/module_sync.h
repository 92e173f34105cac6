#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Has the minions that a run has changed sync their custom modules, beside the run's other work.
class ModuleSync : public QObject
{
public:
    ModuleSync(RunContext &run, QObject *parent);

    /// These hosts have just answered. Their turn comes at once, or when the sync under way has ended.
    void add(const QStringList &names);
    bool isBusy() const { return m_syncing; }
    /// Syncs all that have not confirmed one yet, and notes who still does not. Nothing is synced after that.
    void finish(const Then &done);

private:
    QSet<QString> provenHosts() const;
    void advance();
    /// Gives the ids that did not confirm it.
    void sync(const QSet<QString> &names, const std::function<void(QStringList)> &done);

    RunContext &m_run;
    QSet<QString> m_due;
    QSet<QString> m_tried;
    QSet<QString> m_confirmed;
    Then m_whenIdle;
    bool m_syncing = false;
    bool m_closed;
};

} // namespace saltlift
