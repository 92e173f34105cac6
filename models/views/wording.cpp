#include "models/views/wording.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace saltlift {

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre-wrap'>" + printable(text.left(2000)).toHtmlEscaped() + "</p>";
}

QString ago(const QDateTime &then, const QDateTime &now)
{
    const auto minutes = static_cast<int>(then.secsTo(now) / 60);
    if (minutes < 1)
        return Tr::tr("just now");
    if (minutes < 120)
        return Tr::tr("%n min ago", nullptr, minutes);
    if (minutes < 48 * 60)
        return Tr::tr("%n hour(s) ago", nullptr, minutes / 60);
    return Tr::tr("%n day(s) ago", nullptr, minutes / (24 * 60));
}

QString shortTime(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

QString versionChange(const Version &from, const Version &to)
{
    if (from.isEmpty() || to.isEmpty() || from == to)
        return printableLine(to.isEmpty() ? from.text() : to.text());
    return printableLine(from.text() + QStringLiteral(" → ") + to.text());
}

bool isErrorLine(const QString &line)
{
    static const QRegularExpression words(
        QStringLiteral(
            R"(^(E|Err):|(?<![\w-])(errors?|failed|fatal|traceback|cannot|denied|no space left)(?![\w-])|\w(Error|Exception):)"),
        QRegularExpression::CaseInsensitiveOption);
    // A line about policy-rc.d only means that the job is delaying a restart.
    return line.contains(words) && !line.contains(u"policy-rc.d");
}

QString stopwatch(std::chrono::seconds time)
{
    const auto seconds = static_cast<int>(std::max<qint64>(0, time.count()));
    return seconds < 3600 ? QString::asprintf("%d:%02d", seconds / 60, seconds % 60)
                          : QString::asprintf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QString clipboardLine(const QStringList &cells)
{
    QStringList safe;
    for (const QString &cell : cells) {
        const QString text = printableLine(cell).trimmed();
        // A spreadsheet strips opening quotes, and would then see what they enclose.
        const bool active = !text.isEmpty() && QStringView(u"=+-@\"").contains(text.front());
        safe << (active ? '\'' + text : text);
    }
    return safe.join('\t') + '\n';
}

} // namespace saltlift
