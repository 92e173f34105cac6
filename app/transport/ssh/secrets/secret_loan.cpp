#include "app/transport/ssh/secrets/secret_loan.h"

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

QString describeLack(Lack lack, const SecretQuestion &question)
{
    switch (lack) {
    case Lack::NoneKnown:
        return Wording::tr("The %1 is needed, and there is nobody to ask. Give it beforehand, or use a terminal.")
            .arg(secretName(question));
    case Lack::AllRefused:
        return Wording::tr("The %1 was refused, here or by another host, and is not tried again. Give the right one.")
            .arg(secretName(question));
    case Lack::Declined: break;
    }
    return Wording::tr("The %1 is needed, and was not given. Try again to be asked.").arg(secretName(question));
}

} // namespace

SecretLoan::SecretLoan(SecretDesk &desk, SecretNeed need)
    : m_desk(desk), m_need(std::move(need)), m_id(++desk.lastRequest)
{}

SecretLoan::~SecretLoan()
{
    m_desk.mailbox->post([broker = m_desk.broker, id = m_id, verdict = m_verdict] { broker->settle(id, verdict); });
}

Task<Result<QString, AccessError>> SecretLoan::obtain()
{
    const auto awaited = std::make_shared<Awaited<SecretBroker::Grant>>();
    m_desk.mailbox->post([broker = m_desk.broker, id = m_id, need = m_need, awaited] {
        broker->request(id, need, [awaited](SecretBroker::Grant grant) { awaited->supply(std::move(grant)); });
    });
    const auto grant = co_await awaited->until(never);
    if (*grant)
        co_return **grant;
    const bool forSudo = m_need.question.kind == SecretKind::SudoPassword;
    co_return AccessError{forSudo ? AccessFault::NoPrivilege : AccessFault::AuthFailed,
                          describeLack(grant->error(), m_need.question)};
}

} // namespace saltlift::ssh
