#include "models/views/wording.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QLocale>

namespace saltlift {

QString plainTip(const QString &text)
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
