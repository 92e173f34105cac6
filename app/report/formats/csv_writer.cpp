#include "app/report/formats/writers.h"
#include "models/base/text.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

QString flatText(const QJsonValue &value)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items << flatText(item);
        return items.join(" | ");
    }
    // An object is a finding or a proof.
    if (value.isObject())
        return value["id"].toString() + '=' + value["state"].toString(value["severity"].toString());
    return value.toVariant().toString();
}

QString csvField(const QString &text)
{
    // Where the list separator is a semicolon, a spreadsheet starts a cell after one, quoted or not.
    static const QRegularExpression formula(
        QStringLiteral(R"((?:\A|;)\K(?=[\s"]*[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}]))"),
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression needsQuotes(QStringLiteral(R"([",; ])"));
    QString field = printableLine(text).replace(formula, QStringLiteral("'"));
    return field.contains(needsQuotes) ? '"' + field.replace('"', QStringLiteral("\"\"")) + '"' : field;
}

} // namespace

QByteArray writeCsv(const Report &report)
{
    QByteArray csv = report.recordKeys.join(',').toUtf8() + "\r\n";
    for (const auto &record : report.records) {
        const QJsonObject object = record.toObject();
        QStringList fields;
        for (const QString &key : report.recordKeys)
            fields << csvField(flatText(object.value(key)));
        csv += fields.join(',').toUtf8() + "\r\n";
    }
    // Excel needs the byte order mark to read UTF-8, but the mark confuses scripts, so plain ASCII has none.
    const bool ascii = std::ranges::none_of(csv, [](char byte) { return (byte & 0x80) != 0; });
    return ascii ? csv : "\xef\xbb\xbf" + csv;
}

} // namespace saltlift
