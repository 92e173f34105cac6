#pragma once

#include <QTimer>

#include <deque>
#include <functional>

namespace saltlift {

/// Runs work that any thread posts in this object's thread, in order. It pauses every few milliseconds, so that the
/// window can paint and take input.
class PacedQueue : public QObject
{
public:
    PacedQueue();

    void post(std::function<void()> work);

private:
    void runSlice();

    std::deque<std::function<void()>> m_waiting;
    QTimer m_pause;
};

} // namespace saltlift
