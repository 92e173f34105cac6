#include "ui/dialogs/paste_dialog.h"

#include "ui/style/theme.h"

#include <QPlainTextEdit>

namespace saltlift {

PasteDialog::PasteDialog(QWidget *parent)
    : FormDialog(tr("Paste a list"),
                 tr("One host a line, as user@host:port, where user and port may be left out. Rows from a spreadsheet, "
                    "a roster or an Ansible inventory work too."),
                 parent),
      m_text(new QPlainTextEdit)
{
    m_text->setObjectName("text");
    m_text->setAccessibleName(tr("Hosts"));
    m_text->setFont(codeFont());
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    form()->addRow(m_text);
    setConfirmText(tr("&Add the hosts"));
}

void PasteDialog::accept()
{
    emit submitted(m_text->toPlainText());
}

} // namespace saltlift
