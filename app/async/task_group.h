#pragma once

#include "app/async/condition.h"
#include "app/async/task.h"

namespace saltlift {

/// Owns tasks that run beside the one that started them. Destroying it cancels them, so declare it after all that they
/// use, and never destroy it from one of them.
class TaskGroup
{
public:
    explicit TaskGroup(Clock &clock) : m_oneEnded(clock) {}
    ~TaskGroup() { cancel(); }
    Q_DISABLE_COPY_MOVE(TaskGroup)

    /// Runs the task up to its first wait.
    void start(Task<> task);
    void cancel();
    qsizetype size() const { return static_cast<qsizetype>(m_running.size()); }
    bool isEmpty() const { return m_running.empty(); }
    /// Waits until at most that many are left.
    Task<> join(qsizetype left = 0);

private:
    struct Member;
    using Running = std::list<std::coroutine_handle<>>;
    Member run(Task<> task, Running::iterator place);

    Running m_running;
    Condition m_oneEnded;
};

/// This is more hosts than the transport works on at a time, but few enough that their scripts take little memory.
constexpr qsizetype manyAtOnce = 1000;

/// Runs the task `action(item)` for every item, at most `width` at a time.
template <typename Items, typename Action>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine may outlive what a reference points to.
Task<> forEach(Clock &clock, const Items items, Action action, qsizetype width = manyAtOnce)
{
    TaskGroup group(clock);
    for (const auto &item : items) {
        if (group.size() >= width)
            co_await group.join(width - 1);
        group.start(action(item));
    }
    co_await group.join();
}

} // namespace saltlift
