#pragma once

#include "app/transport/ssh/io/descriptor.h"

#include <deque>
#include <functional>
#include <mutex>

namespace saltlift::ssh {

/// A queue of callbacks. Any thread may post one. The thread that runs them watches descriptor(), which is readable
/// while the queue is not empty.
class CallbackQueue
{
public:
    using Callback = std::function<void()>;

    CallbackQueue();

    void post(Callback callback);
    /// Returns an empty function if the queue is empty.
    Callback take();
    /// Drops the queued callbacks, and all that are posted later.
    void close();
    int descriptor() const { return m_eventDescriptor.get(); }

private:
    Descriptor m_eventDescriptor;
    std::mutex m_mutex;
    std::deque<Callback> m_queue;
    bool m_closed = false;
};

} // namespace saltlift::ssh
