#pragma once

#include "app/transport/ssh/link/link.h"

#include <libssh/callbacks.h>

namespace saltlift::ssh {

/// One channel of a link. It wakes the fiber that made it when something arrives, or the link ends.
class Channel
{
public:
    static constexpr qsizetype errorsKept = 16384;

    Channel(std::shared_ptr<Link> link, qsizetype outputLimit);
    Channel(const Channel &) = delete;
    ~Channel();

    ssh_channel raw() const { return m_channel; }
    Link &link() const { return *m_link; }

    /// Sends what the window has room for, and drops that from `data`. False if nothing more can ever be sent.
    bool sendSome(QByteArray &data);
    /// False if the channel ends or the deadline comes first.
    Task<bool> send(QByteArray data, Deadline deadline);
    bool isOver() const { return closed || overflowed || !m_link->isAlive(); }

    QByteArray output;
    QByteArray errors; ///< Only the last errorsKept bytes.
    std::optional<int> exitCode;
    QByteArray exitSignal;
    bool atEnd = false;
    bool closed = false;
    bool overflowed = false;

private:
    static Channel &woken(void *self);
    void receive(QByteArrayView data, bool isError);

    std::shared_ptr<Link> m_link;
    qsizetype m_outputLimit;
    ssh_channel m_channel;
    ssh_channel_callbacks_struct m_callbacks{};
    FiberId m_fiber = IoLoop::current().running();
};

} // namespace saltlift::ssh
