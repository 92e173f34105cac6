#pragma once

#include "app/transport/ssh/session/session.h"

#include <list>

namespace saltlift::ssh {

/// The sessions of one I/O thread. Idle ones are closed when descriptors run short, or after a while.
class SessionPool
{
public:
    explicit SessionPool(Resources &resources) : m_resources(resources) {}

    Resources &resources() const { return m_resources; }
    std::shared_ptr<Session> sessionFor(const EndpointPtr &endpoint, const Host &host);
    std::shared_ptr<Session> bastionFor(const Endpoint &endpoint);

    void setIdle(Session &session, bool idle);
    void forget(Session &session);
    void freeDescriptors() const { IoLoop::current().wake(m_closer); }

private:
    struct Idle {
        Session *session;
        Deadline expires;
    };

    Task<> closeIdleSessions();

    Resources &m_resources;
    QHash<QString, std::weak_ptr<Session>> m_sessions;
    std::list<Idle> m_idle;
    QHash<const Session *, std::list<Idle>::iterator> m_idlePlaces;
    FiberId m_closer = FiberId::None;
};

} // namespace saltlift::ssh
