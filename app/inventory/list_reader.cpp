#include "app/inventory/list_reader.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/source_text.h"
#include "models/address.h"
#include "models/ip_address.h"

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
        QString text = match.captured();
        if (text.startsWith('#'))
            break;
        if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.endsWith(text[0]))
            text = text.sliced(1).chopped(1);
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
            // "192.0.2.1 2222" is a port, and no name.
            if (parsePort(words[1 - address]))
                throw Refusal{place, Text::tr("write a port after a colon, as in 192.0.2.1:2222")};
            collector.noteOnce(
                place, Text::tr("a word and an IP address on one line are read as one host: its name and its address"));
            appendListed(rows, words[1 - address], words[address], place);
        } else if (words.size() <= 1 || isPasted) {
            for (const QString &word : words)
                appendListed(rows, {}, word, place);
        } else {
            throw Refusal{place, Text::tr("this line has several words; write one user@host:port a line, or add a "
                                          "header row such as \"name,address,user,port\"")};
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
