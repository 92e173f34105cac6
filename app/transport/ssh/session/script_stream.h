#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <QByteArray>

#include <mutex>
#include <optional>

namespace saltlift::ssh {

/// Passes input and output between a script whose input stays open and the thread that started it.
class ScriptStream
{
public:
    explicit ScriptStream(std::function<void(QByteArray)> onOutput) : m_onOutput(std::move(onOutput)) {}

    /// Queues input for the script. Any thread may call this.
    void write(const QByteArray &bytes)
    {
        const std::lock_guard lock(m_mutex);
        m_unsent += bytes;
        if (m_scriptFiber)
            m_scriptFiber->wake();
    }

    /// Only the script's fiber calls this. It is woken when more input is queued.
    QByteArray takeUnsent()
    {
        const std::lock_guard lock(m_mutex);
        if (!m_scriptFiber)
            m_scriptFiber.emplace();
        return std::exchange(m_unsent, {});
    }

    void deliverOutput(QByteArray bytes) const { m_onOutput(std::move(bytes)); }

private:
    const std::function<void(QByteArray)> m_onOutput;
    std::mutex m_mutex;
    QByteArray m_unsent;
    std::optional<Waker> m_scriptFiber;
};

} // namespace saltlift::ssh
