#include "models/base/text.h"

#include "models/base/message.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {

namespace {

bool isUnprintable(QChar character)
{
    const char16_t code = character.unicode();
    if (code == '\n' || code == '\t')
        return false;
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString shellQuote(const QString &text)
{
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_./:@%+,-][A-Za-z0-9_./:@%+,=-]*\z)"));
    if (plain.match(text).hasMatch())
        return text;
    QString quoted = text;
    quoted.remove(QChar(0));
    return '\'' + quoted.replace('\'', QStringLiteral(R"('\'')")) + '\'';
}

QString printable(const QString &text)
{
    if (std::ranges::none_of(text, isUnprintable))
        return text;
    static const QRegularExpression escapes(
        QStringLiteral(R"(\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(\x07|\x1b\\))"));
    QString result = text;
    result.remove(escapes);
    result.removeIf(isUnprintable);
    return result;
}

QString printableLine(const QString &text)
{
    return printable(text).replace('\n', ' ').replace('\t', ' ');
}

QString someOf(const QStringList &names, qsizetype most)
{
    return listOf(names, most).text();
}

} // namespace saltlift
