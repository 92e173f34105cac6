#pragma once

#include "ui/widgets/form_dialog.h"

class QPlainTextEdit;

namespace saltlift {

/// Takes hosts as text. It stays open until its owner has read them, so that a mistake loses nothing.
class PasteDialog : public FormDialog
{
    Q_OBJECT

public:
    explicit PasteDialog(QWidget *parent);

    void accept() override;

signals:
    void submitted(const QString &text);

private:
    QPlainTextEdit *m_text;
};

} // namespace saltlift
