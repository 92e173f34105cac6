#pragma once

#include "app/async/condition.h"
#include "app/async/task.h"

#include <memory>

namespace saltlift {

/// Calls `begin` with a callback, and waits for the value that the callback is given, in this thread, now or later.
template <typename T>
Task<T> awaitCallback(Clock &clock, std::function<void(std::function<void(T)>)> begin)
{
    struct Slot {
        explicit Slot(Clock &clock) : filled(clock) {}
        Condition filled;
        std::optional<T> value;
    };
    const auto slot = std::make_shared<Slot>(clock);
    begin([weak = std::weak_ptr(slot)](T value) {
        if (const auto waiting = weak.lock(); waiting && !waiting->value) {
            waiting->value = std::move(value);
            waiting->filled.wakeAll();
        }
    });
    if (!slot->value)
        co_await slot->filled.wait();
    co_return std::move(*slot->value);
}

} // namespace saltlift
