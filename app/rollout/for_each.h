#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>

namespace saltlift {

using Then = std::function<void()>;

/// Starts `action(item, then)` for every item at once, and calls `done` when each has called its `then`; at once if
/// there are none.
template <typename Items, typename Action>
void forEach(const Items &items, Action action, Then done)
{
    struct Shared {
        qsizetype left;
        Then done;
    };
    const auto shared = std::make_shared<Shared>(Shared{static_cast<qsizetype>(items.size()) + 1, std::move(done)});
    const Then then = [shared] {
        if (--shared->left == 0)
            shared->done();
    };
    for (const auto &item : items)
        action(item, then);
    then();
}

} // namespace saltlift
