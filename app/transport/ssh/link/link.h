#pragma once

#include "app/transport/ssh/config/endpoint.h"
#include "app/transport/ssh/io/io_loop.h"
#include "models/base/message.h"

#include <libssh/libssh.h>

namespace saltlift::ssh {

/// A non-blocking libssh session, and the fiber that moves its bytes.
///
/// Any libssh call may read packets that are meant for another fiber, or leave some unsent. So after making one, a
/// fiber calls flush() or awaits activity().
class Link
{
public:
    /// Separate from the link, because a thread that waits for the agent may outlive it.
    struct Handle {
        Handle();
        Handle(const Handle &) = delete;
        ~Handle();

        ssh_session session;
        ssh_event event;
        ssh_counter_struct traffic{};
    };

    Link();

    /// Fails if libssh has none of the algorithms that the configuration allows.
    bool configure(const Endpoint &endpoint, const QByteArray &hostKeyAlgorithms);
    /// Exchanges keys over a connected socket. False on failure, or at the deadline.
    Task<bool> handshake(Descriptor socket, Deadline deadline);

    ssh_session raw() const { return m_handle->session; }
    const std::shared_ptr<Handle> &handle() const { return m_handle; }
    /// While another thread uses the libssh session, the link's own fiber must not touch it.
    void setUsedByOtherThread(bool inUse);

    void flush() const { m_pump.wake(); }
    /// Suspends the fiber until bytes have arrived or the link has ended.
    Suspension activity(Deadline deadline);
    WaitList &closeWaiters() { return m_closeWaiters; }

    bool isAlive();
    void fail(const Message &cause);
    const Message &failure() const { return m_failure; }
    bool hasResponse() const { return m_received > 0; }
    Clock::time_point lastResponse() const { return m_lastResponse; }
    bool hasServerBanner() const { return ssh_get_serverbanner(raw()) != nullptr; }

private:
    Task<> pump();
    void moveBytes();

    std::shared_ptr<Handle> m_handle = std::make_shared<Handle>();
    WaitList m_listeners;
    WaitList m_closeWaiters;
    Message m_failure;
    std::uint64_t m_received = 0;
    Clock::time_point m_lastResponse = Clock::now();
    bool m_attached = false;
    bool m_usedByOtherThread = false;
    bool m_ended = false;
    OwnedFiber m_pump;
};

} // namespace saltlift::ssh
