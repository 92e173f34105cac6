#pragma once

#include "app/host/master_client.h"
#include "app/rollout/callback.h"
#include "app/rollout/shared_questions.h"
#include "models/fleet.h"

#include <QTimer>

namespace saltlift {

/// Keeps a Fleet up to date by probing its hosts and asking its masters. Callbacks are dropped with the scanner.
class Scanner : public QObject
{
    Q_OBJECT

public:
    Scanner(Transport &transport, Fleet fleet, QObject *parent);

    const Fleet &fleet() const { return m_fleet; }
    Transport &transport() const { return m_transport; }
    QStringList names() const;

    void setProbesAtOnce(qsizetype most) { m_probesAtOnce = most; }

    /// Probes the hosts briefly, and whatever it takes to find their masters, and then asks those who answers.
    void scan(const QStringList &names, bool refreshLists, const Callback<> &done);
    /// The same with whole probes, and without the question.
    void survey(const QStringList &names, const Callback<> &done) { survey(names, ProbeDepth::Whole, done); }
    void probe(const QString &name, const Callback<> &done) { probe(name, ProbeDepth::Whole, done); }
    void probeBriefly(const QString &name, const Callback<> &done) { probe(name, ProbeDepth::Brief, done); }
    /// Probes masters, unless that was done a moment ago.
    void glanceAt(const QStringList &masters, const Callback<> &done);
    /// One question to each master of these hosts. Sets their Hearing.
    void hear(const QStringList &names, const Callback<> &done);
    /// The same, and once more for those whose silence may pass: a minion that is signing in misses a question.
    void hearPatiently(const QStringList &names, const Callback<> &done);
    /// The same question, but only answers count. Gives the hosts that answered.
    void overhear(const QStringList &names, const Callback<QStringList> &done);
    /// Takes in whether any of a master's minions answered a question that was put to all.
    void noteBus(const QString &master, bool carriesAnswers);
    /// Takes in what a master's own minion answered through it.
    void noteOwnAnswer(const QString &master, const Answers &answers);
    /// Takes in what another scanner has seen of one of this fleet's hosts.
    void adopt(const HostRecord &record);
    /// Emits `changed` now for all that has changed.
    void flush();

signals:
    void changed(const saltlift::HostRecords &records);

private:
    struct Replies {
        QHash<QString, Answers> answers; ///< By master, of those that could tell.
        QHash<QString, QString> errors;  ///< By master, and empty for those.
        QHash<QString, QSet<QString>> lackingGrains;
    };

    void askMasters(const QStringList &names, const std::function<void(const Replies &)> &done);
    void noteHearing(const QString &name, const Replies &replies);
    void see(const QString &name, const Sighting &sighting);
    void assess(const QString &name);
    void assessAll();
    void touch(const QString &name);
    void survey(const QStringList &names, ProbeDepth depth, const Then &done);
    void probe(const QString &name, ProbeDepth depth, const Then &done);
    void probeAll(const QStringList &names, ProbeDepth depth, const Then &done);
    QStringList mastersToFind(const QSet<QString> &probed);
    void findMasters(QSet<QString> probed, ProbeDepth depth, const Then &done);
    QStringList silentAround(const QStringList &names) const;

    Transport &m_transport;
    Fleet m_fleet;
    SharedQuestions m_glances;
    QSet<QString> m_changed;
    QTimer m_flushTimer;
    qsizetype m_probesAtOnce = manyAtOnce;
    quint64 m_lastTicket = 0;
    QHash<QString, quint64> m_shownTickets; ///< So that a late answer never overwrites a newer one.
};

} // namespace saltlift
