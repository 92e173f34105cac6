#pragma once

#include "app/async/task.h"
#include "app/transport/ssh/io/callback_queue.h"

#include <chrono>
#include <memory>
#include <set>
#include <thread>
#include <unordered_map>
#include <vector>

namespace saltlift::ssh {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;
constexpr Deadline never = Deadline::max();

inline bool passed(Deadline deadline)
{
    return Clock::now() >= deadline;
}

enum class FiberId : std::uint64_t { None };

/// A thread that runs fibers: tasks that sleep until a descriptor, a deadline or another fiber wakes them.
/// A fiber may be woken for no reason, so each waits in a loop on its own condition.
/// Apart from mailbox() and the destructor, it is used only from its own thread.
class IoLoop
{
public:
    IoLoop();
    /// Cancels every fiber.
    ~IoLoop();

    static IoLoop &current();
    const std::shared_ptr<CallbackQueue> &callbacks() const { return m_callbacks; }

    FiberId spawn(Task<> task);
    FiberId running() const { return m_running; }
    void wake(FiberId id);
    /// The fiber is not resumed again. It is destroyed later, so it may cancel itself.
    void cancel(FiberId id);
    /// Wakes the running fiber once, when `fd` has one of these epoll events.
    void wakeOn(int fd, std::uint32_t events);
    void suspend(std::coroutine_handle<> resumeAt, Deadline until);

private:
    struct Fiber {
        Task<> task;
        std::coroutine_handle<> resumeAt;
        Deadline alarm = never;
        bool queued = false;
        bool cancelled = false;
    };

    void run();
    void waitForEvents();
    void resume(FiberId id);

    std::shared_ptr<CallbackQueue> m_callbacks = std::make_shared<CallbackQueue>();
    Descriptor m_epoll;
    std::unordered_map<FiberId, Fiber> m_fibers;
    std::vector<FiberId> m_ready;
    std::set<std::pair<Deadline, FiberId>> m_alarms;
    std::uint64_t m_spawned = 0;
    FiberId m_running = FiberId::None;
    bool m_stopping = false;
    std::thread m_thread;
};

/// Awaiting this suspends the running fiber until it is woken, or until the deadline.
class [[nodiscard]] Suspension : public std::suspend_always
{
public:
    explicit Suspension(Deadline until = never) : m_until(until) {}
    void await_suspend(std::coroutine_handle<> handle) const { IoLoop::current().suspend(handle, m_until); }

private:
    Deadline m_until;
};

Task<> sleepFor(Clock::duration time);

/// Wakes the fiber that made it, from any thread, and is harmless once that fiber has ended.
class Waker
{
public:
    void wake() const;

private:
    std::shared_ptr<CallbackQueue> m_callbacks = IoLoop::current().callbacks();
    FiberId m_fiber = IoLoop::current().running();
};

/// Fibers of one thread that wait for the same thing.
class WaitList
{
public:
    void add() { m_fibers.insert(IoLoop::current().running()); }
    void remove(FiberId id) { m_fibers.erase(id); }
    void wakeAll();

private:
    std::set<FiberId> m_fibers;
};

/// A fiber that ends with its owner.
class OwnedFiber
{
public:
    explicit OwnedFiber(Task<> task) : m_id(IoLoop::current().spawn(std::move(task))) {}
    OwnedFiber(const OwnedFiber &) = delete;
    ~OwnedFiber() { IoLoop::current().cancel(m_id); }

    void wake() const { IoLoop::current().wake(m_id); }

private:
    FiberId m_id;
};

/// Leaves signals to the main thread, and turns this thread's SIGPIPE into an error code.
void blockSignals();

} // namespace saltlift::ssh
