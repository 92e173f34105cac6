#pragma once

#include "models/host/access.h"
#include "ui/widgets/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace saltlift {

/// One dialog for the questions of any number of hosts. It is open while there are any.
class SecretDialog : public FormDialog
{
    Q_OBJECT

public:
    explicit SecretDialog(QWidget *parent);

    void ask(const SecretQuestion &question);
    void withdraw(quint64 id);
    void withdrawAll();
    void accept() override;
    /// Declines every open question.
    void reject() override;

signals:
    void answered(quint64 id, const std::optional<saltlift::SecretAnswer> &answer);

private:
    void showFirst();
    void showQueue();

    QList<SecretQuestion> m_questions;
    QLineEdit *m_secret;
    QComboBox *m_scope;
    QCheckBox *m_remember;
    QLabel *m_queue = paragraph({}, "queue");
};

} // namespace saltlift
