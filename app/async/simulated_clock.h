#pragma once

#include "app/async/clock.h"

namespace saltlift {

/// Time that passes only when it is told to.
class SimulatedClock : public Clock
{
public:
    QDateTime now() const override { return timeOf(m_instant); }
    Instant instant() const override { return m_instant; }

    static QDateTime timeOf(Instant instant)
    {
        return QDateTime::fromMSecsSinceEpoch(1'790'000'000'000 + instant.time_since_epoch().count(), Qt::UTC);
    }

    /// Goes on to the next sleeping task and wakes it. False if none would ever wake.
    bool step()
    {
        const auto next = nextWakeTime();
        if (!next)
            return false;
        m_instant = std::max(m_instant, *next);
        wakeNext();
        return true;
    }

    /// Advances the time, and wakes each task that becomes due.
    void pass(Milliseconds time)
    {
        const Instant end = after(time);
        while (nextWakeTime().value_or(Instant::max()) <= end)
            step();
        m_instant = end;
    }

private:
    Instant m_instant{std::chrono::hours(24)};
};

} // namespace saltlift
