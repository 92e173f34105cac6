#include "app/transport/ssh/login/login_limit.h"

#include "app/transport/ssh/link/link.h"

namespace saltlift::ssh {

using namespace std::chrono_literals;

void LoginLimit::noteLogin(bool wasDropped)
{
    const std::lock_guard lock(m_mutex);
    const int width = m_logins.limit();
    if (!wasDropped && ++m_loginsWithoutDrop < 2 * width)
        return;
    m_loginsWithoutDrop = 0;
    m_logins.setLimit(std::min(m_most, wasDropped ? std::max(safeLimit, width / 2) : width + 1));
}

LoginLimit::Permit::Permit(LoginLimit &loginLimit, const Link &link, bool byProxyCommand)
    : m_limit(loginLimit), m_link(link), m_quota(byProxyCommand ? loginLimit.m_proxyCommands : loginLimit.m_logins)
{}

Task<> LoginLimit::Permit::begin()
{
    const Quota::Reservation &reservation = m_request.emplace(m_quota);
    co_await reservation.granted();
    // If many logins go to one server, silence more likely means that it is busy, so the wait is longer.
    const bool busy = &m_quota == &m_limit.m_proxyCommands || m_quota.limit() < m_limit.m_most;
    m_watch.emplace(endIfSilent(busy ? 2s : 200ms));
}

Task<> LoginLimit::Permit::reacquire()
{
    if (!m_request) {
        const Quota::Reservation &reservation = m_request.emplace(m_quota, 1, Quota::Place::First);
        co_await reservation.granted();
    }
}

Task<> LoginLimit::Permit::endIfSilent(Clock::duration timeout)
{
    co_await sleepFor(timeout);
    if (!m_link.hasResponse())
        end();
}

} // namespace saltlift::ssh
