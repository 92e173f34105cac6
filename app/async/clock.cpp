#include "app/async/clock.h"

#include <utility>

namespace saltlift {

Sleep Clock::sleep(Milliseconds time)
{
    return {*this, after(time)};
}

Sleep Clock::sleepUntil(Instant deadline)
{
    return {*this, std::max(deadline, instant())};
}

std::optional<Instant> Clock::nextWakeTime() const
{
    return m_sleepers.empty() ? std::nullopt : std::optional(m_sleepers.begin()->first);
}

void Clock::wakeNext()
{
    Sleep *sleep = m_sleepers.begin()->second;
    sleep->unschedule();
    sleep->m_task.resume();
}

Sleep::~Sleep()
{
    unschedule();
}

void Sleep::await_suspend(std::coroutine_handle<> task)
{
    m_task = task;
    if (m_deadline)
        wakeAt(*m_deadline);
}

void Sleep::wakeAt(Instant deadline)
{
    unschedule();
    m_position = m_clock.m_sleepers.emplace(deadline, this);
    if (*m_position == m_clock.m_sleepers.begin())
        m_clock.nextWakeTimeChanged();
}

void Sleep::unschedule()
{
    if (const auto place = std::exchange(m_position, std::nullopt))
        m_clock.m_sleepers.erase(*place);
}

} // namespace saltlift
