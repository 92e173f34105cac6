#include "app/async/system_clock.h"

using namespace std::chrono_literals;

namespace saltlift {

SystemClock::SystemClock()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { wakeDueTasks(); });
}

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

Instant SystemClock::instant() const
{
    return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now());
}

void SystemClock::nextWakeTimeChanged()
{
    // A QTimer counts milliseconds in an int.
    if (const auto next = nextWakeTime())
        m_timer.start(std::clamp<Milliseconds>(*next - instant(), 0ms, 24h));
}

// Tasks that become due meanwhile wait for the event loop, so that it can handle replies and the operator's requests.
void SystemClock::wakeDueTasks()
{
    const Instant due = instant();
    while (nextWakeTime().value_or(Instant::max()) <= due)
        wakeNext();
    nextWakeTimeChanged();
}

} // namespace saltlift
