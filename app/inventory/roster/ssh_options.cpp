#include "app/inventory/roster/ssh_options.h"

#include "app/inventory/source_text.h"
#include "models/host/address.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

struct SshCommand {
    QList<std::pair<QChar, QString>> flags; ///< Those that take a value.
    QStringList operands;
};

SshCommand splitSshCommand(const QStringList &words)
{
    constexpr QStringView flagsWithValue = u"BbcDEeFIiJLlmOoPpQRSWw";
    SshCommand command;
    for (qsizetype i = 1; i < words.size(); ++i) {
        const QString &word = words[i];
        if (!word.startsWith('-') || command.operands.size() > 1) {
            command.operands << word;
            continue;
        }
        const auto flag = std::ranges::find_if(word, [&](QChar letter) { return flagsWithValue.contains(letter); });
        if (flag != word.end())
            command.flags.emplaceBack(*flag,
                                      flag + 1 == word.end() ? words.value(++i) : word.sliced(flag + 1 - word.begin()));
    }
    return command;
}

std::pair<QString, QString> nameAndValue(const QString &option)
{
    static const QRegularExpression form(QStringLiteral(R"(\A(\w*)[\s=]*(.*)\z)"),
                                         QRegularExpression::DotMatchesEverythingOption);
    const auto parts = form.match(option.trimmed());
    return {parts.captured(1), parts.captured(2)};
}

struct Jump {
    QString hops;
    QString key;
    QStringList ignored;
};

// "ssh -W %h:%p gate" and "ssh gate nc %h %p" are the older ways to write ProxyJump. Returns nothing for any other
// command, or if the command's options would lead to another machine than the one that it names.
std::optional<Jump> jumpOfCommand(const QString &text)
{
    static const QHash<QChar, QString> optionOfFlag{
        {'p', "Port"}, {'l', "User"}, {'i', "IdentityFile"}, {'J', "ProxyJump"}, {'W', "-W"}};
    QStringList words = shellWords(text).value_or(QStringList());
    if (words.value(0).section('/', -1) != u"ssh")
        return std::nullopt;
    const SshCommand command = splitSshCommand(words.replaceInStrings("%%", "%"));
    QHash<QString, QString> options;
    Jump jump;
    for (const auto &[flag, argument] : command.flags) {
        const auto [name, value] =
            flag == 'o' ? nameAndValue(argument) : std::pair(optionOfFlag.value(flag, QString('-') + flag), argument);
        if (!optionOfFlag.values().contains(name, Qt::CaseInsensitive))
            jump.ignored << name;
        if (!options.contains(name.toLower()))
            options.insert(name.toLower(), value);
    }
    const QString relay = command.operands.mid(1).join(' ');
    const bool forwards =
        relay.isEmpty() ? options.value("-w") == u"%h:%p" || options.value("-w") == u"[%h]:%p" : relay == u"nc %h %p";
    auto jumpHost = parseAddress(command.operands.value(0));
    if (!forwards || !jumpHost || options.contains("proxycommand") || options.contains("hostname"))
        return std::nullopt;
    jumpHost->user = options.value("user", jumpHost->user);
    if (options.contains("port"))
        jumpHost->port = parsePort(options.value("port")).value_or(-1);
    if (validateHost(*jumpHost))
        return std::nullopt;
    jump.hops =
        (options.contains("proxyjump") ? options.value("proxyjump") + ',' : QString()) + formatAddress(*jumpHost);
    jump.key = options.value("identityfile");
    return jump;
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
    const auto [name, written] = nameAndValue(option);
    const QString key = name.toLower();
    const QString value = withoutQuotes(written);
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
        if (host.proxyJump.isEmpty()) {
            host.proxyJump = jump->hops;
            host.jumpIdentityFile = jump->key;
        }
        for (const QString &ignored : jump->ignored)
            noteIgnoredOption(ignored, place, collector);
    } else {
        noteIgnoredOption(name, place, collector);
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
