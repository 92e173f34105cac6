#include "app/inventory/source_text.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/refusal.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace saltlift::inventory {

namespace {

Refusal tooLarge()
{
    return {{}, Text::tr("the file is larger than the limit of %1 MiB").arg(limits::mebibytes)};
}

// Bytes that do not decode become U+FFFD, which matters only in a value that is used.
QString decoded(const QByteArray &content)
{
    const auto encoding = QStringConverter::encodingForData(content).value_or(QStringConverter::Utf8);
    return QStringDecoder(encoding, QStringConverter::Flag::Stateless).decode(content);
}

// This takes one pass, because QString::replace would move the rest of the text for every match. It also drops the byte
// order marks that remain inside concatenated files.
QString withPlainLineFeeds(QString text)
{
    QChar *const begin = text.data();
    QChar *out = begin;
    for (QStringView rest(begin, text.size()); !rest.isEmpty(); rest = rest.sliced(1)) {
        const QChar character = rest[0];
        if (character == '\r' && !rest.startsWith(u"\r\n") && !rest.startsWith(u"\r\r\n"))
            *out++ = '\n';
        else if (character != '\r' && character != QChar::ByteOrderMark)
            *out++ = character;
    }
    text.truncate(out - begin);
    return text;
}

} // namespace

QByteArray readSource(const QString &path)
{
    if (QFileInfo(path).isDir())
        throw Refusal{{}, Text::tr("this is a folder; name the inventory file in it")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal{{}, Text::tr("cannot open the file: %1").arg(file.errorString())};
    if (file.size() > limits::bytes)
        throw tooLarge();
    QByteArray content;
    for (QByteArray block; !(block = file.read(1 << 16)).isEmpty();) {
        content += block;
        if (content.size() > limits::bytes)
            throw tooLarge();
    }
    if (file.error() != QFile::NoError)
        throw Refusal{{}, Text::tr("cannot read the file: %1").arg(file.errorString())};
    return content;
}

QString decodeSource(const QByteArray &content)
{
    if (content.size() > limits::bytes)
        throw tooLarge();
    if (content.startsWith("PK\x03\x04") || content.startsWith("\xd0\xcf\x11\xe0"))
        throw Refusal{{}, Text::tr("this is a workbook or an archive; save the sheet as CSV, or paste its cells")};
    if (content.startsWith("\x1f\x8b"))
        throw Refusal{{}, Text::tr("the file is compressed; unpack it first")};
    QString text = withPlainLineFeeds(decoded(content));
    // DOS tools leave an end-of-file mark.
    if (text.endsWith(QChar(0x1a)))
        text.chop(1);
    // A block that was copied from a wiki or a chat may still have its Markdown fences.
    static const QRegularExpression fence(QStringLiteral(R"(^```\w*+ *+$)"), QRegularExpression::MultilineOption);
    if (QStringView(text).trimmed().startsWith(u"```"))
        text.remove(fence);
    if (text.count('\n') > limits::lines)
        throw Refusal{{}, Text::tr("the file has more than the limit of %L1 lines").arg(limits::lines)};
    if (const qsizetype zero = text.indexOf(QChar(0)); zero >= 0)
        throw Refusal{{lineAt(text, zero)},
                      Text::tr("this line has a zero byte, which text does not; save the file as UTF-8")};
    return text;
}

int lineAt(QStringView text, qsizetype offset)
{
    return static_cast<int>(text.first(std::clamp<qsizetype>(offset, 0, text.size())).count('\n')) + 1;
}

QString tidied(QStringView text)
{
    QString result = text.toString();
    result.removeIf([](QChar c) { return c.unicode() > 0x7f && c.category() == QChar::Other_Format; });
    return result.trimmed();
}

QString withoutQuotes(const QString &value)
{
    const bool isQuoted = value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.endsWith(value[0]);
    return isQuoted ? value.sliced(1, value.size() - 2) : value;
}

} // namespace saltlift::inventory
