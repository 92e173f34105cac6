#pragma once

#include "app/transport/ssh/link/link.h"
#include "app/transport/ssh/login/resources.h"
#include "models/base/message.h"
#include "models/host/host.h"

namespace saltlift::ssh {

/// Authenticates the user to a server whose host key has been verified.
class Authentication
{
public:
    Authentication(Resources &resources, Link &link, const Endpoint &endpoint, const Host &host,
                   LoginLimit::Permit &permit);

    /// Returns the error, or nothing on success.
    Task<std::optional<AccessError>> run();
    /// Whether the server closed the connection while we waited for a secret. No secret was refused then, so a new
    /// connection may succeed.
    bool wasClosedWhileWaiting() const { return m_closedWhileWaiting; }

private:
    /// Each of these gives one of libssh's SSH_AUTH_ results; SSH_AUTH_AGAIN means that time ran out.
    Task<int> tryKeys();
    Task<int> tryAgent(QList<Identity> identities);
    Task<int> tryLockedKey(Identity identity);
    Task<int> sign(KeyHandle key);
    Task<int> tryPassword();
    Task<int> tryKeyboard();
    Task<int> complete(std::function<int()> step, int timeout = 1);

    Task<bool> answerPrompt(unsigned index, std::optional<SecretRequest> &password);
    Task<std::optional<QString>> obtain(SecretRequest &secretRequest);
    SecretNeed need(SecretKind kind, const QString &prompt = {}) const;
    bool takesKeysAfter(int state);
    AccessError failure(int state) const;

    Resources &m_resources;
    Link &m_link;
    const Endpoint &m_endpoint;
    const Host &m_host;
    LoginLimit::Permit &m_permit;
    int m_methods = SSH_AUTH_METHOD_PUBLICKEY;
    Messages m_offered;
    Messages m_remarks;
    QSet<QByteArray> m_triedKeys;
    int m_secretsRefused = 0;
    bool m_gaveCode = false;
    bool m_codeRefused = false;
    bool m_lacksSecret = false;
    bool m_closedWhileWaiting = false;
};

} // namespace saltlift::ssh
