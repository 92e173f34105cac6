#include "ui/dialogs/secret_dialog.h"

#include "models/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace saltlift {

SecretDialog::SecretDialog(QWidget *parent)
    : FormDialog(tr("Log in"), {}, parent), m_secret(addField<QLineEdit>(tr("&Secret:"), "secret")),
      m_scope(addField<QComboBox>(tr("&Use it for:"), "scope")), m_remember(addField<QCheckBox>({}, "remember"))
{
    m_secret->setEchoMode(QLineEdit::Password);
    m_remember->setText(tr("&Remember it in the system keychain"));
    form()->addRow(m_queue);
}

void SecretDialog::ask(const SecretQuestion &question)
{
    m_questions << question;
    if (m_questions.size() == 1)
        showFirst();
    else
        showQueue();
}

void SecretDialog::withdraw(quint64 id)
{
    const bool shown = !m_questions.isEmpty() && m_questions.first().id == id;
    m_questions.removeIf([id](const SecretQuestion &question) { return question.id == id; });
    if (shown)
        showFirst();
    else
        showQueue();
}

void SecretDialog::withdrawAll()
{
    m_questions.clear();
    showFirst();
}

void SecretDialog::showFirst()
{
    m_secret->clear();
    if (m_questions.isEmpty())
        return QDialog::done(Accepted);
    const SecretQuestion &question = m_questions.first();
    QString text;
    QString caption = tr("&Password:");
    switch (question.kind) {
    case SecretKind::Password: text = tr("%1 asks for the password of %2.").arg(question.subject, question.user); break;
    case SecretKind::SudoPassword:
        text = tr("sudo on %1 asks for the password of %2.").arg(question.subject, question.user);
        break;
    case SecretKind::Passphrase:
        text = tr("The key %1 needs its passphrase.").arg(question.subject);
        caption = tr("&Passphrase:");
        break;
    case SecretKind::OneTimeCode:
        text = tr("%1 asks for a one-time code for %2.").arg(question.subject, question.user);
        caption = tr("&Code:");
        break;
    }
    if (!question.prompt.trimmed().isEmpty())
        text += '\n' + tr("The host's prompt: %1").arg(printableLine(question.prompt.left(300)));
    setExplanation(text);
    qobject_cast<QLabel *>(form()->labelForField(m_secret))->setText(caption);

    m_scope->clear();
    m_scope->addItem(tr("This host only"));
    for (const QString &group : question.groups)
        m_scope->addItem(tr("The group %1").arg(printableLine(group)), group);
    m_scope->addItem(tr("The whole fleet"));
    form()->setRowVisible(m_scope, question.kind == SecretKind::Password || question.kind == SecretKind::SudoPassword);
    form()->setRowVisible(m_remember, question.kind != SecretKind::OneTimeCode);
    showProblem(question.refusedBefore ? tr("The last answer was refused.") : QString());
    showQueue();
    if (!isVisible())
        open();
    m_secret->setFocus();
}

void SecretDialog::showQueue()
{
    const auto others = static_cast<int>(m_questions.size() - 1);
    m_queue->setText(others > 0 ? tr("%n more question(s) waiting. Cancel declines them all.", nullptr, others)
                                : QString());
}

void SecretDialog::accept()
{
    if (m_questions.isEmpty())
        return;
    // An empty answer, as from a second press of Enter, would count against the account.
    if (m_secret->text().isEmpty())
        return showProblem(tr("Type an answer first, or cancel."));
    const SecretQuestion question = m_questions.takeFirst();
    const int chosen = m_scope->currentIndex();
    const SecretAnswer answer{.secret = m_secret->text(),
                              .scope = chosen == 0                      ? SecretScope::Host
                                       : chosen == m_scope->count() - 1 ? SecretScope::Fleet
                                                                        : SecretScope::Group,
                              .group = m_scope->currentData().toString(),
                              .remember = m_remember->isChecked() && question.kind != SecretKind::OneTimeCode};
    showFirst();
    emit answered(question.id, answer);
}

void SecretDialog::reject()
{
    const QList<SecretQuestion> declined = std::exchange(m_questions, {});
    m_secret->clear();
    QDialog::reject();
    for (const SecretQuestion &question : declined)
        emit answered(question.id, std::nullopt);
}

} // namespace saltlift
