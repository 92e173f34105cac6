#include "app/transport/ssh/io/work_pool.h"

#include <condition_variable>

namespace saltlift::ssh {

struct WorkPool::State {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<void()>> jobs;
    std::vector<std::thread> threads;
    std::size_t busy = 0;
    bool stopping = false;
};

WorkPool::WorkPool(int mostThreads) : m_state(std::make_shared<State>()), m_mostThreads(mostThreads) {}

WorkPool::~WorkPool()
{
    std::unique_lock lock(m_state->mutex);
    m_state->stopping = true;
    m_state->changed.notify_all();
    const bool idle = m_state->changed.wait_for(lock, std::chrono::seconds(1), [this] { return m_state->busy == 0; });
    const auto dropped = std::exchange(m_state->jobs, {});
    lock.unlock();
    for (std::thread &thread : m_state->threads) {
        if (idle)
            thread.join();
        else
            thread.detach();
    }
}

void WorkPool::post(std::function<void()> job)
{
    const std::lock_guard lock(m_state->mutex);
    m_state->jobs.push_back(std::move(job));
    if (m_state->threads.size() < std::min(m_mostThreads, m_state->busy + m_state->jobs.size()))
        m_state->threads.emplace_back([state = m_state] { work(*state); });
    m_state->changed.notify_one();
}

void WorkPool::work(State &state)
{
    blockSignals();
    std::unique_lock lock(state.mutex);
    for (;;) {
        state.changed.wait(lock, [&] { return state.stopping || !state.jobs.empty(); });
        if (state.stopping)
            break;
        std::function<void()> job = std::move(state.jobs.front());
        state.jobs.pop_front();
        ++state.busy;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        --state.busy;
    }
    state.changed.notify_all();
}

} // namespace saltlift::ssh
