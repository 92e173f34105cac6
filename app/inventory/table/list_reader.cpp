#include "app/inventory/table/list_reader.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/source_text.h"
#include "models/base/ip_address.h"
#include "models/host/address.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

bool hasIpAddress(const QString &word)
{
    const auto host = parseAddress(word);
    return host && IpAddress::parse(host->address);
}

// Quotes, bullets and trailing separators come with lists copied from code, tickets and spreadsheets.
QStringList listWords(const QString &line, const Place &place)
{
    static const QRegularExpression word(QStringLiteral(R"([^\s,;]++)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        if (match.capturedView().startsWith('#'))
            break;
        const QString text = withoutQuotes(match.captured());
        if (!text.isEmpty() && !(words.isEmpty() && (text == u"*" || text == u"-" || text == u"•")))
            words << text;
        if (words.size() > limits::hosts)
            throw tooManyHosts(place);
    }
    return words;
}

void appendListed(QList<Row> &rows, const QString &name, const QString &address, const Place &place)
{
    if (rows.size() == limits::rows)
        throw tooManyHosts(place);
    Host host{name};
    applyAddress(host, address, place);
    rows << Row{host, place};
}

// "192.0.2.1,root,Secret" is a row of a table. It may hold a password, so no cell may be shown or looked up as a host.
bool looksLikeRow(const QStringList &words)
{
    static const QStringList usualUsers{"root", "admin", "administrator", "ubuntu", "debian", "centos", "ec2-user"};
    const auto isBare = [](const QString &word) {
        return std::ranges::none_of(word, [](QChar c) { return c == '.' || c == '@' || c == ':'; });
    };
    const auto isUserOrPort = [](const QString &word) {
        return usualUsers.contains(word, Qt::CaseInsensitive) || parsePort(word);
    };
    if (words.size() < 2 || words.size() > 6)
        return false;
    return std::ranges::any_of(words.mid(1), isUserOrPort) ||
           (words.size() > 2 && !isBare(words[0]) && isBare(words[1])) ||
           (words.size() > 2 && hasIpAddress(words[1]) && isBare(words[0]) && isBare(words[2]));
}

Refusal severalWords(const Place &place)
{
    return {place, Text::tr("this line has several words; write one user@host:port a line, or add a header row such as "
                            "\"name,address,user,port\"")};
}

void appendPasted(QList<Row> &rows, const QStringList &words, const Place &place)
{
    if (looksLikeRow(words))
        throw severalWords(place);
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (i > 0 && !parseAddress(words[i]))
            throw Refusal{place, Text::tr("word %1 is not a user@host:port").arg(i + 1)};
        appendListed(rows, {}, words[i], place);
    }
}

} // namespace

void readList(const QString &text, Collector &collector)
{
    QList<Row> rows;
    const bool isPasted = !text.trimmed().contains('\n') && text.contains(',');
    Place place;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++place.line;
        const QStringList words = listWords(tidied(line), place);
        if (words.size() == 2 && hasIpAddress(words[0]) != hasIpAddress(words[1]) && !line.contains('@')) {
            const int address = hasIpAddress(words[0]) ? 0 : 1;
            // In "192.0.2.1 2222" the number is a port, not a name.
            if (parsePort(words[1 - address]))
                throw Refusal{place, Text::tr("write a port after a colon, as in 192.0.2.1:2222")};
            collector.noteOnce(
                place, Text::tr("a word and an IP address on one line are read as one host: its name and its address"));
            appendListed(rows, words[1 - address], words[address], place);
        } else if (words.size() <= 1 || isPasted) {
            appendPasted(rows, words, place);
        } else {
            throw severalWords(place);
        }
    }
    collector.addRows(std::move(rows));
}

void readList(const YamlNode &sequence, Collector &collector)
{
    QList<Row> rows;
    for (const YamlPointer &item : sequence.items) {
        if (!item->isScalar())
            throw Refusal{{item->line}, Text::tr("each item of a list must be one user@host:port")};
        appendListed(rows, {}, item->text, {item->line});
    }
    collector.addRows(std::move(rows));
}

} // namespace saltlift::inventory
