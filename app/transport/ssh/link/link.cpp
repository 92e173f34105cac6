#include "app/transport/ssh/link/link.h"

#include "app/transport/ssh/wording.h"

#include <fcntl.h>
#include <sys/epoll.h>

#include <algorithm>

namespace saltlift::ssh {

namespace {

constexpr int readsPerTurn = 64;

/// With libssh, AES-GCM costs the least a packet.
QByteArray inOrderToTry(const QByteArray &ciphers)
{
    QByteArrayList names = ciphers.split(',');
    std::stable_partition(names.begin(), names.end(), [](const QByteArray &name) { return name.contains("-gcm@"); });
    return names.join(',');
}

bool hasClosed(ssh_session session)
{
    return (ssh_get_status(session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0 ||
           ssh_get_fd(session) == SSH_INVALID_SOCKET;
}

} // namespace

Link::Handle::Handle() : session(ssh_new()), event(ssh_event_new())
{
    ssh_set_counters(session, &traffic, nullptr);
    ssh_set_blocking(session, 0);
}

Link::Handle::~Handle()
{
    ssh_event_free(event);
    ssh_free(session);
}

Link::Link() : m_pump(pump()) {}

bool Link::configure(const Endpoint &endpoint, const QByteArray &hostKeyAlgorithms)
{
    const auto set = [this](ssh_options_e option, const QByteArray &value) {
        return value.isEmpty() || ssh_options_set(raw(), option, value.constData()) == SSH_OK;
    };
    // libssh gets a connected socket and no files: its own readers differ from OpenSSH's, and it refuses some names.
    const bool readConfiguration = false;
    ssh_options_set(raw(), SSH_OPTIONS_PROCESS_CONFIG, &readConfiguration);
    set(SSH_OPTIONS_HOST, "host");
    for (const ssh_options_e path : {SSH_OPTIONS_SSH_DIR, SSH_OPTIONS_KNOWNHOSTS, SSH_OPTIONS_GLOBAL_KNOWNHOSTS})
        set(path, "/dev/null");
    if (endpoint.leastRsaBits > 0)
        ssh_options_set(raw(), SSH_OPTIONS_RSA_MIN_SIZE, &endpoint.leastRsaBits);

    const QByteArray ciphers = inOrderToTry(endpoint.ciphers);
    if (set(SSH_OPTIONS_USER, endpoint.user.toUtf8()) && set(SSH_OPTIONS_KEY_EXCHANGE, endpoint.keyExchanges) &&
        set(SSH_OPTIONS_CIPHERS_C_S, ciphers) && set(SSH_OPTIONS_CIPHERS_S_C, ciphers) &&
        set(SSH_OPTIONS_HMAC_C_S, endpoint.macs) && set(SSH_OPTIONS_HMAC_S_C, endpoint.macs) &&
        set(SSH_OPTIONS_HOSTKEYS, hostKeyAlgorithms) &&
        set(SSH_OPTIONS_PUBLICKEY_ACCEPTED_TYPES, endpoint.userKeyAlgorithms))
        return true;
    fail(Wording::lastWords(ssh_get_error(raw())));
    return false;
}

Task<bool> Link::handshake(Descriptor socket, Deadline deadline)
{
    const socket_t fd = socket.release();
    ssh_options_set(raw(), SSH_OPTIONS_FD, &fd);
    int state = ssh_connect(raw());
    ssh_event_add_session(m_handle->event, raw());
    m_attached = true;
    // libssh has just made the socket blocking, and one large write would then stall the whole thread.
    if (isAlive())
        ::fcntl(fd, F_SETFL, O_NONBLOCK);
    while (state == SSH_AGAIN && isAlive() && !passed(deadline)) {
        co_await activity(deadline);
        if (isAlive())
            state = ssh_connect(raw());
    }
    flush();
    co_return state == SSH_OK;
}

void Link::setUsedByOtherThread(bool inUse)
{
    m_usedByOtherThread = inUse;
    flush();
}

Suspension Link::activity(Deadline deadline)
{
    m_listeners.add();
    flush();
    return Suspension(m_ended ? Clock::now() : deadline);
}

bool Link::isAlive()
{
    if (!m_ended && m_attached && !m_usedByOtherThread && hasClosed(raw())) {
        const QByteArray cause = ssh_get_error(raw());
        fail(cause.isEmpty() || cause == "Socket error: disconnected" || cause == "Socket error: Success"
                 ? MESSAGE("closed-by-peer", "the other side closed it")
                 : Wording::lastWords(cause).remove(u"Socket error: "_qs));
    }
    return !m_ended;
}

void Link::fail(const Message &cause)
{
    if (std::exchange(m_ended, true))
        return;
    m_failure = cause;
    m_listeners.wakeAll();
    m_closeWaiters.wakeAll();
}

Task<> Link::pump()
{
    Link &link = *this;
    while (link.isAlive()) {
        if (m_attached && !m_usedByOtherThread)
            moveBytes();
        co_await Suspension();
    }
}

void Link::moveBytes()
{
    // libssh 0.11 would read on past the host's disconnect message, and replace the reason in it with "disconnected".
    for (int pass = 0; pass < readsPerTurn && !hasClosed(raw()) && ssh_event_dopoll(m_handle->event, 0) == SSH_OK;
         ++pass) {
    }
    if (std::exchange(m_received, m_handle->traffic.in_bytes) != m_handle->traffic.in_bytes) {
        m_lastResponse = Clock::now();
        m_listeners.wakeAll();
    }
    if (isAlive()) {
        const bool hasUnsent = (ssh_get_poll_flags(raw()) & SSH_WRITE_PENDING) != 0;
        IoLoop::current().wakeOn(ssh_get_fd(raw()), hasUnsent ? EPOLLIN | EPOLLOUT : EPOLLIN);
    }
}

} // namespace saltlift::ssh
