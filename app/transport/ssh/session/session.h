#pragma once

#include "app/transport/ssh/login/login.h"
#include "app/transport/ssh/session/channel_limit.h"

namespace saltlift::ssh {

class Session;
class SessionPool;

/// Keeps a session from being closed as idle, and starts its login if need be.
class SessionUse
{
public:
    enum class Kind { Call, Tunnel };

    SessionUse(std::shared_ptr<Session> session, Kind use);
    SessionUse(const SessionUse &) = delete;
    ~SessionUse();

    Session *operator->() const { return m_session.get(); }

private:
    std::shared_ptr<Session> m_session;
};

/// One login to one endpoint, shared by every call to it and every tunnel through it.
class Session : public std::enable_shared_from_this<Session>
{
public:
    Session(SessionPool &pool, EndpointPtr endpoint, Host host);
    Session(const Session &) = delete;
    ~Session();

    /// Waits for the login, and returns its error. A login that succeeded gives no error, even if the link has been
    /// lost since.
    Task<std::optional<AccessError>> loggedIn();
    bool hasLoggedIn() const { return m_link != nullptr; }
    bool hasFailed() const { return m_error.has_value(); }
    /// Whether new work should go to it.
    bool isUsable() const;
    /// Takes no new work, and closes when its work is done.
    void retire() { m_retired = true; }
    void close();

    const EndpointPtr &endpoint() const { return m_endpoint; }
    const std::shared_ptr<Link> &link() const { return m_link; }
    Quota &channels() { return m_channelLimit.quota(); }
    ChannelLimit &channelLimit() { return m_channelLimit; }
    /// How long a server that has answered before may take over a simple request.
    std::chrono::milliseconds timeout() const;

private:
    friend SessionUse;

    void addUser(SessionUse::Kind use);
    void release();
    static Task<> run(std::shared_ptr<Session> self);
    Task<std::optional<AccessError>> logIn();
    Task<> reserveDescriptors();
    Task<> watchLink();

    SessionPool &m_pool;
    const EndpointPtr m_endpoint;
    const Host m_host;
    std::optional<Quota::Reservation> m_descriptors;
    std::shared_ptr<Session> m_bastion;
    std::optional<SessionUse> m_bastionUse;
    std::unique_ptr<Proxy> m_proxy;
    std::shared_ptr<Link> m_link;
    std::optional<AccessError> m_error;
    ChannelLimit m_channelLimit;
    WaitList m_waiting;
    FiberId m_fiber = FiberId::None;
    Deadline m_pinged;
    int m_users = 0;
    bool m_carriesTunnels = false;
    bool m_retired = false;
};

} // namespace saltlift::ssh
