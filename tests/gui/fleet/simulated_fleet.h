#pragma once

#include "app/transport/ssh/ssh_transport.h"

#include <QHash>
#include <QMutex>
#include <QSet>

namespace saltlift {

/// A transport whose hosts exist only here: a master and its minions, on 3006.29 with 3006.30 available. An upgrade
/// works, but for a bad release, and a repair ends any fault.
class SimulatedFleet : public SshTransport
{
public:
    enum class Fault { None, Interrupted, AgentDown, OldCode, StrayProcess, UnitChanged, PostinstFails, BadRelease };

    struct Machine {
        bool upgraded = false;
        Fault fault = Fault::None;
        int jobs = 0;
        int looks = 0; ///< At its last job.
        bool repairs = false;
        bool rehearses = false;
        int installStep = 0;
        bool hasWayBack = true;      ///< Its installed version is still offered.
        QByteArray guard;            ///< The lines of its guard's record.
        QByteArray states = "usual"; ///< Its kind.
        QByteArray causes;           ///< The lines that its rehearsal prints.
        QByteArray alsoOffered;      ///< A version to rehearse.
    };

    /// Shared with the test, which asks it for the truth.
    struct Estate {
        Hosts hosts; ///< The master first.
        QHash<QString, Machine> machines;
        QMutex mutex;
        QSet<QString> logins;
        int publishes = 0;
    };

    /// "master", "minion1" and so on.
    static std::shared_ptr<Estate> numbered(int hosts);
    static QByteArray roster(const std::shared_ptr<Estate> &estate);

    /// A job takes `looks` looks at its log.
    SimulatedFleet(std::shared_ptr<Estate> estate, int looks);

    void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) override;
    OutputHandler openStream(const Host &host, const QByteArray &script, QObject *context, OutputHandler onOutput,
                             std::function<void(CallResult)> ended) override;
    /// Questions to the master that covered its minions.
    int questions() const { return m_questions; }

private:
    QByteArray run(const QString &host, const QByteArray &request);
    QByteArray answer(const QString &host, const QByteArray &request);
    QByteArray askMinions(const QList<QByteArray> &words);
    QByteArray probe(const QString &host) const;
    QByteArray watch(const QString &host, qint64 offset);

    std::shared_ptr<Estate> m_estate;
    int m_looks;
    int m_questions = 0;
};

} // namespace saltlift
