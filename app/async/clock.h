#pragma once

#include <QDateTime>

#include <chrono>
#include <coroutine>
#include <map>
#include <optional>

namespace saltlift {

using Milliseconds = std::chrono::milliseconds;
/// A moment on a clock that is never set, and that stands still while the desktop is suspended.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Milliseconds>;

class Sleep;

/// Tells the time, and wakes the tasks that sleep on it. It belongs to one thread, and outlives those tasks.
class Clock
{
public:
    Clock() = default;
    virtual ~Clock() = default;
    Q_DISABLE_COPY_MOVE(Clock)

    /// Returns the time in UTC.
    virtual QDateTime now() const = 0;
    virtual Instant instant() const = 0;

    Instant after(Milliseconds time) const { return instant() + time; }
    bool hasPassed(Instant deadline) const { return instant() >= deadline; }
    /// Even a sleep of zero lets the other tasks run first.
    Sleep sleep(Milliseconds time);
    Sleep sleepUntil(Instant deadline);

protected:
    std::optional<Instant> nextWakeTime() const;
    /// Wakes the task that is due first. Tasks that are due at the same moment wake in the order in which they slept.
    void wakeNext();
    /// Is called when a task has become the first that is due.
    virtual void nextWakeTimeChanged() {}

private:
    friend class Sleep;
    using Sleepers = std::multimap<Instant, Sleep *>;
    Sleepers m_sleepers;
};

/// What a sleeping task awaits. Destroying it takes the task off the clock.
class [[nodiscard]] Sleep
{
public:
    /// With no deadline it lasts until wakeAt().
    Sleep(Clock &clock, std::optional<Instant> deadline) : m_clock(clock), m_deadline(deadline) {}
    ~Sleep();
    Q_DISABLE_COPY_MOVE(Sleep)

    bool await_ready() const { return false; }
    void await_suspend(std::coroutine_handle<> task);
    void await_resume() const {}

    /// The task must already be asleep.
    void wakeAt(Instant deadline);

private:
    friend class Clock;
    void unschedule();

    Clock &m_clock;
    std::optional<Instant> m_deadline;
    std::coroutine_handle<> m_task;
    std::optional<Clock::Sleepers::iterator> m_position;
};

} // namespace saltlift
