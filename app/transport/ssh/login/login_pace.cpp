#include "app/transport/ssh/login/login_pace.h"

#include "app/transport/ssh/link/link.h"

namespace saltlift::ssh {

using namespace std::chrono_literals;

void LoginPace::noteLogin(bool wasTurnedAway)
{
    const std::lock_guard lock(m_mutex);
    const int width = m_logins.limit();
    if (!wasTurnedAway && ++m_calmLogins < 2 * width)
        return;
    m_calmLogins = 0;
    m_logins.setLimit(std::min(m_most, wasTurnedAway ? std::max(safeWidth, width / 2) : width + 1));
}

LoginPace::Turn::Turn(LoginPace &pace, const Link &link, bool byProxyCommand)
    : m_pace(pace), m_link(link), m_quota(byProxyCommand ? pace.m_proxyCommands : pace.m_logins)
{}

Task<> LoginPace::Turn::begin()
{
    const Quota::LeaseRequest &claim = m_request.emplace(m_quota);
    co_await claim.granted();
    // Where logins crowd one server, silence more likely means that it is busy.
    const bool crowded = &m_quota == &m_pace.m_proxyCommands || m_quota.limit() < m_pace.m_most;
    m_watch.emplace(endIfSilent(crowded ? 2s : 200ms));
}

Task<> LoginPace::Turn::regain()
{
    if (!m_request) {
        const Quota::LeaseRequest &claim = m_request.emplace(m_quota, 1, Quota::Place::First);
        co_await claim.granted();
    }
}

Task<> LoginPace::Turn::endIfSilent(Clock::duration timeout)
{
    co_await sleepFor(timeout);
    if (!m_link.hasResponse())
        end();
}

} // namespace saltlift::ssh
