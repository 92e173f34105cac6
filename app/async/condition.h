#pragma once

#include "app/async/clock.h"

#include <list>

namespace saltlift {

/// Something that tasks wait for. The clock resumes them, never the task that wakes them, so waking is safe anywhere.
/// The condition and a waiting task may be destroyed in either order.
class Condition
{
public:
    class [[nodiscard]] Wait
    {
    public:
        Wait(Condition &condition, std::optional<Instant> deadline);
        ~Wait();
        Q_DISABLE_COPY_MOVE(Wait)

        bool await_ready() const { return false; }
        void await_suspend(std::coroutine_handle<> task);
        void await_resume() { leave(); }

    private:
        friend class Condition;
        void leave();

        Condition *m_condition; ///< Null once it is woken.
        std::optional<std::list<Wait *>::iterator> m_position;
        Sleep m_sleep;
    };

    explicit Condition(Clock &clock) : m_clock(clock) {}
    ~Condition();
    Q_DISABLE_COPY_MOVE(Condition)

    Wait wait(std::optional<Instant> deadline = std::nullopt) { return {*this, deadline}; }
    /// Wakes only the tasks that are waiting now.
    void wakeAll();

private:
    Clock &m_clock;
    std::list<Wait *> m_waiting;
};

} // namespace saltlift
