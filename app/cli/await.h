#pragma once

#include <QEventLoop>

#include <optional>

namespace saltlift::cli {

/// Calls `start` with a callback, and runs the event loop until the callback is called. Calls must not be nested.
template <typename T, typename Start>
T await(Start start)
{
    QEventLoop loop;
    std::optional<T> result;
    start([&](T value) {
        result.emplace(std::move(value));
        loop.quit();
    });
    if (!result)
        loop.exec();
    return std::move(*result);
}

} // namespace saltlift::cli
