#include "app/transport/ssh/login/authentication.h"

#include "app/transport/ssh/login/agent_login.h"
#include "app/transport/ssh/wording.h"

namespace saltlift::ssh {

namespace {

constexpr int mostPassphrases = 3;

Message offeredAs(const Identity &identity)
{
    return identity.certificate ? MESSAGE("key-with-certificate", "%1 with its certificate").arg(identity.path)
                                : identity.path;
}

} // namespace

bool Authentication::takesKeysAfter(int state)
{
    if (state != SSH_AUTH_DENIED || !m_link.isAlive())
        return false;
    const int methods = ssh_userauth_list(m_link.raw(), nullptr);
    if (methods != 0)
        m_methods = methods;
    return (m_methods & SSH_AUTH_METHOD_PUBLICKEY) != 0;
}

// Keys are tried in this order: unlocked files, then the agent's keys, and last the files whose passphrase must be
// asked for.
Task<int> Authentication::tryKeys()
{
    const QList<Identity> identities = m_resources.keyRing.identitiesFor(m_endpoint);
    m_triedKeys.clear();
    int state = SSH_AUTH_DENIED;
    for (const Identity &identity : identities) {
        const KeyHandle key = identity.signer();
        if (!key || !takesKeysAfter(state))
            continue;
        m_triedKeys << identity.shown().value_or(PublicKey()).blob;
        m_offered << offeredAs(identity);
        state = co_await sign(key);
    }
    if (takesKeysAfter(state) && !m_endpoint.identityAgent.isEmpty())
        state = co_await tryAgent(identities);
    for (const Identity &identity : identities) {
        if (!identity.privateKey || m_offered.contains(Message(identity.path)) || !takesKeysAfter(state) ||
            (identity.shown() && m_triedKeys.contains(identity.shown()->blob)))
            continue;
        if (identity.privateKey->hasPassphrase())
            state = co_await tryLockedKey(identity);
        else
            m_remarks << MESSAGE("key-needs-ssh-agent", "%1 cannot be used directly: add its key to ssh-agent.")
                             .arg(identity.path);
    }
    co_return state;
}

Task<int> Authentication::sign(KeyHandle key)
{
    const std::function<int()> step = [&] { return ssh_userauth_publickey(m_link.raw(), nullptr, key.get()); };
    const int state = co_await complete(step);
    co_return state;
}

Task<int> Authentication::tryAgent(QList<Identity> identities)
{
    AgentLogin agent(m_link, m_resources.agentCalls, m_resources.options.connectTimeout);
    const auto held = co_await agent.listKeys(m_endpoint.identityAgent);
    if (!held) {
        m_remarks << held.error();
        co_return SSH_AUTH_DENIED;
    }
    QList<AgentLogin::Offer> offers;
    const auto add = [&](const PublicKey &shown, const PublicKey &key) {
        // libssh cannot offer a key that it cannot read.
        if (held->contains(key) && !m_triedKeys.contains(shown.blob) && handleOf(shown)) {
            m_triedKeys << shown.blob;
            offers.append({shown, key});
        }
    };
    for (const Identity &identity : std::as_const(identities)) {
        if (identity.certificate)
            add(*identity.certificate, *identity.certificate);
        if (identity.publicKey)
            add(*identity.shown(), *identity.publicKey);
    }
    const QList<PublicKey> certificates = m_resources.keyRing.certificatesFor(m_endpoint);
    for (const PublicKey &key : *held) {
        for (const PublicKey &certificate : certificates) {
            if (certificate.certifies(key))
                add(certificate, key);
        }
        if (!m_endpoint.identitiesOnly)
            add(key, key);
    }
    if (offers.isEmpty())
        co_return SSH_AUTH_DENIED;

    m_offered << MESSAGE("keys-from-ssh-agent", "%1 from the agent").arg(offers.size());
    const int state = co_await agent.offer(offers);
    if (state != SSH_AUTH_ERROR || !agent.failedToSign())
        co_return state;
    m_remarks << MESSAGE("ssh-agent-did-not-sign",
                         "The agent did not sign. Check that its key is unlocked and plugged in.");
    co_return SSH_AUTH_DENIED;
}

Task<int> Authentication::tryLockedKey(Identity identity)
{
    m_offered << offeredAs(identity);
    // The operator is asked only for a key that the server would take.
    if (const KeyHandle shown = identity.shown() ? handleOf(*identity.shown()) : nullptr) {
        const std::function<int()> step = [&] {
            return ssh_userauth_try_publickey(m_link.raw(), nullptr, shown.get());
        };
        const int state = co_await complete(step);
        if (state != SSH_AUTH_SUCCESS)
            co_return state;
    }
    SecretNeed wanted = need(SecretKind::Passphrase);
    wanted.question.subject = wanted.place = identity.path;
    for (int attempt = 0; attempt < mostPassphrases && !identity.signer(); ++attempt) {
        SecretRequest secretRequest(m_resources.secrets, wanted);
        const auto passphrase = co_await obtain(secretRequest);
        if (!passphrase)
            co_return SSH_AUTH_DENIED;
        if (identity.signer())
            break;
        const auto unlocking = m_resources.background.submit(
            [key = identity.privateKey, text = *passphrase] { return key->unlock(text); });
        const auto unlocked = co_await unlocking->until(never);
        secretRequest.setVerdict(*unlocked ? Verdict::Accepted : Verdict::Refused);
    }
    const KeyHandle key = identity.signer();
    if (!key) {
        m_remarks << MESSAGE("passphrase-wrong", "The passphrase did not open %1.").arg(identity.path);
        co_return SSH_AUTH_DENIED;
    }
    const int state = co_await sign(key);
    co_return state;
}

} // namespace saltlift::ssh
