#pragma once

#include "app/engine/environment.h"
#include "app/engine/scan/shared_calls.h"
#include "app/transport/routes/gateway_finder.h"
#include "models/fleet/fleet.h"

namespace saltlift {

/// Keeps a Fleet up to date by probing its hosts and pinging them through their masters.
class Scanner : public QObject
{
    Q_OBJECT

public:
    Scanner(const Environment &environment, Fleet fleet);

    /// This environment has the routes to this fleet's hosts.
    Environment &environment() { return m_environment; }

    const Fleet &fleet() const { return m_fleet; }
    QStringList names() const;

    void setTarget(const QString &target);
    void setProbesAtOnce(qsizetype most) { m_probesAtOnce = most; }
    /// Whether a ping also shows which minions lack their grains.
    void setAsksForGrains(bool asks) { m_asksForGrains = asks; }

    /// Probes the hosts briefly, and whatever it takes to find their masters, and then pings them.
    Task<> scan(QStringList names, bool refreshLists);
    /// Probes the hosts, and whatever it takes to find their masters.
    Task<> probeWithMasters(QStringList names, ProbeDepth depth = ProbeDepth::Full);
    Task<> probe(QString name, ProbeDepth depth = ProbeDepth::Full);
    /// Skips the masters that were probed a moment ago.
    Task<> probeMasters(QStringList masters);
    /// Pings the hosts with one call to each of their masters, and sets their PingResult.
    Task<> ping(QStringList names);
    /// Pings the silent hosts a second time if they may still answer: a minion that is signing in misses a ping.
    Task<> pingTwice(QStringList names);
    /// Pings the hosts, but records only answers and not silence. Gives the hosts that answered.
    Task<QStringList> pingEarly(QStringList names);
    /// Records whether any of a master's minions answered a question to all of them.
    void recordBus(const QString &master, bool carriesAnswers);
    /// Records what a master's own minion answered through it.
    void recordOwnAnswer(const QString &master, const AnsweredVersions &answers);
    /// Records what a host has reported of its guard since its last probe.
    void recordGuard(const QString &name, const GuardRecord &guard);
    void recordTargetAnswers(const QString &master, const Result<TargetAnswers, Message> &answers)
    {
        m_fleet.setTargetAnswers(master, answers);
    }
    void recordNodeGroups(const QString &name, const QStringList &groups);
    /// Copies what another scanner has seen of one of this fleet's hosts.
    void adopt(const HostRecord &record);
    /// Emits `changed` now for all that has changed.
    void flush();

signals:
    void changed(const saltlift::HostRecords &records);

private:
    struct Replies {
        QHash<QString, AnsweredVersions> answers; ///< By master, for the masters that replied.
        QHash<QString, Message> errors;           ///< By master; empty for the masters that replied.
        QHash<QString, QSet<QString>> lackingGrains;
    };

    /// A master's own ping need not wait for the probes of its minions.
    Task<> pingMastersEarly(QStringList masters, QSet<QString> &pinged);
    Task<> probeAll(QStringList names, ProbeDepth depth);
    QStringList mastersToFind(const QSet<QString> &probed);
    void recordProbe(const QString &name, const ScanResult &result);
    Task<Replies> askMasters(QStringList names);
    /// If no minion at all answers through the master, records that as the master's fault and not the minions'.
    Task<> checkPublishing(QString master);
    void recordAnswer(const QString &name, const Replies &replies);
    void recordScan(const QString &name, const ScanResult &scanResult);
    void assess(const QString &name);
    void assessAll();
    void markChanged(const QString &name);
    Task<> flushSoon();

    Environment m_environment;
    Fleet m_fleet;
    QSet<QString> m_changed;
    qsizetype m_probesAtOnce = manyAtOnce;
    bool m_asksForGrains = true;
    quint64 m_probesBegun = 0;
    QHash<QString, quint64> m_recordedProbes; ///< So that a late answer never overwrites a newer one.
    SharedCalls m_masterProbes;
    GatewayFinder m_gateways;
    TaskGroup m_flushing;
};

} // namespace saltlift
