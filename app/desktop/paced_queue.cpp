#include "app/desktop/paced_queue.h"

#include <QDeadlineTimer>

using namespace std::chrono_literals;

namespace saltlift {

PacedQueue::PacedQueue()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1ms);
    connect(&m_pause, &QTimer::timeout, this, &PacedQueue::runSlice);
}

void PacedQueue::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(
        this,
        [this, work = std::move(work)]() mutable {
            m_waiting.push_back(std::move(work));
            if (!m_pause.isActive())
                m_pause.start();
        },
        Qt::QueuedConnection);
}

void PacedQueue::runSlice()
{
    for (const QDeadlineTimer slice(3ms, Qt::PreciseTimer); !m_waiting.empty() && !slice.hasExpired();) {
        const std::function<void()> work = std::move(m_waiting.front());
        m_waiting.pop_front();
        work();
    }
    if (!m_waiting.empty())
        m_pause.start();
}

} // namespace saltlift
