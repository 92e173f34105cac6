#include "ui/widgets/log_pane.h"

#include "ui/dialogs/prompts.h"
#include "ui/widgets/box_layouts.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

namespace saltlift {

LogPane::LogPane(QAction *enlargeAction)
    : m_search(new QLineEdit), m_enlarge(toolButton(enlargeAction, Symbol::Enlarge)),
      m_missing(plainLabel(tr("Not found"), "logMissing"))
{
    m_search->setObjectName("logSearch");
    m_search->setAccessibleName(tr("Search the log"));
    m_search->setPlaceholderText(tr("Search the log; Enter finds the next"));
    connect(m_search, &QLineEdit::textEdited, this, [this] {
        m_view->moveCursor(QTextCursor::StartOfLine);
        search(false);
    });
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { search(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });

    QLayout *tools = hbox({{m_search, 1}, m_missing, m_enlarge});
    tools->setContentsMargins(8, 0, 4, 0);
    vbox({tools, hbox({Spacing{8}, m_caption}), m_view}, m_content)->setContentsMargins(0, 6, 0, 0);
    m_missing->hide();
    vbox({m_content}, this)->setContentsMargins({});
    setFocusProxy(m_view);
}

void LogPane::showLog(const QString &caption, const HostLog &log)
{
    m_caption->say(caption);
    m_view->setLog(log);
    search(false);
}

void LogPane::search(bool backwards)
{
    m_missing->setVisible(!m_search->text().isEmpty() && !m_view->findNext(m_search->text(), backwards));
}

void LogPane::enlarge()
{
    auto *dialog = new QDialog(window());
    dialog->setWindowTitle(tr("Log"));
    QPushButton *close = namedButton(tr("Close"), "cancel");
    vbox({m_content}, dialog)->addWidget(close, 0, Qt::AlignRight);
    m_enlarge->hide();
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(dialog, &QDialog::finished, this, [this] {
        layout()->addWidget(m_content);
        m_enlarge->show();
    });
    dialog->resize(window()->size() - QSize(40, 50));
    present(dialog);
    m_search->setFocus();
}

} // namespace saltlift
