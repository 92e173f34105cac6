#pragma once

#include "app/engine/scan/scanner.h"

namespace saltlift {

/// Gathers the hosts that wait for their last proof, so that a master gets one question for all of them.
class PingQueue : public QObject
{
    Q_OBJECT

public:
    /// Each host has `timeout` to answer, from its first ping.
    PingQueue(Scanner &scanner, Clock &clock, Seconds timeout);

    /// Ends once the host has answered, or cannot be expected to any more. Its record then has the PingResult.
    Task<> awaitAnswer(QString name);
    /// Says that the host will call awaitAnswer() in a few seconds. The last hosts of a wave are pinged meanwhile.
    void announce(const QString &name);
    /// Cancels announce().
    void withdraw(const QString &name);
    /// Sets how many hosts to gather for one ping. While more are about to start, no host is pinged early.
    void expect(qsizetype hosts, bool moreToStart = false);

signals:
    void answered(const QStringList &names);

private:
    struct Waiter {
        explicit Waiter(Clock &clock) : released(clock) {}
        Condition released;
        std::optional<Instant> deadline;
    };
    enum class Early { NotPinged, Pinged, Answered };

    Task<> serve();
    Task<> gather();
    /// True if some host needs another ping.
    Task<bool> pingWaiters();
    void pingEarlyIfComplete();
    Task<> pingEarly(QStringList names);
    QStringList waiting() const;
    bool isComplete() const { return std::ssize(m_waiters) >= m_expected; }
    void release(const QString &name);

    Scanner &m_scanner;
    Clock &m_clock;
    Seconds m_timeout;
    std::map<QString, Waiter> m_waiters;
    QHash<QString, Early> m_announced;
    qsizetype m_expected = 0;
    bool m_moreToStart = false;
    Condition m_changed;
    TaskGroup m_serving;
    TaskGroup m_earlyPings;
};

} // namespace saltlift
