#include "app/transport/ssh/link/direct_connection.h"

#include "app/transport/ssh/wording.h"

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>

namespace saltlift::ssh {

namespace {

using Addresses = Result<std::shared_ptr<addrinfo>, Message>;

Addresses lookUp(const QString &name, int port, int family, int flags)
{
    const addrinfo hints{.ai_flags = flags | AI_NUMERICSERV, .ai_family = family, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    const int failure = ::getaddrinfo(name.toUtf8().constData(), QByteArray::number(port).constData(), &hints, &found);
    if (failure != 0)
        return Message(QString::fromLocal8Bit(::gai_strerror(failure)));
    return std::shared_ptr<addrinfo>(found, ::freeaddrinfo);
}

/// Returns an errno on failure.
Task<Result<Descriptor, int>> connectTo(const addrinfo &address, const QString &bindAddress, Deadline deadline)
{
    Descriptor socket(::socket(address.ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    if (!socket)
        co_return errno;
    const int on = 1;
    ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (!bindAddress.isEmpty()) {
        const Addresses local = lookUp(bindAddress, 0, address.ai_family, AI_NUMERICHOST);
        if (!local || ::bind(socket.get(), (*local)->ai_addr, (*local)->ai_addrlen) != 0)
            co_return EADDRNOTAVAIL;
    }
    if (::connect(socket.get(), address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS)
        co_return errno;

    pollfd watched{socket.get(), POLLOUT, 0};
    while (::poll(&watched, 1, 0) <= 0) {
        if (passed(deadline))
            co_return ETIMEDOUT;
        IoLoop::current().wakeOn(socket.get(), EPOLLOUT);
        co_await Suspension(deadline);
    }
    int failure = 0;
    socklen_t size = sizeof failure;
    ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &failure, &size);
    if (failure != 0)
        co_return failure;
    co_return std::move(socket);
}

} // namespace

Task<ConnectResult> connectDirectly(const Endpoint &endpoint, WorkPool &lookups, std::chrono::milliseconds timeout)
{
    const Deadline deadline = Clock::now() + timeout;
    const int family = endpoint.addressFamily == u"inet" ? AF_INET : endpoint.addressFamily == u"inet6" ? AF_INET6 : 0;
    std::optional<Addresses> addresses = lookUp(endpoint.hostName, endpoint.port, family, AI_NUMERICHOST);
    if (!*addresses) {
        const auto lookup = lookups.submit(
            [name = endpoint.hostName, port = endpoint.port, family] { return lookUp(name, port, family, 0); });
        addresses = co_await lookup->until(deadline);
    }
    if (!addresses || !*addresses) {
        const Message cause = addresses
                                  ? addresses->error()
                                  : MESSAGE("no-answer-in-time", "no answer within %1").arg(Wording::duration(timeout));
        co_return MESSAGE("name-not-resolved",
                          "The name %1 could not be looked up: %2. Check its spelling, or give an address.")
            .arg(endpoint.hostName, cause);
    }

    int failure = 0;
    for (const addrinfo *address = (*addresses)->get(); address; address = address->ai_next) {
        // An address that never answers must not use up the time for the next address.
        const Deadline turnEnds = address->ai_next ? Clock::now() + (deadline - Clock::now()) / 2 : deadline;
        auto socket = co_await connectTo(*address, endpoint.bindAddress, turnEnds);
        if (socket)
            co_return Connection{std::move(*socket), std::make_unique<Proxy>()};
        failure = socket.error();
    }
    const Message place = Wording::place(endpoint.hostName, endpoint.port);
    if (failure == ECONNREFUSED)
        co_return MESSAGE("connection-refused", "%1 refused the connection. Check the port, and that sshd is running.")
            .arg(place);
    if (failure == ETIMEDOUT)
        co_return MESSAGE("connection-timed-out",
                          "%1 did not answer within %2. Check that the host is up, and that no firewall is in the way.")
            .arg(place, Wording::duration(timeout));
    co_return MESSAGE("host-not-reached", "%1 could not be reached: %2. Check the address and the network.")
        .arg(place, Wording::systemError(failure));
}

} // namespace saltlift::ssh
