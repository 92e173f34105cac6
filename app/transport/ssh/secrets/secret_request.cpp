#include "app/transport/ssh/secrets/secret_request.h"

#include "app/transport/ssh/wording.h"

namespace saltlift::ssh {

namespace {

QString secretName(const SecretQuestion &question)
{
    switch (question.kind) {
    case SecretKind::Password: return Wording::tr("password of %1").arg(question.user);
    case SecretKind::SudoPassword: return Wording::tr("sudo password of %1").arg(question.user);
    case SecretKind::Passphrase: return Wording::tr("passphrase of %1").arg(question.subject);
    case SecretKind::OneTimeCode: break;
    }
    return Wording::tr("answer to \"%1\"").arg(question.prompt);
}

QString describeMissingSecret(NoSecretReason reason, const SecretQuestion &question)
{
    switch (reason) {
    case NoSecretReason::NoneKnown:
        return Wording::tr("The %1 is needed, and there is nobody to ask. Give it beforehand, or use a terminal.")
            .arg(secretName(question));
    case NoSecretReason::AllRefused:
        return Wording::tr("The %1 was refused, here or by another host, and is not tried again. Give the right one.")
            .arg(secretName(question));
    case NoSecretReason::Declined: break;
    }
    return Wording::tr("The %1 is needed, and was not given. Try again to be asked.").arg(secretName(question));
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
