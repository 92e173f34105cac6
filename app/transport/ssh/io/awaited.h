#pragma once

#include "app/transport/ssh/io/io_loop.h"

namespace saltlift::ssh {

/// A value that the fiber which made this waits for, and that any thread supplies.
template <typename T>
class Awaited
{
public:
    void supply(T value)
    {
        const std::lock_guard lock(m_mutex);
        m_value.emplace(std::move(value));
        m_waker.wake();
    }

    std::optional<T> take()
    {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_value, std::nullopt);
    }

    /// Returns nothing if the deadline passes before a value is supplied.
    Task<std::optional<T>> until(Deadline deadline)
    {
        std::optional<T> value = take();
        while (!value && !passed(deadline)) {
            co_await Suspension(deadline);
            value = take();
        }
        co_return value;
    }

private:
    std::mutex m_mutex;
    std::optional<T> m_value;
    Waker m_waker;
};

} // namespace saltlift::ssh
