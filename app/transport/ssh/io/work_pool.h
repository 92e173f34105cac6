#pragma once

#include "app/transport/ssh/io/awaited.h"

namespace saltlift::ssh {

/// Threads, started as needed, for work that blocks.
///
/// A name lookup cannot be interrupted, and must not keep the program from closing. So unlike QThreadPool this leaves
/// a stuck job behind when destroyed, and a job must own whatever it uses.
class WorkPool
{
public:
    explicit WorkPool(int mostThreads);
    WorkPool(const WorkPool &) = delete;
    ~WorkPool();

    void post(std::function<void()> job);

    /// Must be called from a fiber. The job is skipped if the fiber has stopped waiting before a thread is free.
    template <typename Job>
    auto submit(Job job)
    {
        auto result = std::make_shared<Awaited<decltype(job())>>();
        post([job = std::move(job), waiting = std::weak_ptr(result)] {
            if (const auto awaited = waiting.lock())
                awaited->supply(job());
        });
        return result;
    }

private:
    struct State;
    static void work(State &state);

    std::shared_ptr<State> m_state;
    std::size_t m_mostThreads;
};

} // namespace saltlift::ssh
