#include "app/transport/ssh/session/script_run.h"

#include "app/transport/ssh/wording.h"

#include <QScopeGuard>

namespace saltlift::ssh {

namespace {

// sh, csh and fish all read these alike. Neither marker stands in its command as it is printed, because sudo's refusal
// repeats the command.
constexpr const char *asRoot = R"(sh -c 'echo saltlift""-ready >&2; exec sh')";
constexpr const char *bySudo =
    R"(env LC_ALL=C sudo -H -S -p saltlift%%password: sh -c 'echo saltlift""-ready >&2; exec sh')";
constexpr QByteArrayView readyMarker("saltlift-ready\n");
constexpr QByteArrayView sudoPrompt("saltlift%password:");

constexpr int mostShellAttempts = 3;
constexpr int mostSudoPasswords = 3;
/// In units of the connect timeout: a login shell or sudo may wait on a directory service.
constexpr int shellTimeoutFactor = 2;

/// Drops the marker, and what came before it.
bool takeMarker(QByteArray &text, QByteArrayView marker)
{
    const qsizetype at = text.indexOf(marker);
    if (at >= 0)
        text.remove(0, at + marker.size());
    return at >= 0;
}

} // namespace

ScriptRun::ScriptRun(SessionPool &pool, EndpointPtr endpoint, Host host, Call call,
                     std::shared_ptr<ScriptStream> stream)
    : m_pool(pool), m_endpoint(std::move(endpoint)), m_host(std::move(host)), m_call(std::move(call)),
      m_stream(std::move(stream)), m_connectTimeout(pool.resources().options.connectTimeout)
{}

Task<CallResult> ScriptRun::run()
{
    for (int attempts = 0;;) {
        m_retry = Retry::Never;
        CallResult result = co_await attempt();
        if (m_retry == Retry::Never || (m_retry != Retry::NoFreeChannel && ++attempts == mostShellAttempts))
            co_return result;
    }
}

AccessError ScriptRun::failWith(Retry retry, const Message &message)
{
    m_retry = retry;
    return {AccessFault::Unreachable, message};
}

Task<CallResult> ScriptRun::attempt()
{
    const SessionUse session(m_pool.sessionFor(m_endpoint, m_host), SessionUse::Kind::Call);
    const bool wasKept = session->hasLoggedIn();
    const auto refusal = co_await session->loggedIn();
    if (refusal)
        co_return *refusal;

    const Quota::Reservation place(session->channels());
    co_await place.granted();
    ChannelLimit &channelLimit = session->channelLimit();
    const ChannelLimit::Request request = channelLimit.request();
    Channel channel(session->link(), m_call.outputLimit);
    const auto timeout = wasKept ? session->timeout() : shellTimeoutFactor * m_connectTimeout;
    auto error = co_await startShell(channel, timeout);
    // A channel that got no shell is not counted, or a server that runs no commands would be asked without end.
    const auto closing = qScopeGuard([&channelLimit, started = !error] {
        if (started)
            channelLimit.noteClose();
    });
    if (!error) {
        channelLimit.noteAnswer(request);
        error = co_await awaitRoot(channel);
    }
    if (!error) {
        CallResult result = co_await exchange(channel);
        co_return result;
    }

    if (m_retry == Retry::NoFreeChannel && !channelLimit.noteRefusal(request))
        m_retry = Retry::BadSession;
    if (m_retry == Retry::BadSession) {
        session->retire();
        // A new session that stays silent has already used the whole timeout, so it is not retried.
        if (!wasKept && channel.link().isAlive() && passed(channel.link().lastResponse() + m_connectTimeout))
            m_retry = Retry::Never;
    }
    co_return *error;
}

Task<std::optional<AccessError>> ScriptRun::startShell(Channel &channel, Clock::duration timeout)
{
    Link &link = channel.link();
    const auto open = [&] { return ssh_channel_open_session(channel.raw()); };
    const auto exec = [&] {
        return ssh_channel_request_exec(channel.raw(), m_endpoint->user == u"root" ? asRoot : bySudo);
    };
    const std::array<std::function<int()>, 2> steps{open, exec};
    for (const std::function<int()> &step : steps) {
        const Deadline deadline = Clock::now() + timeout;
        int state = link.isAlive() ? step() : SSH_ERROR;
        while (state == SSH_AGAIN && !channel.closed && !passed(deadline)) {
            co_await link.activity(deadline);
            state = link.isAlive() ? step() : SSH_ERROR;
        }
        link.flush();
        if (!link.isAlive())
            co_return failWith(Retry::BadSession,
                               MESSAGE("lost-before-script", "The connection to %1 was lost before anything ran: %2.")
                                   .arg(m_endpoint->hostName, link.failure()));
        if (state == SSH_AGAIN)
            co_return failWith(
                Retry::BadSession,
                MESSAGE("stalled-after-login",
                        "%1 accepted the login, and then stopped answering. Check its load and the network.")
                    .arg(m_endpoint->hostName));
        if (state != SSH_OK)
            co_return failWith(
                Retry::NoFreeChannel,
                MESSAGE("session-refused", "%1 accepted the login, but runs no commands. See MaxSessions there.")
                    .arg(m_endpoint->hostName));
    }
    co_return std::nullopt;
}

// Nothing is written until the shell has announced itself or sudo has asked, so neither can take the other's input.
Task<std::optional<AccessError>> ScriptRun::awaitRoot(Channel &channel)
{
    const SecretNeed need{{0, SecretKind::SudoPassword, m_host.name, m_endpoint->user, m_host.groups},
                          m_endpoint->route(),
                          m_host.sudoPassword,
                          m_host.withoutQuestions};
    std::optional<SecretRequest> secretRequest;
    Deadline deadline = Clock::now() + shellTimeoutFactor * m_connectTimeout;
    for (int passwords = 0; !takeMarker(channel.errors, readyMarker);) {
        if (!takeMarker(channel.errors, sudoPrompt)) {
            if (!channel.isOver() && !passed(deadline)) {
                co_await Suspension(deadline);
                continue;
            }
            if (secretRequest && channel.errors.contains("incorrect password"))
                secretRequest->setVerdict(Verdict::Refused);
            // sudo checks the password before it says that the user may not use it.
            else if (secretRequest && channel.errors.contains(QByteArrayView("is not ")))
                secretRequest->setVerdict(Verdict::Unused);
            co_return noRootShell(channel);
        }
        if (secretRequest)
            secretRequest->setVerdict(Verdict::Refused);
        if (++passwords > mostSudoPasswords)
            co_return AccessError{
                AccessFault::NoPrivilege,
                MESSAGE("sudo-password-refused", "sudo refused the password of %1.").arg(m_endpoint->user)};
        const auto password = co_await secretRequest.emplace(m_pool.resources().secrets, need).obtain();
        if (!password)
            co_return password.error();
        // What followed a line break would reach the root shell as a command.
        if (password->contains('\n') || password->contains('\r') || password->contains(QChar(0)))
            co_return AccessError{AccessFault::NoPrivilege,
                                  MESSAGE("sudo-password-line-break", "A sudo password cannot hold a line break.")};
        if (channel.isOver())
            co_return failWith(Retry::AtOnce,
                               MESSAGE("sudo-stopped-waiting", "sudo stopped waiting for the password. Try again."));
        deadline = Clock::now() + shellTimeoutFactor * m_connectTimeout;
        secretRequest->setVerdict(Verdict::Unclear);
        const QByteArray line = password->toUtf8() + '\n';
        co_await channel.send(line, deadline);
    }
    if (secretRequest)
        secretRequest->setVerdict(Verdict::Accepted);
    co_return std::nullopt;
}

AccessError ScriptRun::noRootShell(Channel &channel)
{
    if (!channel.closed && !channel.link().isAlive())
        return failWith(Retry::BadSession,
                        MESSAGE("lost-before-script", "The connection to %1 was lost before anything ran: %2.")
                            .arg(m_endpoint->hostName, channel.link().failure()));
    Message words = Wording::lastWords(channel.errors.trimmed().isEmpty() ? channel.output : channel.errors);
    if (words.isEmpty())
        words = MESSAGE("nothing", "nothing");
    if (!channel.isOver())
        return {AccessFault::Unreachable,
                MESSAGE("root-shell-timed-out",
                        "%1 let %2 in, but no root shell started within %3. The host said: %4. Check its load, the "
                        "login scripts and sudo.")
                    .arg(m_endpoint->hostName, m_endpoint->user,
                         Wording::duration(shellTimeoutFactor * m_connectTimeout), words)};
    if (m_endpoint->user == u"root")
        return {AccessFault::NoPrivilege,
                MESSAGE("root-has-no-shell",
                        "root may log in, but gets no shell. The host said: %1. Try a user who has sudo.")
                    .arg(words)};
    // On a terminal, the script and the password would be echoed and the reply altered.
    if (channel.errors.contains("must have a tty"))
        return {AccessFault::NoPrivilege,
                MESSAGE("sudo-requires-tty",
                        "sudo has requiretty set, and Saltlift uses no terminal. Add \"Defaults:%1 !requiretty\" to "
                        "sudoers, or log in as root.")
                    .arg(m_endpoint->user)};
    return {AccessFault::NoPrivilege,
            MESSAGE("cannot-become-root",
                    "%1 cannot become root. The host said: %2. Allow this user in sudoers, or log in as root.")
                .arg(m_endpoint->user, words)};
}

Task<> ScriptRun::streamInputAndOutput(Channel &channel)
{
    QByteArray unsent = m_call.script;
    for (;;) {
        unsent += m_stream->takeUnsent();
        channel.sendSome(unsent);
        if (!channel.output.isEmpty())
            m_stream->deliverOutput(std::exchange(channel.output, {}));
        if (channel.isOver())
            co_return;
        if (unsent.isEmpty())
            co_await Suspension();
        else
            co_await channel.link().activity(never);
    }
}

Task<CallResult> ScriptRun::exchange(Channel &channel)
{
    if (m_stream) {
        co_await streamInputAndOutput(channel);
        co_return resultOf(channel);
    }
    const Deadline deadline = Clock::now() + m_call.timeout;
    const bool sent = co_await channel.send(m_call.script, deadline);
    if (sent && !channel.isOver()) {
        ssh_channel_send_eof(channel.raw());
        channel.link().flush();
    }
    while (!channel.isOver() && !passed(deadline))
        co_await Suspension(deadline);
    co_return resultOf(channel);
}

CallResult ScriptRun::resultOf(const Channel &channel) const
{
    Message message;
    if (channel.overflowed)
        message = MESSAGE("host-reply-too-long", "The host printed more than %1 bytes, so its reply was dropped.")
                      .arg(m_call.outputLimit);
    else if (channel.exitCode && (channel.closed || (channel.atEnd && !channel.link().isAlive())))
        return Reply{channel.output, channel.errors, *channel.exitCode, m_endpoint->user, m_endpoint->port};
    else if (!channel.exitSignal.isEmpty())
        message = MESSAGE("script-killed", "The script was ended on the host by signal %1.")
                      .arg(Wording::lastWords(channel.exitSignal));
    else if (channel.isOver())
        message = MESSAGE("lost-during-script", "The connection to %1 was lost while the script ran: %2.")
                      .arg(m_endpoint->hostName, channel.closed ? MESSAGE("closed-by-peer", "the other side closed it")
                                                                : channel.link().failure());
    else
        message = MESSAGE("script-timed-out", "%1 did not finish the script within %2. Check its load and the network.")
                      .arg(m_endpoint->hostName, Wording::duration(m_call.timeout));
    return AccessError{AccessFault::Unreachable, message};
}

} // namespace saltlift::ssh
