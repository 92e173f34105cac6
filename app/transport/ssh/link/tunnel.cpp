#include "app/transport/ssh/link/tunnel.h"

#include "app/transport/ssh/link/channel.h"
#include "app/transport/ssh/wording.h"

#include <QRegularExpression>

#include <sys/epoll.h>

namespace saltlift::ssh {

namespace {

/// This is more than the windows of the tunnelled channels allow, so only a server that ignores those windows reaches
/// it.
constexpr qsizetype mostInTransit = 16 << 20;

struct TunnelEnd {
    Descriptor socket;
    Message failure;
};

Message tunnelRefusal(const Endpoint &endpoint, const QString &words)
{
    static const QRegularExpression preamble(
        QStringLiteral(R"(\AChannel opening failure: channel \d+ error \((\d+)\) ?)"));
    const QRegularExpressionMatch found = preamble.match(words);
    const Message place = Wording::place(endpoint.hostName, endpoint.port);
    if (found.captured(1) == u"1")
        return MESSAGE("tunnel-not-allowed",
                       "The jump host %1 does not allow a tunnel to %2. See AllowTcpForwarding and PermitOpen there.")
            .arg(endpoint.bastion->alias, place);
    return MESSAGE("jump-host-cannot-reach", "The jump host %1 could not reach %2: %3.")
        .arg(endpoint.bastion->alias, place, words.mid(found.capturedLength()));
}

/// Goes on even if the tunnel is no longer wanted, because a channel cannot be closed before it is open.
Task<bool> openForward(Channel &channel, const Endpoint &endpoint, TunnelEnd &end)
{
    Link &link = channel.link();
    const QByteArray host = endpoint.hostName.toUtf8();
    int state = SSH_AGAIN;
    while (state == SSH_AGAIN && link.isAlive()) {
        state = ssh_channel_open_forward(channel.raw(), host.constData(), endpoint.port, "127.0.0.1", 65535);
        // Asking libssh again costs a system call. A refusal shows sooner, as a new error text.
        const QByteArray lastError = ssh_get_error(link.raw());
        while (state == SSH_AGAIN && link.isAlive() && ssh_channel_is_open(channel.raw()) == 0 && !channel.closed &&
               lastError == ssh_get_error(link.raw()))
            co_await link.activity(never);
        if (channel.closed)
            state = SSH_OK;
    }
    link.flush();
    if (state != SSH_OK && link.isAlive())
        end.failure = tunnelRefusal(endpoint, Wording::lastWords(ssh_get_error(link.raw())));
    co_return state == SSH_OK;
}

/// False once either side has ended.
bool relayOnce(Channel &channel, int socket, QByteArray &unsent)
{
    if (!channel.output.isEmpty()) {
        const ssize_t sent = ::send(socket, channel.output.data(), channel.output.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            return false;
        channel.output = channel.output.sliced(std::max<ssize_t>(sent, 0));
    }
    if (channel.atEnd || channel.isOver())
        return !channel.output.isEmpty() && !channel.overflowed;
    if (unsent.isEmpty()) {
        std::array<char, 32768> buffer;
        const ssize_t count = ::recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN))
            return false;
        unsent.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    return unsent.isEmpty() || channel.sendSome(unsent);
}

Task<> relay(std::shared_ptr<Link> link, EndpointPtr endpoint, std::shared_ptr<TunnelEnd> end)
{
    Channel channel(link, mostInTransit);
    const bool open = co_await openForward(channel, *endpoint, *end);
    QByteArray unsent;
    while (open && end->socket && relayOnce(channel, end->socket.get(), unsent)) {
        const bool ending = channel.atEnd || channel.isOver();
        const std::uint32_t reading = unsent.isEmpty() && !ending ? std::uint32_t{EPOLLIN} : 0;
        IoLoop::current().wakeOn(end->socket.get(), channel.output.isEmpty() ? reading : reading | EPOLLOUT);
        const Suspension suspension = unsent.isEmpty() || ending ? Suspension() : link->activity(never);
        co_await suspension;
    }
    if (!link->isAlive())
        end->failure = MESSAGE("jump-host-lost", "The connection to the jump host %1 was lost: %2.")
                           .arg(endpoint->bastion->alias, link->failure());
    end->socket = {};
}

class Tunnel : public Proxy
{
public:
    Tunnel(const std::shared_ptr<Link> &bastion, const EndpointPtr &endpoint, Descriptor socket)
        : m_end(std::make_shared<TunnelEnd>(TunnelEnd{std::move(socket)})),
          m_relay(IoLoop::current().spawn(relay(bastion, endpoint, m_end)))
    {}

    ~Tunnel() override
    {
        m_end->socket = {};
        IoLoop::current().wake(m_relay);
    }

    Message failure() override { return m_end->failure; }

private:
    std::shared_ptr<TunnelEnd> m_end;
    FiberId m_relay;
};

} // namespace

ConnectResult openTunnel(const std::shared_ptr<Link> &bastion, const EndpointPtr &endpoint)
{
    auto [inner, outer] = Descriptor::pair();
    if (!inner)
        return MESSAGE("tunnel-failed", "No tunnel could be made: %1.").arg(Wording::systemError(errno));
    return Connection{std::move(inner), std::make_unique<Tunnel>(bastion, endpoint, std::move(outer))};
}

} // namespace saltlift::ssh
