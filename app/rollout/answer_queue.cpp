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

void AnswerQueue::await(const QString &name, const Callback<> &done)
{
    // The record drops an answer once another process has taken the agent's place.
    if (m_foreseen.take(name) == Early::Answered && m_scanner.fleet().at(name).seen.hearing == Hearing::Answers)
        return done();
    m_waiters.insert(name, {done});
    if (!m_asking && !m_timer.isActive())
        gather();
    askIfComplete();
}

void AnswerQueue::foresee(const QString &name)
{
    m_foreseen.insert(name, Early::NotAsked);
    askEarlyIfComplete();
}

void AnswerQueue::forget(const QString &name)
{
    m_foreseen.remove(name);
}

// Silence means nothing yet, and the question that follows does not wait for this one: so a miss costs no time.
void AnswerQueue::askEarlyIfComplete()
{
    if (m_moreToStart || m_waiters.size() + m_foreseen.size() < m_expected ||
        m_foreseen.keys(Early::NotAsked).isEmpty())
        return;
    std::ranges::replace(m_foreseen, Early::NotAsked, Early::Asked);
    const QStringList names = m_foreseen.keys(Early::Asked) + m_waiters.keys();
    m_scanner.glanceAt(mastersOf(names),
                       {this, [=, this] {
                            m_scanner.overhear(names, {this, std::bind_front(&AnswerQueue::takeEarly, this)});
                        }});
}

void AnswerQueue::takeEarly(const QStringList &names)
{
    QList<Then> settled;
    QStringList fresh;
    for (const QString &name : names) {
        if (m_waiters.contains(name))
            settled << m_waiters.take(name).done;
        else if (m_foreseen.contains(name))
            m_foreseen.insert(name, Early::Answered);
        else
            continue;
        fresh << name;
    }
    emit answered(fresh);
    for (const Then &done : settled)
        done();
}

QStringList AnswerQueue::mastersOf(const QStringList &names) const
{
    QStringList masters;
    for (const QString &name : names)
        masters << m_scanner.fleet().at(name).masters;
    masters.removeDuplicates();
    return masters;
}

void AnswerQueue::gather()
{
    m_gathering = QDeadlineTimer(longestGathering);
    m_timer.start(longestGathering);
}

void AnswerQueue::expect(qsizetype hosts, bool moreToStart)
{
    m_expected = hosts;
    m_moreToStart = moreToStart;
    askEarlyIfComplete();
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
    m_retrying &= !m_waiters.isEmpty();
    if (m_waiters.isEmpty())
        return;
    if (!m_retrying && m_waiters.size() < m_expected && !m_gathering.hasExpired())
        return m_timer.start(static_cast<int>(m_gathering.remainingTime()) + 1);
    m_asking = true;
    for (Waiter &waiter : m_waiters) {
        if (!waiter.deadline)
            waiter.deadline = QDeadlineTimer(m_patience);
    }
    const QStringList names = m_waiters.keys();
    m_scanner.glanceAt(mastersOf(names), {this, [=, this] {
                                              m_scanner.hear(names, {this, [=, this] { settle(names); }});
                                          }});
}

void AnswerQueue::settle(const QStringList &names)
{
    QList<Then> settled;
    QStringList heard;
    m_retrying = false;
    for (const QString &name : names) {
        // An early question may have settled it meanwhile.
        const auto deadline = m_waiters.value(name).deadline;
        if (!deadline)
            continue;
        const HostRecord &record = m_scanner.fleet().at(name);
        if (record.seen.hearing == Hearing::Answers)
            heard << name;
        const bool hopeless =
            record.seen.hearing == Hearing::Ambiguous || (record.facts() && !record.facts()->isUp(Role::Minion)) ||
            (record.seen.hearing == Hearing::Silent && !explainSilence(record, m_scanner.fleet()).mayPass);
        if (record.seen.hearing == Hearing::Answers || hopeless || deadline->hasExpired())
            settled << m_waiters.take(name).done;
        else
            m_retrying = true;
    }
    m_asking = false;
    if (m_retrying) {
        m_timer.start(pauseBetweenQuestions);
    } else if (!m_waiters.isEmpty()) {
        gather();
        askIfComplete();
    }
    emit answered(heard);
    for (const Then &done : settled)
        done();
}

} // namespace saltlift
