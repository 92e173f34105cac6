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

std::optional<Instant> Clock::nextWaking() const
{
    return m_sleepers.empty() ? std::nullopt : std::optional(m_sleepers.begin()->first);
}

void Clock::wakeNext()
{
    Sleep *sleep = m_sleepers.begin()->second;
    sleep->leaveClock();
    sleep->m_task.resume();
}

Sleep::~Sleep()
{
    leaveClock();
}

void Sleep::await_suspend(std::coroutine_handle<> task)
{
    m_task = task;
    if (m_deadline)
        wakeAt(*m_deadline);
}

void Sleep::wakeAt(Instant deadline)
{
    leaveClock();
    m_place = m_clock.m_sleepers.emplace(deadline, this);
    if (*m_place == m_clock.m_sleepers.begin())
        m_clock.nextWakingMoved();
}

void Sleep::leaveClock()
{
    if (const auto place = std::exchange(m_place, std::nullopt))
        m_clock.m_sleepers.erase(*place);
}

} // namespace saltlift
