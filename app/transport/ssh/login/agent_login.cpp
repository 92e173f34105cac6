#include "app/transport/ssh/login/agent_login.h"

#include "app/transport/ssh/wording.h"

#include <QFile>

#include <sys/epoll.h>
#include <sys/un.h>

#include <algorithm>

namespace saltlift::ssh {

namespace {

enum AgentMessage : char { Failure = 5, ListKeys = 11, KeyList = 12, Sign = 13, Signature = 14 };
constexpr qsizetype longestAgentMessage = 256 << 10;
/// A signature may wait for a touch or a PIN.
constexpr int signingTimeout = 4;

bool sendMessage(const Descriptor &socket, const QByteArray &message)
{
    const QByteArray framed = wireString(message);
    return ::send(socket.get(), framed.data(), framed.size(), MSG_DONTWAIT | MSG_NOSIGNAL) == framed.size();
}

/// False if nothing more will come.
bool receiveMore(const Descriptor &socket, QByteArray &received)
{
    std::array<char, 16384> buffer;
    const ssize_t count = ::recv(socket.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count == 0 || (count < 0 && errno != EAGAIN))
        return false;
    received.append(buffer.data(), std::max<ssize_t>(count, 0));
    IoLoop::current().wakeOn(socket.get(), EPOLLIN);
    return received.size() <= longestAgentMessage;
}

std::optional<QByteArray> takeMessage(QByteArray &received)
{
    QByteArrayView rest(received);
    auto message = takeWireString(rest);
    if (message)
        received = rest.toByteArray();
    return message;
}

} // namespace

struct AgentLogin::LibsshEnd {
    std::shared_ptr<Link::Handle> handle;
    Descriptor socket;

    ~LibsshEnd() { ssh_set_agent_socket(handle->session, SSH_INVALID_SOCKET); }
};

AgentLogin::AgentLogin(Link &link, WorkPool &threads, std::chrono::milliseconds timeout)
    : m_link(link), m_threads(threads), m_timeout(timeout)
{}

Task<Result<QList<PublicKey>, Message>> AgentLogin::listKeys(QString socketPath)
{
    const Deadline deadline = Clock::now() + m_timeout;
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path, QFile::encodeName(socketPath).constData(), sizeof address.sun_path);
    m_agent = Descriptor(::socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    while (::connect(m_agent.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0) {
        if (errno != EAGAIN || passed(deadline))
            co_return MESSAGE("ssh-agent-unreachable", "The agent at %1 cannot be reached: %2.")
                .arg(socketPath, Wording::systemError(errno));
        co_await sleepFor(std::chrono::milliseconds(20));
    }
    const QByteArray request(1, ListKeys);
    const auto reply = co_await askAgent(request, deadline);
    if (!reply || reply->size() < 5 || reply->front() != KeyList)
        co_return MESSAGE("ssh-agent-lists-no-keys", "The agent at %1 did not list its keys.").arg(socketPath);

    QList<PublicKey> keys;
    QByteArrayView rest = QByteArrayView(*reply).sliced(5);
    while (const auto blob = takeWireString(rest)) {
        keys << PublicKey{*blob};
        takeWireString(rest);
    }
    co_return keys;
}

Task<std::optional<QByteArray>> AgentLogin::askAgent(QByteArray request, Deadline deadline)
{
    QByteArray received;
    const bool sent = sendMessage(m_agent, request);
    while (sent && receiveMore(m_agent, received) && !passed(deadline)) {
        if (auto reply = takeMessage(received))
            co_return reply;
        co_await Suspension(deadline);
    }
    m_agent = {};
    co_return std::nullopt;
}

Task<int> AgentLogin::offer(QList<Offer> offers)
{
    auto sockets = Descriptor::pair();
    if (!sockets.first)
        co_return SSH_AUTH_ERROR;
    m_ourEnd = std::move(sockets.first);
    const auto end = std::make_shared<LibsshEnd>(m_link.handle(), std::move(sockets.second));
    ssh_set_agent_socket(m_link.raw(), end->socket.get());

    // Given several keys, libssh tries the next even after the host has disconnected, and so loses the reason.
    int state = SSH_AUTH_DENIED;
    for (const Offer &next : std::as_const(offers)) {
        m_offer = next;
        state = co_await awaitVerdict(end);
        if (!m_link.isAlive() || state != SSH_AUTH_DENIED)
            break;
    }
    co_return state;
}

Task<int> AgentLogin::awaitVerdict(std::shared_ptr<LibsshEnd> end)
{
    for (;;) {
        const std::uint64_t before = end->handle->traffic.in_bytes;
        const int state = co_await callLibssh(end);
        if (state != SSH_AUTH_AGAIN || !m_link.isAlive())
            co_return state;
        const Deadline deadline = Clock::now() + m_timeout;
        if (before == end->handle->traffic.in_bytes)
            co_await m_link.activity(deadline);
        if (passed(deadline) || !m_link.isAlive())
            co_return state;
    }
}

Task<int> AgentLogin::callLibssh(std::shared_ptr<LibsshEnd> end)
{
    m_link.setUsedByOtherThread(true);
    // The pointer is weak, so that the last thread to release the session is the one that detaches the socket from it.
    const auto call = m_threads.submit([weak = std::weak_ptr(end)] {
        const auto held = weak.lock();
        return held ? ssh_userauth_agent(held->handle->session, nullptr) : int{SSH_AUTH_ERROR};
    });
    QByteArray received;
    std::optional<int> state;
    while (!state) {
        if (!receiveMore(m_ourEnd, received))
            m_ourEnd = {};
        if (const auto request = takeMessage(received)) {
            const QByteArray reply = co_await answer(*request);
            if (!sendMessage(m_ourEnd, reply))
                m_ourEnd = {};
        }
        state = call->take();
        if (!state)
            co_await Suspension();
    }
    m_link.setUsedByOtherThread(false);
    co_return *state;
}

Task<QByteArray> AgentLogin::answer(QByteArray request)
{
    if (request.startsWith(ListKeys)) {
        const QByteArray list =
            QByteArray(1, KeyList) + wireNumber(1) + wireString(m_offer.shown.blob) + wireString({});
        co_return list;
    }
    QByteArrayView rest = QByteArrayView(request).sliced(std::min<qsizetype>(1, request.size()));
    const PublicKey shown{takeWireString(rest).value_or(QByteArray())};
    if (request.startsWith(Sign) && shown == m_offer.shown) {
        const QByteArray forAgent = QByteArray(1, Sign) + wireString(m_offer.held.blob) + rest.toByteArray();
        const auto reply = co_await askAgent(forAgent, Clock::now() + signingTimeout * m_timeout);
        if (reply && reply->startsWith(Signature))
            co_return *reply;
    }
    m_failedToSign = true;
    co_return QByteArray(1, Failure);
}

} // namespace saltlift::ssh
