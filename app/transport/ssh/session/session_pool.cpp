#include "app/transport/ssh/session/session_pool.h"

namespace saltlift::ssh {

namespace {

constexpr std::chrono::minutes longestIdle(15);

} // namespace

std::shared_ptr<Session> SessionPool::sessionFor(const EndpointPtr &endpoint, const Host &host)
{
    if (m_closer == FiberId::None)
        m_closer = IoLoop::current().spawn(closeIdleSessions());
    const QString key = endpoint->key();
    auto session = m_sessions.value(key).lock();
    if (!session || !session->isUsable()) {
        session = std::make_shared<Session>(*this, endpoint, host);
        m_sessions.insert(key, session);
    }
    return session;
}

std::shared_ptr<Session> SessionPool::bastionFor(const Endpoint &endpoint)
{
    return sessionFor(endpoint.bastion, Host{endpoint.bastion->alias});
}

void SessionPool::setIdle(Session &session, bool idle)
{
    if (m_idlePlaces.contains(&session))
        m_idle.erase(m_idlePlaces.take(&session));
    if (!idle)
        return;
    m_idlePlaces.insert(&session, m_idle.insert(m_idle.end(), {&session, Clock::now() + longestIdle}));
    freeDescriptors();
}

void SessionPool::forget(Session &session)
{
    setIdle(session, false);
    const QString key = session.endpoint()->key();
    if (m_sessions.value(key).expired())
        m_sessions.remove(key);
}

// Only one session is closed in each pass of the event loop. A host that gets the freed descriptors can then mark its
// bastion as in use before that is closed too.
Task<> SessionPool::closeIdleSessions()
{
    for (;;) {
        Deadline next = m_idle.empty() ? never : m_idle.front().expires;
        if (!m_idle.empty() && (passed(next) || m_resources.descriptors.hasWaiters())) {
            m_idle.front().session->close();
            next = Clock::now();
        }
        co_await Suspension(next);
    }
}

} // namespace saltlift::ssh
