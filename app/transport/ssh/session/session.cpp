#include "app/transport/ssh/session/session.h"

#include "app/transport/ssh/session/session_pool.h"
#include "app/transport/ssh/wording.h"

#include <libssh/server.h>

namespace saltlift::ssh {

namespace {

/// In units of the connect timeout.
constexpr int longestSilence = 3;

int descriptorsOf(const Endpoint &endpoint)
{
    return endpoint.bastion || !endpoint.proxyCommand.isEmpty() ? 2 : 1;
}

int descriptorsOnTheWayTo(const Endpoint &endpoint)
{
    return endpoint.bastion ? descriptorsOf(*endpoint.bastion) + descriptorsOnTheWayTo(*endpoint.bastion) : 0;
}

} // namespace

SessionUse::SessionUse(std::shared_ptr<Session> session, Kind use) : m_session(std::move(session))
{
    m_session->addUser(use);
}

SessionUse::~SessionUse()
{
    m_session->release();
}

// The bastion is chosen now, so that all the hosts queued behind it share one failure instead of each trying it anew.
Session::Session(SessionPool &pool, EndpointPtr endpoint, Host host)
    : m_pool(pool), m_endpoint(std::move(endpoint)), m_host(std::move(host)),
      m_bastion(m_endpoint->bastion ? pool.bastionFor(*m_endpoint) : nullptr)
{}

Session::~Session()
{
    m_pool.forget(*this);
}

std::chrono::milliseconds Session::timeout() const
{
    return m_pool.resources().options.connectTimeout / 3;
}

bool Session::isUsable() const
{
    if (m_retired || !m_link)
        return !m_retired;
    const bool ignoresPing = m_link->lastResponse() < m_pinged && passed(m_pinged + timeout());
    return m_link->isAlive() && !ignoresPing;
}

void Session::addUser(SessionUse::Kind use)
{
    m_carriesTunnels |= use == SessionUse::Kind::Tunnel;
    if (m_users++ == 0)
        m_pool.setIdle(*this, false);
    if (m_fiber == FiberId::None)
        m_fiber = IoLoop::current().spawn(run(shared_from_this()));
    IoLoop::current().wake(m_fiber);
}

void Session::release()
{
    if (--m_users > 0)
        return;
    if (hasLoggedIn() && isUsable())
        m_pool.setIdle(*this, true);
    else
        close();
}

void Session::close()
{
    retire();
    m_pool.setIdle(*this, false);
    IoLoop::current().cancel(m_fiber);
    if (m_link)
        m_link->fail(MESSAGE("connection-closed", "it was closed"));
    m_link.reset();
    m_proxy.reset();
    m_bastionUse.reset();
    m_descriptors.reset();
}

Task<std::optional<AccessError>> Session::loggedIn()
{
    const Session &session = *this;
    while (!session.hasLoggedIn() && !session.hasFailed()) {
        m_waiting.add();
        co_await Suspension();
    }
    co_return m_error;
}

Task<> Session::run(std::shared_ptr<Session> self)
{
    const auto error = co_await self->logIn();
    self->m_error = error;
    self->m_waiting.wakeAll();
    if (!error)
        co_await self->watchLink();
    self->retire();
    if (self->m_users == 0)
        self->close();
}

// A host reserves its bastions' descriptors along with its own, and bastions do not wait in the queue. Otherwise
// bastions and the hosts behind them could deadlock.
Task<> Session::reserveDescriptors()
{
    Resources &resources = m_pool.resources();
    Quota::Reservation &reservation =
        m_descriptors.emplace(resources.descriptors, descriptorsOf(*m_endpoint) + descriptorsOnTheWayTo(*m_endpoint));
    if (!reservation.isGranted())
        resources.freeDescriptors();
    while (!reservation.isGranted() && !m_carriesTunnels)
        co_await Suspension();
    reservation.forceGrant();
}

Task<std::optional<AccessError>> Session::logIn()
{
    co_await reserveDescriptors();
    for (bool first = true;; first = false) {
        std::shared_ptr<Link> bastionLink;
        if (m_bastion) {
            if (!m_bastion->hasFailed() && !m_bastion->isUsable())
                m_bastion = m_pool.bastionFor(*m_endpoint);
            const SessionUse &bastion = m_bastionUse.emplace(m_bastion, SessionUse::Kind::Tunnel);
            auto error = co_await bastion->loggedIn();
            if (error) {
                error->message =
                    MESSAGE("at-jump-host", "At the jump host %1: %2").arg(m_endpoint->bastion->alias, error->message);
                co_return error;
            }
            bastionLink = bastion->link();
            if (first)
                m_descriptors->release(descriptorsOnTheWayTo(*m_endpoint));
        }
        Login login(m_pool.resources(), m_endpoint, m_host, bastionLink);
        auto result = co_await login.run();
        if (result) {
            m_proxy = std::move(result->proxy);
            m_link = result->link;
            co_return std::nullopt;
        }
        if (!first || !m_bastion || m_bastion->isUsable() || result.error().fault != AccessFault::Unreachable)
            co_return result.error();
    }
}

// TCP does not notice a link that has gone silent. So a session that is in use sends keepalive requests to a quiet
// server. An idle session sends none.
Task<> Session::watchLink()
{
    const auto silence = longestSilence * m_pool.resources().options.connectTimeout;
    m_link->closeWaiters().add();
    while (m_link->isAlive()) {
        Deadline next = never;
        if (m_link->lastResponse() < m_pinged) {
            if (passed(m_pinged + silence))
                m_link->fail(MESSAGE("no-response", "no response for %1").arg(Wording::duration(silence)));
            next = std::min(m_pinged + silence, Clock::now() + timeout());
        } else if (m_users > 0) {
            next = m_link->lastResponse() + timeout();
            if (passed(next)) {
                m_pinged = Clock::now();
                // A non-blocking call may only collect the answer to the one before.
                ssh_send_keepalive(m_link->raw());
                ssh_send_keepalive(m_link->raw());
                m_link->flush();
            }
        }
        co_await Suspension(next);
    }
}

} // namespace saltlift::ssh
