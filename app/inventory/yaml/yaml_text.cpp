#include "app/inventory/yaml/yaml_text.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/source_text.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

// yaml-cpp queues every token of a bracketed collection before it reports the first, so the limits must be checked
// before parsing. Brackets in quotes are counted too, so the limit on nesting has a margin here.
void refuseTooManyTokens(const QString &text)
{
    qsizetype open = 0;
    qsizetype marks = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t character = text[i].unicode();
        const bool opens = character == '[' || character == '{';
        if (opens && ++open > 100 * limits::nesting)
            throw nestedTooDeep(lineAt(text, i));
        if ((character == ']' || character == '}') && open > 0)
            --open;
        if ((opens || character == ',' || character == '&' || character == '!' || character == '*') &&
            ++marks > limits::values)
            throw tooManyValues(lineAt(text, i));
    }
}

// JSON writes a character beyond 16 bits as two escapes, which YAML does not allow.
QString withoutSurrogateEscapes(const QString &text)
{
    static const QRegularExpression pair(
        QStringLiteral(R"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})"));
    if (!QStringView(text).trimmed().startsWith('{') || !text.contains(u"\\ud", Qt::CaseInsensitive))
        return text;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pair.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += QChar(match.capturedView().sliced(2, 4).toUShort(nullptr, 16));
        result += QChar(match.capturedView().sliced(8, 4).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

// Text from a web page often has no-break spaces in an indent or after a key, and YAML reads those as text.
QString withPlainSpaces(QString text)
{
    bool inKey = true;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (inKey && text[i] == QChar::Nbsp)
            text[i] = ' ';
        if (text[i] == '\n')
            inKey = true;
        else if (text[i] == '"' || text[i] == '\'' || (text[i] == ' ' && i > 0 && text[i - 1] == ':'))
            inKey = false;
    }
    return text;
}

} // namespace

std::string preparedYaml(const QString &text)
{
    refuseTooManyTokens(text);
    // Without the end marker, yaml-cpp reads the rest of the file into a quote that is never closed.
    return withoutSurrogateEscapes(withPlainSpaces(text)).toStdString() + "\n...\n";
}

Refusal syntaxRefusal(const QString &text, int line, const QString &parserMessage)
{
    static const QRegularExpression tabIndent(QStringLiteral(R"(^ *+\t[ \t]*+[^\s#])"),
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression slashes(QStringLiteral(R"(^[ \t]*+/[/*])"), QRegularExpression::MultilineOption);
    const auto earlier = [&](const QRegularExpression &pattern) {
        const auto match = pattern.match(text);
        const int at = match.hasMatch() ? lineAt(text, match.capturedStart()) : 0;
        return at <= line ? at : 0;
    };
    const Place place{std::min(line, lineAt(text, text.size() - 1))};
    if (const int at = earlier(slashes))
        return {{at}, Text::tr("neither YAML nor JSON has comments of this kind; remove it")};
    if (const int at = QStringView(text).trimmed().startsWith('{') ? 0 : earlier(tabIndent))
        return {{at}, Text::tr("this is not valid YAML: it is indented with a tab; use spaces")};
    if (parserMessage.contains(u"document indicator"))
        return {place, Text::tr("this is not valid YAML: a quote on this line or above is never closed")};
    return {place, Text::tr("this is not valid YAML: %1").arg(parserMessage.left(120))};
}

Refusal nestedTooDeep(int line)
{
    return {{line}, Text::tr("the nesting is deeper than the limit of %1").arg(limits::nesting)};
}

Refusal tooManyValues(int line)
{
    return {{line}, Text::tr("with aliases expanded there are more values than the limit of %L1").arg(limits::values)};
}

} // namespace saltlift::inventory
