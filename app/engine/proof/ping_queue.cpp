#include "app/engine/proof/ping_queue.h"

#include "models/findings/pings.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// If the new version cannot sign in, that must count in the failure budget before a long wave is over.
constexpr auto longestGathering = 30s;
constexpr auto pauseBetweenPings = 1s;

QStringList mastersOf(const QStringList &names, const Fleet &fleet)
{
    QStringList masters;
    for (const QString &name : names)
        masters << fleet.at(name).masters;
    masters.removeDuplicates();
    return masters;
}

} // namespace

PingQueue::PingQueue(Scanner &scanner, Clock &clock, Seconds timeout)
    : m_scanner(scanner), m_clock(clock), m_timeout(timeout), m_changed(clock), m_serving(clock), m_earlyPings(clock)
{}

Task<> PingQueue::awaitAnswer(QString name)
{
    // The record drops an answer once another process has taken the agent's place.
    if (m_announced.take(name) == Early::Answered && m_scanner.fleet().at(name).seen.ping == PingResult::Answers)
        co_return;
    Waiter &waiter = m_waiters.try_emplace(name, m_clock).first->second;
    m_changed.wakeAll();
    if (m_serving.isEmpty())
        m_serving.start(serve());
    co_await waiter.released.wait();
}

void PingQueue::announce(const QString &name)
{
    m_announced.insert(name, Early::NotPinged);
    pingEarlyIfComplete();
}

void PingQueue::withdraw(const QString &name)
{
    m_announced.remove(name);
}

void PingQueue::expect(qsizetype hosts, bool moreToStart)
{
    m_expected = hosts;
    m_moreToStart = moreToStart;
    pingEarlyIfComplete();
    m_changed.wakeAll();
}

Task<> PingQueue::serve()
{
    while (!m_waiters.empty()) {
        co_await gather();
        bool again = co_await pingWaiters();
        while (again) {
            co_await m_clock.sleep(pauseBetweenPings);
            again = co_await pingWaiters();
        }
    }
}

Task<> PingQueue::gather()
{
    const Instant deadline = m_clock.after(longestGathering);
    while (!m_waiters.empty() && !m_clock.hasPassed(deadline)) {
        if (!isComplete()) {
            co_await m_changed.wait(deadline);
            continue;
        }
        // The short wait lets the driver start more hosts, now that the waiting ones no longer count against its limit.
        co_await m_clock.sleep(20ms);
        if (isComplete())
            break;
    }
}

Task<bool> PingQueue::pingWaiters()
{
    for (auto &[name, waiter] : m_waiters)
        waiter.deadline = waiter.deadline.value_or(m_clock.after(m_timeout));
    const QStringList names = waiting();
    co_await m_scanner.probeMasters(mastersOf(names, m_scanner.fleet()));
    co_await m_scanner.ping(names);
    QStringList answering;
    bool again = false;
    for (const QString &name : names) {
        // An early ping may have released it meanwhile.
        const auto waiter = m_waiters.find(name);
        if (waiter == m_waiters.end() || !waiter->second.deadline)
            continue;
        const HostRecord &record = m_scanner.fleet().at(name);
        if (record.seen.ping == PingResult::Answers)
            answering << name;
        if (mayStillAnswer(record, m_scanner.fleet()) && !m_clock.hasPassed(*waiter->second.deadline))
            again = true;
        else
            release(name);
    }
    emit answered(answering);
    co_return again;
}

void PingQueue::pingEarlyIfComplete()
{
    if (m_moreToStart || std::ssize(m_waiters) + m_announced.size() < m_expected ||
        m_announced.keys(Early::NotPinged).isEmpty())
        return;
    std::ranges::replace(m_announced, Early::NotPinged, Early::Pinged);
    m_earlyPings.start(pingEarly(m_announced.keys(Early::Pinged) + waiting()));
}

// A host that misses this ping has not failed, and the regular ping does not wait for this one. So a miss costs no
// time.
Task<> PingQueue::pingEarly(QStringList names)
{
    co_await m_scanner.probeMasters(mastersOf(names, m_scanner.fleet()));
    QStringList answering = co_await m_scanner.pingEarly(names);
    answering.removeIf(
        [this](const QString &name) { return !m_waiters.contains(name) && !m_announced.contains(name); });
    for (const QString &name : std::as_const(answering)) {
        if (m_waiters.contains(name))
            release(name);
        else
            m_announced.insert(name, Early::Answered);
    }
    emit answered(answering);
}

QStringList PingQueue::waiting() const
{
    QStringList names;
    for (const auto &[name, waiter] : m_waiters)
        names << name;
    return names;
}

void PingQueue::release(const QString &name)
{
    m_waiters.extract(name).mapped().released.wakeAll();
    m_changed.wakeAll();
}

} // namespace saltlift
