#pragma once

#include "app/engine/proof/rechecker.h"
#include "app/engine/run/module_sync.h"

namespace saltlift {

/// Drives one run to its end: asks the scheduler what is next, and does it.
class RunDriver : public QObject
{
    Q_OBJECT

public:
    /// The leases are already held.
    RunDriver(Scanner &scanner, const Run &run, Leases &leases);

    Journal &journal() { return m_journal; }
    /// Gives why the run could not be driven to its end, if it could not.
    Task<Message> drive();

signals:
    void progressed(const QString &host, int percent, const QString &text);

private:
    Task<> runToEnd();
    Task<> runWaves();
    QStringList unseenHosts() const;
    void expectAnswers(bool heldByBudget);
    Task<> recheck(int wave);
    Task<QStringList> findHostsWithErrors(int wave);
    Task<> openOrCloseWave(int wave, bool opening);

    Environment &m_environment;
    Journal m_journal;
    Scanner &m_scanner;
    PingQueue m_pings;
    HighstateCheck m_highstate;
    CompileQueue m_compiles;
    FileDelivery m_delivery;
    RunContext m_run;
    ModuleSync m_sync;
    Rechecker m_rechecker;
};

} // namespace saltlift
