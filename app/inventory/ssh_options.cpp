#include "app/inventory/ssh_options.h"

#include "models/address.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

// "ssh -W %h:%p bastion" is how ProxyJump was written before it existed. Any other command gives nothing.
std::optional<QString> jumpOfCommand(const QString &command)
{
    const QStringList words = shellWords(command).value_or(QStringList());
    if (words.value(0).section('/', -1) != u"ssh")
        return std::nullopt;
    QStringList destinations;
    QHash<QString, QString> flags;
    for (qsizetype i = 1; i < words.size(); ++i) {
        const QString &word = words[i];
        if (word == u"-W" || word == u"-p" || word == u"-l")
            flags.insert(word, words.value(++i));
        else if (word != u"-q")
            destinations << word;
    }
    auto jump = parseAddress(destinations.value(0));
    const QString forward = flags.value("-W");
    if (destinations.size() != 1 || !jump || (forward != u"%h:%p" && forward != u"[%h]:%p"))
        return std::nullopt;
    jump->user = flags.value("-l", jump->user);
    if (flags.contains("-p"))
        jump->port = parsePort(flags.value("-p")).value_or(-1);
    return validateHost(*jump) ? std::nullopt : std::optional(formatAddress(*jump));
}

QString withoutQuotes(const QString &value)
{
    const bool isQuoted = value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.endsWith(value[0]);
    return isQuoted ? value.sliced(1, value.size() - 2) : value;
}

void noteIgnoredOption(const QString &option, const Place &place, Collector &collector)
{
    collector.noteOnce(place,
                       Text::tr("the ssh option %1 is not taken from an inventory; put it in your SSH configuration")
                           .arg(shown(option)));
}

} // namespace

std::optional<QStringList> shellWords(QStringView text)
{
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        if (quote.isNull() && character == '#')
            break;
        if (quote.isNull() && character.isSpace()) {
            if (word)
                words << *std::exchange(word, std::nullopt);
            continue;
        }
        if (!word)
            word.emplace();
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (character == '\\' && !next.isNull() && (quote.isNull() || (quote == '"' && (next == '"' || next == '\\'))))
            *word += text[++i];
        else if (quote.isNull() ? character == '"' || character == '\'' : character == quote)
            quote = quote.isNull() ? character : QChar();
        else
            *word += character;
    }
    if (word)
        words << *word;
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

void applySshOption(Host &host, const QString &option, const Place &place, Collector &collector)
{
    static const QRegularExpression form(QStringLiteral(R"(\A(\w*)[\s=]*(.*)\z)"),
                                         QRegularExpression::DotMatchesEverythingOption);
    const auto parts = form.match(option.trimmed());
    const QString key = parts.captured(1).toLower();
    const QString value = withoutQuotes(parts.captured(2));
    // As in ssh, the first value wins.
    const auto fill = [](QString &field, const QString &text) { field = field.isEmpty() ? text : field; };
    if (key == u"proxyjump") {
        fill(host.proxyJump, value);
    } else if (key == u"user") {
        fill(host.user, value);
    } else if (key == u"identityfile") {
        fill(host.identityFile, value);
    } else if (key == u"port") {
        host.port = host.port == 0 ? portFrom(value, place) : host.port;
    } else if (const auto jump = key == u"proxycommand" ? jumpOfCommand(value) : std::nullopt) {
        fill(host.proxyJump, *jump);
    } else {
        noteIgnoredOption(parts.captured(1), place, collector);
    }
}

void applySshArguments(Host &host, const QString &arguments, const Place &place, Collector &collector)
{
    static const QHash<QString, QString> optionOfFlag{
        {"-o", ""}, {"-J", "ProxyJump="}, {"-l", "User="}, {"-p", "Port="}, {"-i", "IdentityFile="}};
    const auto words = shellWords(arguments);
    if (!words)
        throw Refusal{place, Text::tr("a quote in the ssh arguments is not closed")};
    for (qsizetype i = 0; i < words->size(); ++i) {
        const QString &word = words->at(i);
        const QString flag = word.left(2);
        if (optionOfFlag.contains(flag)) {
            const QString value = word.size() > 2 ? word.sliced(2) : words->value(++i);
            applySshOption(host, optionOfFlag[flag] + value, place, collector);
        } else if (flag.startsWith('-')) {
            noteIgnoredOption(flag, place, collector);
        }
    }
}

} // namespace saltlift::inventory
