#pragma once

#include "models/options/package_source.h"
#include "ui/widgets/form_dialog.h"

namespace saltlift {

/// Asks what replaces a retired source, and shows the change as a diff while it is typed.
class SourceDialog : public FormDialog
{
    Q_OBJECT

public:
    using Change = std::pair<Steps, PackageManager>;

    SourceDialog(const QString &explanation, const QList<Change> &changes, QWidget *parent);

    PackageSource source() const;

private:
    QLineEdit *m_address;
    QLineEdit *m_suite;
    QLineEdit *m_key;
    QLineEdit *m_fingerprint;
};

} // namespace saltlift
