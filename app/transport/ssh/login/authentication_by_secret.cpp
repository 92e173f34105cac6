#include "app/transport/ssh/login/authentication.h"

#include "app/transport/ssh/wording.h"
#include "models/base/text.h"

#include <QRegularExpression>

namespace saltlift::ssh {

namespace {

constexpr int mostPromptRounds = 10;
/// The server may wait for a tap on a phone, and delays its answer to a wrong password.
constexpr int secretTimeout = 4;

Verdict verdictOf(int state)
{
    if (state == SSH_AUTH_SUCCESS || state == SSH_AUTH_PARTIAL)
        return Verdict::Accepted;
    return state == SSH_AUTH_DENIED ? Verdict::Refused : Verdict::Unclear;
}

} // namespace

Task<int> Authentication::tryPassword()
{
    SecretRequest secretRequest(m_resources.secrets, need(SecretKind::Password));
    const auto password = co_await obtain(secretRequest);
    if (!password || m_closedWhileWaiting)
        co_return SSH_AUTH_DENIED;
    const QByteArray text = password->toUtf8();
    const std::function<int()> step = [&] { return ssh_userauth_password(m_link.raw(), nullptr, text.constData()); };
    secretRequest.setVerdict(Verdict::Unclear);
    const int state = co_await complete(step, secretTimeout);
    const bool hungUp = m_link.failure().text().contains(u"authentication failures", Qt::CaseInsensitive);
    secretRequest.setVerdict(hungUp ? Verdict::Refused : verdictOf(state));
    m_secretsRefused += state == SSH_AUTH_DENIED ? 1 : 0;
    co_return state;
}

Task<int> Authentication::tryKeyboard()
{
    const std::function<int()> step = [this] { return ssh_userauth_kbdint(m_link.raw(), nullptr, nullptr); };
    std::optional<SecretRequest> password;
    m_gaveCode = false;
    int state = co_await complete(step, secretTimeout);
    for (int round = 0; state == SSH_AUTH_INFO && round < mostPromptRounds; ++round) {
        const int prompts = ssh_userauth_kbdint_getnprompts(m_link.raw());
        for (int index = 0; index < prompts; ++index) {
            const bool answered = co_await answerPrompt(index, password);
            if (!answered)
                co_return SSH_AUTH_ERROR;
        }
        if (password)
            password->setVerdict(Verdict::Unclear);
        state = co_await complete(step, secretTimeout);
    }
    // The server does not say whether it was the password or the code that it refused.
    if (password && (state != SSH_AUTH_DENIED || !m_gaveCode))
        password->setVerdict(verdictOf(state));
    if (state == SSH_AUTH_DENIED && (password || m_gaveCode)) {
        ++m_secretsRefused;
        m_codeRefused = m_gaveCode;
    }
    co_return state;
}

Task<bool> Authentication::answerPrompt(unsigned index, std::optional<SecretRequest> &password)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression asksPassword(QStringLiteral(R"(password|first factor)"), anyCase);
    static const QRegularExpression asksCode(QStringLiteral(R"(one.time|\b(t?otp|oath|code|token)\b(?![@.-]))"),
                                             anyCase);
    static const QRegularExpression asksChange(QStringLiteral(R"(\A\W*(enter |retype )?(new|current)\b.*password)"),
                                               anyCase);

    char echoes = 0;
    const QString prompt = QString::fromUtf8(ssh_userauth_kbdint_getprompt(m_link.raw(), index, &echoes)).right(300);
    const QString instruction = QString::fromUtf8(ssh_userauth_kbdint_getinstruction(m_link.raw())).left(1000);
    const QString shown = printable(instruction + '\n' + prompt).trimmed();
    if (prompt.contains(asksChange)) {
        if (password)
            password->setVerdict(Verdict::Accepted);
        m_remarks << MESSAGE("password-expired", "The password has expired. Change it with ssh first.");
        co_return false;
    }

    const bool isPassword = echoes == 0 && prompt.contains(asksPassword) && !prompt.contains(asksCode);
    if (isPassword && password && !m_gaveCode)
        password->setVerdict(Verdict::Refused);
    std::optional<SecretRequest> code;
    SecretRequest &secretRequest =
        (isPassword ? password : code)
            .emplace(m_resources.secrets, need(isPassword ? SecretKind::Password : SecretKind::OneTimeCode, shown));
    const auto secret = co_await obtain(secretRequest);
    if (!secret || m_closedWhileWaiting)
        co_return false;
    m_gaveCode |= !isPassword;
    co_return ssh_userauth_kbdint_setanswer(m_link.raw(), index, secret->toUtf8().constData()) == 0;
}

} // namespace saltlift::ssh
