#include "app/transport/ssh/io/callback_queue.h"

#include <sys/eventfd.h>

namespace saltlift::ssh {

CallbackQueue::CallbackQueue() : m_eventDescriptor(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void CallbackQueue::post(Callback callback)
{
    const std::lock_guard lock(m_mutex);
    if (m_closed)
        return;
    m_queue.push_back(std::move(callback));
    if (m_queue.size() == 1)
        ::eventfd_write(m_eventDescriptor.get(), 1);
}

CallbackQueue::Callback CallbackQueue::take()
{
    const std::lock_guard lock(m_mutex);
    if (m_queue.empty())
        return {};
    Callback callback = std::move(m_queue.front());
    m_queue.pop_front();
    if (eventfd_t rung = 0; m_queue.empty())
        ::eventfd_read(m_eventDescriptor.get(), &rung);
    return callback;
}

void CallbackQueue::close()
{
    std::deque<Callback> dropped;
    const std::lock_guard lock(m_mutex);
    m_closed = true;
    dropped.swap(m_queue);
}

} // namespace saltlift::ssh
