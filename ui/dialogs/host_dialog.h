#pragma once

#include "models/host/host.h"
#include "ui/widgets/form_dialog.h"

class QComboBox;
class QSpinBox;

namespace saltlift {

/// Adds a host or edits one. It closes only on a host that is valid, and whose name is free.
class HostDialog : public FormDialog
{
    Q_OBJECT

public:
    HostDialog(const Host &host, const QSet<QString> &takenNames, QWidget *parent);

    Host host() const;

private:
    Host m_original;
    QLineEdit *m_address;
    QLineEdit *m_name;
    QLineEdit *m_user;
    QSpinBox *m_port;
    QLineEdit *m_groups;
    QLineEdit *m_key;
    QLineEdit *m_jump;
    QLineEdit *m_jumpKey;
    QComboBox *m_route;
};

/// Splits at commas and drops what is empty.
QStringList commaList(const QString &text);

} // namespace saltlift
