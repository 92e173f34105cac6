#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>
#include <utility>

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

/// More hosts than the transport works on at a time, and few enough that their scripts take little memory.
constexpr qsizetype manyAtOnce = 1000;

/// The same with at most `width` items under way. `action` is kept until the end.
template <typename Items, typename Action>
void forEachAtMost(qsizetype width, Items items, Action action, Then done)
{
    struct Feeder : std::enable_shared_from_this<Feeder> {
        Feeder(qsizetype width, Items all, Action act, Then end)
            : room(width), items(std::move(all)), action(std::move(act)), done(std::move(end))
        {}

        // An action that ends at once comes back here, and must not deepen the stack.
        void advance()
        {
            if (std::exchange(advancing, true))
                return;
            while (underWay < room && next != items.cend()) {
                ++underWay;
                action(*next++, [self = this->shared_from_this()] {
                    --self->underWay;
                    self->advance();
                });
            }
            advancing = false;
            if (underWay == 0)
                done();
        }

        const qsizetype room;
        const Items items;
        Action action;
        Then done;
        typename Items::const_iterator next = items.cbegin();
        qsizetype underWay = 0;
        bool advancing = false;
    };
    std::make_shared<Feeder>(width, std::move(items), std::move(action), std::move(done))->advance();
}

} // namespace saltlift
