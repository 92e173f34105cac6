#include "app/host/readers/job_log.h"

#include "app/host/readers/reply.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

constexpr qsizetype longestLogLine = 2000;

// apt's status stream, which is not for people. A package's name may hold a colon and its architecture.
bool readAptStatus(const QString &line, LogPiece &piece)
{
    static const QRegularExpression status(
        QStringLiteral(R"(\A(dlstatus|pmstatus|pmerror|pmconffile):[^:]*(?::[a-z]\w*)?:([\d.]{1,12}):(.*))"));
    const auto match = status.match(line);
    if (!match.hasMatch())
        return false;
    piece.downloading = match.capturedView(1) == u"dlstatus";
    piece.percent = static_cast<int>(std::clamp(match.capturedView(2).toDouble(), 0.0, 100.0));
    piece.status = match.captured(3);
    return true;
}

// dnf ends a line with "3/4"; zypper begins one with "(3/4)".
void readRpmCount(const QString &line, LogPiece &piece)
{
    static const QRegularExpression dnf(
        QStringLiteral(R"(\A  ((?!Verifying)[A-Z][a-z ]+: \S+) +(?<done>\d{1,5})/(?<all>[1-9]\d{0,4}) *\z)"));
    static const QRegularExpression zypper(
        QStringLiteral(R"(\A\( *(?<done>\d{1,5})/(?<all>[1-9]\d{0,4})\) (Installing: \S+))"));
    const auto byDnf = dnf.match(line);
    const auto match = byDnf.hasMatch() ? byDnf : zypper.match(line);
    if (!match.hasMatch())
        return;
    piece.downloading = false;
    piece.percent = std::clamp(100 * match.captured("done").toInt() / (match.captured("all").toInt() + 1), 0, 100);
    piece.status = match.captured(byDnf.hasMatch() ? 1 : 3).simplified();
}

} // namespace

LogPiece readLogPiece(const QByteArray &bytes, bool whole, const QStringList &stepNames)
{
    LogPiece piece;
    const qsizetype complete = bytes.lastIndexOf('\n') + 1;
    piece.consumed = whole || bytes.size() - complete > longestLogLine ? bytes.size() : complete;
    const QByteArray stepMark = replyMark.toByteArray() + "step\t";
    for (const QByteArray &raw : bytes.first(piece.consumed).split('\n')) {
        if (raw.startsWith(stepMark)) {
            piece.step = raw.sliced(stepMark.size()).toInt();
            piece.percent.reset();
            piece.status = stepNames.value(*piece.step);
            piece.text += "== " + printableLine(piece.status) + '\n';
            continue;
        }
        // Of a line that redraws itself with carriage returns, only the last state is kept.
        const QByteArray drawn = raw.endsWith('\r') ? raw.chopped(1) : raw;
        const QByteArray last = drawn.sliced(drawn.lastIndexOf('\r') + 1);
        const QString line = printable(QString::fromUtf8(last.left(longestLogLine)));
        if (line.trimmed().isEmpty() || readAptStatus(line, piece))
            continue;
        readRpmCount(line, piece);
        piece.text += line;
        if (last.size() > longestLogLine)
            piece.text += ' ' + Tr::tr("[%1 bytes of this line cut]").arg(last.size() - longestLogLine);
        piece.text += '\n';
    }
    return piece;
}

} // namespace saltlift
