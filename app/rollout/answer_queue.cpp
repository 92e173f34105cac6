#include "app/rollout/answer_queue.h"

#include "models/silence.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// In a long wave, a version that cannot sign in must show, and spend the failure budget, before the wave is over.
constexpr auto longestGathering = 30s;
constexpr auto pauseBetweenQuestions = 1s;

} // namespace

AnswerQueue::AnswerQueue(Scanner &scanner, Seconds patience, QObject *parent)
    : QObject(parent), m_scanner(scanner), m_patience(patience), m_timer(this)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &AnswerQueue::ask);
}

void AnswerQueue::await(const QString &name, const Then &done)
{
    m_waiters.insert(name, {done});
    if (!m_asking && !m_timer.isActive())
        gather();
    askIfComplete();
}

void AnswerQueue::gather()
{
    m_gathering = QDeadlineTimer(longestGathering);
    m_timer.start(longestGathering);
}

void AnswerQueue::expect(qsizetype hosts)
{
    m_expected = hosts;
    askIfComplete();
}

void AnswerQueue::askIfComplete()
{
    if (m_asking || m_retrying || m_waiters.isEmpty())
        return;
    // The short wait lets the driver start more hosts in the places that these have freed.
    if (m_waiters.size() >= m_expected && m_timer.remainingTimeAsDuration() > 20ms)
        m_timer.start(20ms);
}

void AnswerQueue::ask()
{
    if (!m_retrying && m_waiters.size() < m_expected && !m_gathering.hasExpired())
        return m_timer.start(static_cast<int>(m_gathering.remainingTime()) + 1);
    m_asking = true;
    QSet<QString> masters;
    for (auto waiter = m_waiters.begin(); waiter != m_waiters.end(); ++waiter) {
        if (!waiter->deadline)
            waiter->deadline = QDeadlineTimer(m_patience);
        for (const QString &master : m_scanner.fleet().at(waiter.key()).masters)
            masters << master;
    }
    const QStringList names = m_waiters.keys();
    m_scanner.glanceAt(masters.values(), [=, this] { m_scanner.hear(names, [=, this] { settle(names); }); });
}

void AnswerQueue::settle(const QStringList &names)
{
    QList<Then> settled;
    for (const QString &name : names) {
        const HostRecord &record = m_scanner.fleet().at(name);
        const bool hopeless =
            record.seen.hearing == Hearing::Silent && !explainSilence(record, m_scanner.fleet()).mayPass;
        if (record.seen.hearing == Hearing::Answers || hopeless || m_waiters.value(name).deadline->hasExpired())
            settled << m_waiters.take(name).done;
    }
    m_asking = false;
    m_retrying = settled.size() < names.size();
    if (m_retrying)
        m_timer.start(pauseBetweenQuestions);
    else if (!m_waiters.isEmpty())
        gather();
    for (const Then &done : settled)
        done();
}

} // namespace saltlift
