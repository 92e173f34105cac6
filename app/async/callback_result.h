#pragma once

#include <QObject>

#include <coroutine>
#include <functional>
#include <optional>

namespace saltlift {

/// Lets a task await a function that answers through a callback, from the event loop, unless a context is destroyed.
template <typename T>
class CallbackResult
{
public:
    QObject *context() { return &m_context; }

    std::function<void(T)> callback()
    {
        return [this](T value) {
            m_value.emplace(std::move(value));
            if (m_task)
                m_task.resume();
        };
    }

    bool await_ready() const { return m_value.has_value(); }
    void await_suspend(std::coroutine_handle<> task) { m_task = task; }
    T await_resume() { return std::move(*m_value); }

private:
    std::optional<T> m_value;
    std::coroutine_handle<> m_task;
    QObject m_context;
};

} // namespace saltlift
