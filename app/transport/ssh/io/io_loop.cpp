#include "app/transport/ssh/io/io_loop.h"

#include <sys/epoll.h>

#include <algorithm>
#include <csignal>
#include <span>

namespace saltlift::ssh {

namespace {

thread_local IoLoop *loopOfThisThread = nullptr;

} // namespace

IoLoop::IoLoop() : m_epoll(::epoll_create1(EPOLL_CLOEXEC))
{
    epoll_event event{.events = EPOLLIN, .data = {.u64 = 0}};
    ::epoll_ctl(m_epoll.get(), EPOLL_CTL_ADD, m_callbacks->descriptor(), &event);
    m_thread = std::thread([this] { run(); });
}

IoLoop::~IoLoop()
{
    m_callbacks->post([this] { m_stopping = true; });
    m_thread.join();
}

IoLoop &IoLoop::current()
{
    return *loopOfThisThread;
}

FiberId IoLoop::spawn(Task<> task)
{
    const FiberId id{++m_spawned};
    const auto start = task.handle();
    m_fibers.emplace(id, Fiber{std::move(task), start});
    wake(id);
    return id;
}

void IoLoop::wake(FiberId id)
{
    const auto found = m_fibers.find(id);
    if (found != m_fibers.end() && !std::exchange(found->second.queued, true))
        m_ready.push_back(id);
}

void IoLoop::cancel(FiberId id)
{
    if (const auto found = m_fibers.find(id); found != m_fibers.end())
        found->second.cancelled = true;
    wake(id);
}

// One-shot watches need no removal, which could not be timed right for sockets that libssh closes by itself.
void IoLoop::wakeOn(int fd, std::uint32_t events)
{
    epoll_event event{.events = events | EPOLLONESHOT, .data = {.u64 = static_cast<std::uint64_t>(m_running)}};
    if (::epoll_ctl(m_epoll.get(), EPOLL_CTL_MOD, fd, &event) != 0)
        ::epoll_ctl(m_epoll.get(), EPOLL_CTL_ADD, fd, &event);
}

void IoLoop::suspend(std::coroutine_handle<> resumeAt, Deadline until)
{
    Fiber &fiber = m_fibers.at(m_running);
    fiber.resumeAt = resumeAt;
    fiber.alarm = until;
    if (until != never)
        m_alarms.emplace(until, m_running);
}

void IoLoop::run()
{
    loopOfThisThread = this;
    blockSignals();
    while (!m_stopping) {
        for (const FiberId id : std::exchange(m_ready, {}))
            resume(id);
        waitForEvents();
    }
    m_callbacks->close();
    // The fiber is removed from the table before it is destroyed, because its destructors use the table.
    while (!m_fibers.empty())
        m_fibers.extract(m_fibers.begin());
}

void IoLoop::waitForEvents()
{
    using std::chrono::milliseconds;
    milliseconds timeout = m_ready.empty() ? std::chrono::hours(1) : milliseconds(0);
    if (!m_alarms.empty())
        timeout = std::clamp(ceil<milliseconds>(m_alarms.begin()->first - Clock::now()), milliseconds(0), timeout);

    std::array<epoll_event, 256> events;
    const int count = ::epoll_wait(m_epoll.get(), events.data(), events.size(), static_cast<int>(timeout.count()));
    for (const epoll_event &event : std::span(events).first(std::max(count, 0))) {
        if (event.data.u64 != 0) {
            wake(FiberId{event.data.u64});
            continue;
        }
        while (const CallbackQueue::Callback callback = m_callbacks->take())
            callback();
    }
    const Deadline now = Clock::now();
    for (auto alarm = m_alarms.begin(); alarm != m_alarms.end() && alarm->first <= now; ++alarm)
        wake(alarm->second);
}

void IoLoop::resume(FiberId id)
{
    const auto found = m_fibers.find(id);
    if (found == m_fibers.end())
        return;
    Fiber &fiber = found->second;
    fiber.queued = false;
    m_alarms.erase({fiber.alarm, id});
    if (!fiber.cancelled) {
        m_running = id;
        fiber.resumeAt.resume();
        m_running = FiberId::None;
        if (!fiber.task.handle().done())
            return;
    }
    m_fibers.extract(id);
}

Task<> sleepFor(Clock::duration time)
{
    const Deadline end = Clock::now() + time;
    while (!passed(end))
        co_await Suspension(end);
}

void Waker::wake() const
{
    if (loopOfThisThread && loopOfThisThread->callbacks() == m_callbacks)
        loopOfThisThread->wake(m_fiber);
    else
        m_callbacks->post([fiber = m_fiber] { IoLoop::current().wake(fiber); });
}

void WaitList::wakeAll()
{
    for (const FiberId id : std::exchange(m_fibers, {}))
        IoLoop::current().wake(id);
}

void blockSignals()
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int number : {SIGPIPE, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCHLD})
        sigaddset(&blocked, number);
    ::pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

} // namespace saltlift::ssh
