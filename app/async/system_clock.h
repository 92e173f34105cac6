#pragma once

#include "app/async/clock.h"

#include <QTimer>

namespace saltlift {

/// Real time. Tasks wake from the event loop of the thread that made it.
class SystemClock : public Clock
{
public:
    SystemClock();

    QDateTime now() const override;
    Instant instant() const override;

private:
    void nextWakeTimeChanged() override;
    void wakeDueTasks();

    QTimer m_timer;
};

} // namespace saltlift
