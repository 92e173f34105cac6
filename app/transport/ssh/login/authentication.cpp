#include "app/transport/ssh/login/authentication.h"

#include "app/transport/ssh/wording.h"

#include <QMap>

namespace saltlift::ssh {

namespace {

constexpr int mostLoginSteps = 12;
constexpr int mostSecretsRefused = 3;

const QMap<QString, int> &loginMethodBits()
{
    static const QMap<QString, int> bits{{"publickey", SSH_AUTH_METHOD_PUBLICKEY},
                                         {"keyboard-interactive", SSH_AUTH_METHOD_INTERACTIVE},
                                         {"password", SSH_AUTH_METHOD_PASSWORD},
                                         {"gssapi-with-mic", SSH_AUTH_METHOD_GSSAPI_MIC},
                                         {"hostbased", SSH_AUTH_METHOD_HOSTBASED}};
    return bits;
}

int firstMethod(const QStringList &allowed, int available)
{
    available &= SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD;
    for (const QString &name : allowed) {
        if (const int method = loginMethodBits().value(name) & available)
            return method;
    }
    return 0;
}

} // namespace

Authentication::Authentication(Resources &resources, Link &link, const Endpoint &endpoint, const Host &host,
                               LoginLimit::Permit &permit)
    : m_resources(resources), m_link(link), m_endpoint(endpoint), m_host(host), m_permit(permit)
{}

// It starts with a key and not by asking which methods there are, which saves most logins a round trip.
Task<std::optional<AccessError>> Authentication::run()
{
    const std::function<int()> askMethods = [this] { return ssh_userauth_none(m_link.raw(), nullptr); };
    int spent = 0;
    int state = SSH_AUTH_DENIED;
    for (int step = 0; step < mostLoginSteps && m_secretsRefused < mostSecretsRefused; ++step) {
        const int refusedSoFar = m_secretsRefused;
        const int method = firstMethod(m_endpoint.loginMethods, m_methods & ~spent);
        if (method == SSH_AUTH_METHOD_PUBLICKEY)
            state = co_await tryKeys();
        else if (method == SSH_AUTH_METHOD_INTERACTIVE)
            state = co_await tryKeyboard();
        else if (method == SSH_AUTH_METHOD_PASSWORD)
            state = co_await tryPassword();
        else if (step > 0)
            break;
        if (step == 0 && state == SSH_AUTH_DENIED && m_link.isAlive() && ssh_userauth_list(m_link.raw(), nullptr) == 0)
            state = co_await complete(askMethods);

        if (state == SSH_AUTH_SUCCESS)
            co_return std::nullopt;
        if (!m_link.isAlive() || (state != SSH_AUTH_DENIED && state != SSH_AUTH_PARTIAL))
            break;
        m_methods = ssh_userauth_list(m_link.raw(), nullptr);
        // After a refused secret the method stays open, for another secret.
        if (state == SSH_AUTH_PARTIAL)
            spent = 0;
        else if (m_secretsRefused == refusedSoFar)
            spent |= method;
    }
    co_return failure(state);
}

Task<int> Authentication::complete(std::function<int()> step, int timeout)
{
    const Deadline deadline = Clock::now() + timeout * m_resources.options.connectTimeout;
    int state = m_link.isAlive() ? step() : SSH_AUTH_ERROR;
    while (state == SSH_AUTH_AGAIN && !passed(deadline)) {
        co_await m_link.activity(deadline);
        state = m_link.isAlive() ? step() : SSH_AUTH_ERROR;
    }
    m_link.flush();
    co_return state;
}

SecretNeed Authentication::need(SecretKind kind, const QString &prompt) const
{
    return {{0, kind, m_host.name, m_endpoint.user, m_host.groups, prompt,
             kind == SecretKind::OneTimeCode && m_codeRefused},
            m_endpoint.route(),
            kind == SecretKind::Password ? m_host.password : QString(),
            m_host.withoutQuestions};
}

Task<std::optional<QString>> Authentication::obtain(SecretRequest &secretRequest)
{
    m_permit.end();
    const auto secret = co_await secretRequest.obtain();
    if (!secret) {
        m_remarks << secret.error().message;
        m_lacksSecret = true;
        co_return std::nullopt;
    }
    m_closedWhileWaiting = !m_link.isAlive();
    co_return *secret;
}

AccessError Authentication::failure(int state) const
{
    const bool tooMany = m_link.failure().text().contains(u"Too many authentication failures", Qt::CaseInsensitive);
    if (m_link.failure().isEmpty() && state == SSH_AUTH_AGAIN)
        return {AccessFault::Unreachable,
                MESSAGE("login-stalled", "%1 stopped answering during the login. Check its load and the network.")
                    .arg(m_endpoint.hostName)};
    if (!m_lacksSecret && !m_link.failure().isEmpty() && !tooMany && m_secretsRefused == 0)
        return {AccessFault::Unreachable,
                MESSAGE("login-connection-ended", "The connection to %1 ended during the login: %2.")
                    .arg(m_endpoint.hostName, m_link.failure())};

    QStringList methods;
    for (auto method = loginMethodBits().begin(); method != loginMethodBits().end(); ++method) {
        if ((m_methods & *method) != 0)
            methods << method.key();
    }
    Messages sentences{MESSAGE("login-refused", "%1 did not let %2 log in (it takes: %3).")
                           .arg(m_endpoint.hostName, m_endpoint.user, methods.join(", "))};
    if (!m_offered.isEmpty())
        sentences << MESSAGE("keys-offered", "Keys offered: %1.").arg(join(m_offered, ", "));
    else if ((m_methods & SSH_AUTH_METHOD_PUBLICKEY) != 0)
        sentences << MESSAGE("no-key-offered", "There was no key to offer.");
    sentences << m_remarks;
    if (tooMany)
        sentences << MESSAGE(
            "too-many-logins",
            "The host closed the connection after too many tries: name the right key and set IdentitiesOnly.");
    else if (m_remarks.isEmpty() && m_secretsRefused > 0)
        sentences << MESSAGE("password-refused", "The password or code was refused.");
    else if (m_remarks.isEmpty())
        sentences << MESSAGE("check-user-and-key", "Check the user name, and that the host has your key.");
    return {AccessFault::AuthFailed, join(distinct(sentences))};
}

} // namespace saltlift::ssh
