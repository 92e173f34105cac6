#include "app/transport/ssh/login/login.h"

#include "app/transport/ssh/link/direct_connection.h"
#include "app/transport/ssh/link/proxy_command.h"
#include "app/transport/ssh/link/tunnel.h"
#include "app/transport/ssh/login/authentication.h"
#include "app/transport/ssh/wording.h"
#include "models/base/tr.h"

#include <QRandomGenerator>

namespace saltlift::ssh {

namespace {

constexpr int mostConnections = 10;
constexpr std::chrono::milliseconds penaltyCheckInterval{100};

} // namespace

Login::Login(Resources &resources, EndpointPtr endpoint, const Host &host, std::shared_ptr<Link> bastion)
    : m_resources(resources), m_endpoint(std::move(endpoint)), m_host(host), m_bastion(std::move(bastion)),
      m_hostKeyAlgorithms(resources.hostKeys->algorithmsFor(*m_endpoint, HostKeys::Search::Quick))
{}

Task<Result<LoggedIn, AccessError>> Login::run()
{
    int drops = 0;
    for (int count = 1;; ++count) {
        m_retry = Retry::Never;
        const auto error = co_await attempt();
        if (!error) {
            m_resources.loginLimit.noteLogin(drops > 0);
            co_return std::move(m_current);
        }
        m_current = {};
        if (m_retry == Retry::Never || count == mostConnections)
            co_return *error;
        if (m_retry == Retry::Dropped) {
            const auto pause = m_resources.options.connectTimeout / 400 * (1 << std::min(++drops, 4));
            co_await sleepFor(pause + pause * QRandomGenerator::global()->bounded(100) / 100);
        }
    }
}

Task<std::optional<AccessError>> Login::attempt()
{
    const auto link = m_current.link = std::make_shared<Link>();
    if (!link->configure(*m_endpoint, m_hostKeyAlgorithms))
        co_return AccessError{
            AccessFault::Unreachable,
            MESSAGE("algorithms-unsupported", "The SSH configuration allows only algorithms that libssh lacks: %1.")
                .arg(link->failure())};

    // The host's LoginGraceTime runs while a connection is open, so we wait for a known penalty to expire before we
    // connect.
    std::optional<Penalties::Attempt> penaltyAttempt;
    if (m_hostUsesPenalties)
        penaltyAttempt.emplace(m_resources.penalties, m_endpoint->route()).setPenalty(std::chrono::seconds(0));
    while (penaltyAttempt && !penaltyAttempt->tryToBegin())
        co_await sleepFor(penaltyCheckInterval);

    LoginLimit::Permit permit(m_resources.loginLimit, *link, !m_endpoint->proxyCommand.isEmpty());
    co_await permit.begin();
    ConnectResult connection = co_await openConnection();
    if (!connection)
        co_return AccessError{AccessFault::Unreachable, connection.error()};
    m_current.proxy = std::move(connection->proxy);
    Task<bool> handshake =
        link->handshake(std::move(connection->socket), Clock::now() + m_resources.options.connectTimeout);
    const bool agreed = co_await handshake;
    if (!agreed)
        co_return handshakeFailure();

    m_hostUsesPenalties = Penalties::areUsedBy(QString::fromLatin1(ssh_get_serverbanner(link->raw())));
    if (penaltyAttempt) {
        penaltyAttempt->setPenalty(Penalties::forNoAttempt);
    } else if (m_hostUsesPenalties) {
        penaltyAttempt.emplace(m_resources.penalties, m_endpoint->route());
        while (!penaltyAttempt->tryToBegin()) {
            permit.end();
            co_await sleepFor(penaltyCheckInterval);
        }
    }
    const auto keyError = co_await verifyHostKey();
    if (keyError)
        co_return keyError;
    co_await permit.reacquire();
    if (penaltyAttempt)
        penaltyAttempt->setPenalty(Penalties::forRefusal);
    Authentication authentication(m_resources, *link, *m_endpoint, m_host, permit);
    const auto refusal = co_await authentication.run();
    if (penaltyAttempt && (!refusal || authentication.wasClosedWhileWaiting()))
        penaltyAttempt->setPenalty(refusal ? Penalties::forTimeout : std::chrono::seconds(0));
    if (authentication.wasClosedWhileWaiting())
        m_retry = Retry::AtOnce;
    co_return refusal;
}

Task<ConnectResult> Login::openConnection()
{
    if (m_bastion)
        co_return openTunnel(m_bastion, m_endpoint);
    if (!m_endpoint->proxyCommand.isEmpty())
        co_return startProxyCommand(m_endpoint->proxyCommand);
    ConnectResult connection =
        co_await connectDirectly(*m_endpoint, m_resources.lookups, m_resources.options.connectTimeout);
    co_return connection;
}

AccessError Login::handshakeFailure()
{
    Link &link = *m_current.link;
    const auto unreachable = [](const Message &message) { return AccessError{AccessFault::Unreachable, message}; };
    const Message place = Wording::place(m_endpoint->hostName, m_endpoint->port);
    const Message waited = Wording::duration(m_resources.options.connectTimeout);
    if (link.hasServerBanner())
        return unreachable(
            link.isAlive()
                ? MESSAGE("handshake-timed-out",
                          "%1 did not finish the SSH handshake within %2. Check its load and the network.")
                      .arg(place, waited)
                : MESSAGE("handshake-failed", "The SSH handshake with %1 failed: %2.").arg(place, link.failure()));

    if (!link.isAlive() && m_current.proxy->wasDropped())
        m_retry = Retry::Dropped;
    if (const Message failure = m_current.proxy->failure(); !failure.isEmpty())
        return unreachable(failure);
    if (!link.isAlive())
        return unreachable(MESSAGE("closed-without-greeting",
                                   "%1 closed the connection without an SSH greeting. Check the port, and sshd's "
                                   "MaxStartups, PerSourcePenalties and access rules.")
                               .arg(place));
    if (m_bastion)
        return unreachable(MESSAGE("silent-behind-jump-host",
                                   "%1 did not answer through the jump host %2 within %3. Check that it is up.")
                               .arg(place, m_endpoint->bastion->alias, waited));
    return unreachable(MESSAGE("no-ssh-greeting",
                               "%1 accepted the connection, but sent no SSH greeting within %2. Check the port, and "
                               "whether the host hangs.")
                           .arg(place, waited));
}

Task<std::optional<AccessError>> Login::verifyHostKey()
{
    ssh_key offered = nullptr;
    ssh_get_server_publickey(m_current.link->raw(), &offered);
    const PublicKey key = publicPartOf(offered);
    ssh_key_free(offered);
    const std::shared_ptr<HostKeys> hostKeys = m_resources.hostKeys;

    if (!m_endpoint->revokedHostKeys.isEmpty()) {
        const auto check = m_resources.background.submit(
            [hostKeys, endpoint = m_endpoint, key, timeout = m_resources.options.connectTimeout] {
                return hostKeys->revocation(*endpoint, key, timeout);
            });
        const auto revoked = co_await check->until(never);
        if (*revoked)
            co_return *revoked;
    }
    const auto keyError = hostKeys->verify(*m_endpoint, key);
    if (!keyError)
        co_return std::nullopt;

    if (keyError->fault == AccessFault::HostKeyChanged) {
        // The host may be on record with another kind of key than the one that we asked for.
        const QByteArray better = hostKeys->algorithmsFor(*m_endpoint, HostKeys::Search::Thorough);
        if (std::exchange(m_hostKeyAlgorithms, better) != better)
            m_retry = Retry::AtOnce;
    } else if (m_endpoint->acceptsNewKeys) {
        if (const auto unwritten = hostKeys->trust({*keyError->key}))
            co_return AccessError{AccessFault::HostKeyUnknown, unwritten->message, keyError->key};
        m_resources.notify(Tr::tr("New host keys are trusted without a question, because StrictHostKeyChecking in "
                                  "the SSH configuration says so."));
        co_return std::nullopt;
    }
    co_return keyError;
}

} // namespace saltlift::ssh
