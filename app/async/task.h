#pragma once

// Before <coroutine>, which the moc of Qt 6.4 cannot read as the first header of a file.
#include <QtGlobal>

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace saltlift {

template <typename T>
struct TaskValue {
    std::optional<T> value;
    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskValue<void> {
    void return_void() {}
    void take() {}
};

/// A coroutine that starts when awaited. Destroying it cancels it, along with whatever it awaits.
///
/// g++ 12 miscompiles co_await in conditions, and beside temporary lambdas or aggregates. Use it only as a whole
/// statement or initialiser, with named arguments.
template <typename T = void>
class [[nodiscard]] Task
{
public:
    struct promise_type : TaskValue<T> {
        struct Return : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept
            {
                return ended.promise().caller;
            }
        };

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        Return final_suspend() noexcept { return {}; }
        void unhandled_exception() { std::terminate(); }

        std::coroutine_handle<> caller = std::noop_coroutine();
    };

    Task(Task &&other) noexcept : m_handle(std::exchange(other.m_handle, nullptr)) {}
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    std::coroutine_handle<> handle() const { return m_handle; }

    bool await_ready() const { return false; }
    std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller)
    {
        m_handle.promise().caller = caller;
        return m_handle;
    }
    T await_resume() { return m_handle.promise().take(); }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace saltlift
