#include "app/transport/ssh/secrets/secret_request.h"

#include "app/transport/ssh/wording.h"

namespace saltlift::ssh {

namespace {

Message secretName(const SecretQuestion &question)
{
    switch (question.kind) {
    case SecretKind::Password: return MESSAGE("secret-password", "password of %1").arg(question.user);
    case SecretKind::SudoPassword: return MESSAGE("secret-sudo-password", "sudo password of %1").arg(question.user);
    case SecretKind::Passphrase: return MESSAGE("secret-passphrase", "passphrase of %1").arg(question.subject);
    case SecretKind::OneTimeCode: break;
    }
    return MESSAGE("secret-answer", "answer to \"%1\"").arg(question.prompt);
}

Message describeMissingSecret(NoSecretReason reason, const SecretQuestion &question)
{
    switch (reason) {
    case NoSecretReason::NoneKnown:
        return MESSAGE("secret-nobody-to-ask",
                       "The %1 is needed, and there is nobody to ask. Give it beforehand, or use a terminal.")
            .arg(secretName(question));
    case NoSecretReason::AllRefused:
        return MESSAGE("secret-refused",
                       "The %1 was refused, here or by another host, and is not tried again. Give the right one.")
            .arg(secretName(question));
    case NoSecretReason::Declined: break;
    }
    return MESSAGE("secret-not-given", "The %1 is needed, and was not given. Try again to be asked.")
        .arg(secretName(question));
}

} // namespace

SecretRequest::SecretRequest(BrokerHandle &handle, SecretNeed need)
    : m_handle(handle), m_need(std::move(need)), m_id(++handle.lastRequest)
{}

SecretRequest::~SecretRequest()
{
    m_handle.callbacks->post(
        [broker = m_handle.broker, id = m_id, verdict = m_verdict] { broker->settle(id, verdict); });
}

Task<Result<QString, AccessError>> SecretRequest::obtain()
{
    const auto awaited = std::make_shared<Awaited<SecretBroker::Grant>>();
    m_handle.callbacks->post([broker = m_handle.broker, id = m_id, need = m_need, awaited] {
        broker->request(id, need, [awaited](SecretBroker::Grant grant) { awaited->supply(std::move(grant)); });
    });
    const auto grant = co_await awaited->until(never);
    if (*grant)
        co_return **grant;
    const bool forSudo = m_need.question.kind == SecretKind::SudoPassword;
    co_return AccessError{forSudo ? AccessFault::NoPrivilege : AccessFault::AuthFailed,
                          describeMissingSecret(grant->error(), m_need.question)};
}

} // namespace saltlift::ssh
