#pragma once

#include "app/transport/ssh/link/link.h"
#include "app/transport/ssh/login/resources.h"
#include "models/host/host.h"

namespace saltlift::ssh {

/// Proves who we are to a server whose host key has been believed.
class Authentication
{
public:
    Authentication(Resources &resources, Link &link, const Endpoint &endpoint, const Host &host, LoginPace::Turn &turn);

    /// Nothing on success.
    Task<std::optional<AccessError>> run();
    /// The server gave up while we waited for a secret, so none was spent and a new connection may get in.
    bool wasCutShort() const { return m_cutShort; }

private:
    /// Each of these gives one of libssh's SSH_AUTH_ results; SSH_AUTH_AGAIN means that time ran out.
    Task<int> tryKeys();
    Task<int> tryAgent(QList<Identity> identities);
    Task<int> tryLockedKey(Identity identity);
    Task<int> sign(KeyHandle key);
    Task<int> tryPassword();
    Task<int> tryKeyboard();
    Task<int> complete(std::function<int()> step, int timeout = 1);

    Task<bool> answerPrompt(unsigned index, std::optional<SecretLoan> &password);
    Task<std::optional<QString>> obtain(SecretLoan &loan);
    SecretNeed need(SecretKind kind, const QString &prompt = {}) const;
    bool takesKeysAfter(int state);
    AccessError failure(int state) const;

    Resources &m_resources;
    Link &m_link;
    const Endpoint &m_endpoint;
    const Host &m_host;
    LoginPace::Turn &m_turn;
    int m_methods = SSH_AUTH_METHOD_PUBLICKEY;
    QStringList m_offered;
    QStringList m_remarks;
    QSet<QByteArray> m_spentKeys;
    int m_secretsRefused = 0;
    bool m_gaveCode = false;
    bool m_codeRefused = false;
    bool m_lacksSecret = false;
    bool m_cutShort = false;
};

} // namespace saltlift::ssh
