#pragma once

#include <QTimer>

#include <deque>
#include <functional>

namespace saltlift {

/// Runs work from any thread in this object's thread, in order. A flood of it is done a little at a time, between
/// which the window paints and takes input.
class PacedQueue : public QObject
{
public:
    PacedQueue();

    void post(std::function<void()> work);

private:
    void takeTurn();

    std::deque<std::function<void()>> m_waiting;
    QTimer m_pause;
};

} // namespace saltlift
