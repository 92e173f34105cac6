#include "models/views/details/detail.h"

#include "models/base/tr.h"

namespace saltlift {

void addDetail(Details &details, Detail::Kind kind, const QString &text, Tone tone)
{
    if (!text.trimmed().isEmpty())
        details << Detail{kind, text, tone};
}

void addOtherPackagesWarning(Details &details, const QStringList &packages)
{
    if (!packages.isEmpty())
        addDetail(details, Detail::Kind::Line,
                  Tr::tr("This also configures %1, which may restart their services.").arg(packages.join(", ")),
                  Tone::Warning);
}

QString stepList(const Steps &steps, PackageManager manager)
{
    QStringList lines;
    for (const QString &line : describe(steps, manager))
        lines << QString::number(lines.size() + 1) + ". " + line;
    return lines.join('\n');
}

QString plainText(const Details &details)
{
    QString text;
    for (const Detail &detail : details) {
        const QString margin(detail.kind == Detail::Kind::Heading ? 0 : detail.kind == Detail::Kind::Line ? 2 : 4, ' ');
        text += margin + QString(detail.text).replace('\n', '\n' + margin) + '\n';
    }
    return text;
}

} // namespace saltlift
