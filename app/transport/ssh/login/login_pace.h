#pragma once

#include "app/transport/ssh/io/quota.h"

namespace saltlift::ssh {

class Link;

/// How many logins may be in progress. It narrows when servers turn logins away (MaxStartups), and widens slowly.
class LoginPace
{
public:
    explicit LoginPace(int atOnce) : m_most(atOnce), m_logins(atOnce), m_proxyCommands(std::min(atOnce, safeWidth)) {}

    /// Only a host that lets us in after turning us away shows that it was crowded, and not broken.
    void noteLogin(bool wasTurnedAway);

    /// One login's turn. A host that stays silent loses it, so that dead hosts do not hold up live ones.
    class Turn
    {
    public:
        Turn(LoginPace &pace, const Link &link, bool byProxyCommand);

        Task<> begin();
        /// Once the host has spoken; ahead of hosts that have not been tried.
        Task<> regain();
        void end() { m_request.reset(); }

    private:
        Task<> endIfSilent(Clock::duration timeout);

        LoginPace &m_pace;
        const Link &m_link;
        Quota &m_quota;
        std::optional<Quota::LeaseRequest> m_request;
        std::optional<OwnedFiber> m_watch;
    };

private:
    /// sshd's default starts to drop at 10, and a ProxyCommand is often a login to one bastion.
    static constexpr int safeWidth = 8;

    const int m_most;
    Quota m_logins;
    Quota m_proxyCommands;
    std::mutex m_mutex;
    int m_calmLogins = 0;
};

} // namespace saltlift::ssh
