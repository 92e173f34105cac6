#pragma once

#include "app/transport/ssh/io/quota.h"

namespace saltlift::ssh {

class Link;

/// Limits how many logins are in progress. The limit falls when servers drop connections (MaxStartups), and rises
/// slowly.
class LoginLimit
{
public:
    explicit LoginLimit(int atOnce) : m_most(atOnce), m_logins(atOnce), m_proxyCommands(std::min(atOnce, safeLimit)) {}

    /// The limit falls only if a login succeeds after a dropped connection. That shows that the server was overloaded,
    /// and not broken.
    void noteLogin(bool wasDropped);

    /// The permission for one login to proceed. A host that stays silent loses it, so that dead hosts do not delay live
    /// ones.
    class Permit
    {
    public:
        Permit(LoginLimit &loginLimit, const Link &link, bool byProxyCommand);

        Task<> begin();
        /// Takes the permission back after a slow host has answered, ahead of the hosts that have not been tried.
        Task<> reacquire();
        void end() { m_request.reset(); }

    private:
        Task<> endIfSilent(Clock::duration timeout);

        LoginLimit &m_limit;
        const Link &m_link;
        Quota &m_quota;
        std::optional<Quota::Reservation> m_request;
        std::optional<OwnedFiber> m_watch;
    };

private:
    /// sshd's default starts to drop at 10, and a ProxyCommand is often a login to one bastion.
    static constexpr int safeLimit = 8;

    const int m_most;
    Quota m_logins;
    Quota m_proxyCommands;
    std::mutex m_mutex;
    int m_loginsWithoutDrop = 0;
};

} // namespace saltlift::ssh
