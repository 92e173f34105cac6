#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

class ModuleSync;
class Rechecker;

/// Drives one run to its end: asks the scheduler what is next, and does it.
class RunDriver : public QObject
{
    Q_OBJECT

public:
    /// Takes over the leases and the lock, which are already held.
    RunDriver(Transport &transport, Store &store, const Run &run, const Fleet &fleet, Leases *leases,
              std::unique_ptr<QLockFile> lock, QObject *parent);
    ~RunDriver() override;

    Journal &journal() { return m_journal; }
    Scanner &scanner() { return m_scanner; }
    void begin();

signals:
    void progressed(const QString &host, int percent, const QString &text);
    void closed(const QString &problem);

private:
    void tick();
    void expectAnswers(bool heldByBudget);
    void recheck(int wave);
    void passWave(int wave, bool opening);
    void finish();
    void close(const QString &problem);

    std::unique_ptr<QLockFile> m_lock;
    Journal m_journal;
    Scanner m_scanner;
    AnswerQueue m_answers;
    StatesCheck m_states;
    RunContext m_run;
    std::unique_ptr<QObject> m_tasks; ///< The parent of all that refers to the members above.
    ModuleSync *m_sync;
    Rechecker *m_rechecker;
    QTimer m_soon;
    QTimer m_poll;
    bool m_ready = false; ///< False while a wave's command runs, and before and after the waves.
    bool m_rechecking = false;
    bool m_closed = false;
};

} // namespace saltlift
