#include "app/async/system_clock.h"

using namespace std::chrono_literals;

namespace saltlift {

SystemClock::SystemClock()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { wakeThoseDue(); });
}

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

Instant SystemClock::instant() const
{
    return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now());
}

void SystemClock::nextWakingMoved()
{
    // A QTimer counts milliseconds in an int.
    if (const auto next = nextWaking())
        m_timer.start(std::clamp<Milliseconds>(*next - instant(), 0ms, 24h));
}

// What falls due meanwhile waits for the next turn, so that replies and the operator's requests get theirs.
void SystemClock::wakeThoseDue()
{
    const Instant due = instant();
    while (nextWaking().value_or(Instant::max()) <= due)
        wakeNext();
    nextWakingMoved();
}

} // namespace saltlift
