#include "ui/log_view.h"

#include "models/base/text.h"
#include "ui/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace saltlift {

namespace {

// Laying out more than this at once would be felt.
constexpr qsizetype mostLogCharacters = 100'000;
constexpr qsizetype longestLogLine = 2000;
constexpr int mostLogLines = 5000;

} // namespace

LogView::LogView()
{
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(mostLogLines);
    setPlaceholderText(tr("What a job prints on this host appears here."));
    // The range also grows when a horizontal scroll bar appears, or the pane shrinks.
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, lastEnd = 0](int, int end) mutable {
        if (bar->value() >= std::exchange(lastEnd, end))
            bar->setValue(end);
    });
}

void LogView::setLog(const QString &text)
{
    clear();
    appendLog(text);
}

void LogView::appendLog(const QString &text)
{
    if (text.isEmpty())
        return;
    const bool following = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QString shown = printable(text.right(mostLogCharacters));
    if (text.size() > mostLogCharacters)
        shown.prepend('\n' + tr("[%n earlier character(s) not shown]", nullptr, int(text.size() - mostLogCharacters)) +
                      '\n');

    QString broken;
    qsizetype length = document()->lastBlock().length() - 1;
    for (const QChar character : std::as_const(shown)) {
        length = character == '\n' ? 0 : length + 1;
        if (length > longestLogLine && !character.isLowSurrogate()) {
            broken += '\n';
            length = 1;
        }
        broken += character;
    }
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(broken);
    if (following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace saltlift
