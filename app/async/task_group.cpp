#include "app/async/task_group.h"

namespace saltlift {

/// A coroutine that frees itself when it ends.
struct TaskGroup::Member {
    struct promise_type {
        Member get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };

    std::coroutine_handle<> handle;
};

TaskGroup::Member TaskGroup::run(Task<> task, Running::iterator place)
{
    co_await task;
    m_running.erase(place);
    m_oneEnded.wakeAll();
}

void TaskGroup::start(Task<> task)
{
    const auto place = m_running.emplace(m_running.end());
    *place = run(std::move(task), place).handle;
    std::coroutine_handle<>(*place).resume();
}

void TaskGroup::cancel()
{
    for (const std::coroutine_handle<> task : std::exchange(m_running, {}))
        task.destroy();
    m_oneEnded.wakeAll();
}

Task<> TaskGroup::join(qsizetype left)
{
    while (size() > left)
        co_await m_oneEnded.wait();
}

} // namespace saltlift
