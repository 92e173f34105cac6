#pragma once

#include "app/store/store.h"
#include "tests/simulator/estate.h"

#include <QCryptographicHash>

namespace saltlift::simulator {

/// Holds what the engine sends and stores against the truth of the machines. It shares no rule with the engine, and of
/// the product uses only the fold of a run's events.
class Promises
{
public:
    Promises(Clock &clock, Estate &estate, bool tracing);

    /// The first promise that was broken, and how; empty if none was.
    const QString &broken() const { return m_broken; }
    void check(bool holds, const char *promise, const QString &subject, const char *otherwise);
    void trace(const QString &text);
    /// Of all that was traced, to show that a seed replays exactly.
    QByteArray digest() const { return m_digest.result(); }

    /// The store is opened anew with each life of the desktop.
    void useStore(Store *store) { m_store = store; }
    /// From now until the run closes, the engine may change hosts.
    void allowChanges(bool allowed) { m_changesAllowed = allowed; }
    void runOpened(const Run &run);
    /// Reads what the open run has stored since the last time.
    void readEvents();
    const RunState &run() const { return *m_run; }
    const std::map<QString, RunState> &runs() const { return m_runs; }

    void requestSent(const Machine &machine, const QStringList &words);
    void jobBegins(const Machine &machine, const Job &job);
    void afterStep();
    /// Once every guard has ended.
    void checkMorning();

private:
    /// When things were last so.
    struct Memory {
        Instant probed;   ///< By a request of the engine's.
        Instant turnCame; ///< In the open run, or in its last resume.
        Instant active;
        std::map<Point, Instant> fullyInstalled;
        std::map<Point, Instant> masterRan;
        bool everProven = false;
        bool wasGoingBack = false;
    };

    void take(const Event &event);
    void checkLanguage(const QString &stored);
    void checkStart(const Machine &machine, const QStringList &words);
    void checkOrder(const Machine &machine, Point target);
    void checkLimits(const Machine &machine);
    void checkHarm();
    void checkProof(const Machine &machine, const HostResult &result, Instant since);
    void checkEnd();
    void checkGoingBack(const Machine &machine);
    void checkAgreement(const Machine &machine, const HostResult &result);
    const PlannedHost &planned(const Machine &machine) const;
    const HostRun &hostRun(const Machine &machine) const;

    Clock &m_clock;
    Estate &m_estate;
    bool m_tracing;
    QCryptographicHash m_digest{QCryptographicHash::Md5};
    QString m_broken;
    Store *m_store = nullptr;
    bool m_changesAllowed = false;
    std::map<QString, RunState> m_runs;
    RunState *m_run = nullptr;
    qsizetype m_eventsRead = 0;
    Instant m_wavesEnded;
    std::map<QString, Memory> m_memory;
};

} // namespace saltlift::simulator
