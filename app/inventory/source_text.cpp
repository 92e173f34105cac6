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

// Qt 6.4 has no codec for it. It is Latin-1 but for these 32.
QString fromWindows1252(const QByteArray &content)
{
    constexpr QStringView upper = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(content.constData(), content.size());
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = upper[character.unicode() - 0x80];
    }
    return text;
}

// With no byte order mark, mostly-ASCII UTF-16 shows by a zero in every other byte.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray &content)
{
    if (const auto marked = QStringConverter::encodingForData(content))
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const qsizetype pairs = std::min<qsizetype>(content.size() / 2, 512);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < pairs * 2; ++i)
        zeros.at(i % 2) += content[i] == 0 ? 1 : 0;
    if (zeros[1] * 2 > pairs && zeros[0] * 8 < pairs)
        return QStringConverter::Utf16LE;
    if (zeros[0] * 2 > pairs && zeros[1] * 8 < pairs)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

// Western text has an accent here and there, in words of plain letters. Another alphabet read as Windows-1252 gives
// whole words of accents, or signs within words.
qsizetype firstUnwestern(const QString &text)
{
    static const QRegularExpression unwestern(
        QStringLiteral(R"([À-ÿ]{3}|(?<![\pL])[À-ÿ]{2}(?![\pL])|\pL[£¥¦¨¯³¸¹¼¾¿]\pL|[£¥¯³¹¼¾]\pL\pL|\x{FFFD})"));
    return text.indexOf(unwestern);
}

QString decoded(QByteArray content)
{
    if (const auto wide = wideEncoding(content)) {
        const bool isUtf16 = *wide == QStringConverter::Utf16LE || *wide == QStringConverter::Utf16BE;
        if (content.size() % (isUtf16 ? 2 : 4) != 0)
            throw Refusal{{}, Text::tr("the file is cut off in the middle of a character")};
        return QStringDecoder(*wide).decode(content);
    }
    if (content.startsWith("\xef\xbb\xbf"))
        content.remove(0, 3);
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = utf8.decode(content);
    if (!utf8.hasError())
        return text;
    const auto isAccent = [](QChar c) { return c.unicode() > 0x7f && c != QChar::ReplacementCharacter; };
    if (std::ranges::any_of(text, isAccent))
        throw Refusal{{lineAt(text, text.indexOf(QChar::ReplacementCharacter))},
                      Text::tr("this line has a byte that is not UTF-8, as the rest of the file is; correct it")};
    const QString western = fromWindows1252(content);
    if (const qsizetype offset = firstUnwestern(western); offset >= 0)
        throw Refusal{{lineAt(western, offset)},
                      Text::tr("this is neither UTF-8 nor Windows-1252; save the file as UTF-8")};
    return western;
}

// In one pass: QString::replace moves the rest of the text again and again. Also drops the byte order marks that
// joining files leaves inside.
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
    // The fences of a block copied from a wiki or a chat.
    static const QRegularExpression fence(QStringLiteral(R"(^```\w*+ *+$)"), QRegularExpression::MultilineOption);
    if (QStringView(text).trimmed().startsWith(u"```"))
        text.remove(fence);
    if (text.count('\n') > limits::lines)
        throw Refusal{{}, Text::tr("the file has more than the limit of %L1 lines").arg(limits::lines)};
    if (const qsizetype zero = text.indexOf(QChar(0)); zero >= 0)
        throw Refusal{{lineAt(text, zero)}, Text::tr("this is not text: it has a zero byte")};
    return text;
}

bool isTakenAsWindows1252(const QByteArray &content)
{
    return !wideEncoding(content) && !content.isValidUtf8();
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

} // namespace saltlift::inventory
