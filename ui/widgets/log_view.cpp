#include "ui/widgets/log_view.h"

#include "models/base/text.h"
#include "models/views/wording.h"
#include "ui/style/theme.h"

#include <QEvent>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace saltlift {

namespace {

// Laying out more text than this at once causes a visible delay.
constexpr qsizetype mostLogCharacters = 100'000;
constexpr qsizetype longestLogLine = 2000;
constexpr int mostLogLines = 5000;
constexpr int widthOfTime = 9;

class LogHighlighter : public QSyntaxHighlighter
{
public:
    explicit LogHighlighter(QPlainTextEdit &view) : QSyntaxHighlighter(view.document()), m_view(view)
    {
        view.installEventFilter(this);
    }

protected:
    void highlightBlock(const QString &text) override
    {
        const QString line = text.mid(widthOfTime);
        QTextCharFormat format;
        if (isErrorLine(line))
            format.setForeground(toneColor(Tone::Error, m_view.palette()));
        if (format.hasProperty(QTextFormat::ForegroundBrush) || line.startsWith(u"== "))
            format.setFontWeight(QFont::Bold);
        setFormat(0, widthOfTime, secondaryTextColor(m_view.palette()));
        setFormat(widthOfTime, static_cast<int>(line.size()), format);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

private:
    QPlainTextEdit &m_view;
};

} // namespace

LogView::LogView()
{
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(codeFont());
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    new LogHighlighter(*this);
    setMaximumBlockCount(mostLogLines);
    setPlaceholderText(tr("What a job prints on this host appears here."));
    // The range also grows when the pane shrinks.
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, lastEnd = 0](int, int end) mutable {
        if (bar->value() >= std::exchange(lastEnd, end))
            bar->setValue(end);
    });
}

void LogView::setLog(const HostLog &log)
{
    clear();
    qsizetype first = log.size();
    for (qsizetype size = 0; first > 0 && size < mostLogCharacters;)
        size += log.at(--first).text.size();
    if (first > 0)
        appendLog({{}, tr("[Earlier lines are not shown]") + '\n'});
    for (const TimedText &piece : log.sliced(first))
        appendLog(piece);
}

bool LogView::findNext(const QString &text, bool backwards)
{
    const auto flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    if (find(text, flags))
        return true;
    if (document()->find(text).isNull())
        return false;
    moveCursor(backwards ? QTextCursor::End : QTextCursor::Start);
    return find(text, flags);
}

void LogView::appendLog(const TimedText &piece)
{
    const QString &text = piece.text;
    if (text.isEmpty())
        return;
    const bool following = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QString shown = printable(text.right(mostLogCharacters));
    if (text.size() > mostLogCharacters)
        shown.prepend('\n' + tr("[%n earlier character(s) not shown]", nullptr, int(text.size() - mostLogCharacters)) +
                      '\n');

    QString time = piece.time.toLocalTime().toString("HH:mm:ss").leftJustified(widthOfTime);
    QString wrapped;
    qsizetype length = document()->lastBlock().length() - 1;
    for (const QChar character : std::as_const(shown)) {
        if (length > longestLogLine && !character.isLowSurrogate()) {
            wrapped += '\n';
            length = 0;
        }
        // The lines of one piece were read together, so only the first has the time.
        if (length == 0)
            wrapped += std::exchange(time, QString(widthOfTime, ' '));
        length = character == '\n' ? 0 : length + 1;
        wrapped += character;
    }
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(wrapped);
    if (following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace saltlift
