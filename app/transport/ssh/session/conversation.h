#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <QByteArray>

#include <mutex>
#include <optional>

namespace saltlift::ssh {

/// Between a script whose input stays open and the thread that talks to it.
class Conversation
{
public:
    explicit Conversation(std::function<void(QByteArray)> heard) : m_heard(std::move(heard)) {}

    /// From any thread.
    void say(const QByteArray &words)
    {
        const std::lock_guard lock(m_mutex);
        m_unsent += words;
        if (m_speaker)
            m_speaker->wake();
    }

    /// From the script's fiber, which is woken when there is more.
    QByteArray takeUnsent()
    {
        const std::lock_guard lock(m_mutex);
        if (!m_speaker)
            m_speaker.emplace();
        return std::exchange(m_unsent, {});
    }

    void hear(QByteArray words) const { m_heard(std::move(words)); }

private:
    const std::function<void(QByteArray)> m_heard;
    std::mutex m_mutex;
    QByteArray m_unsent;
    std::optional<Waker> m_speaker;
};

} // namespace saltlift::ssh
