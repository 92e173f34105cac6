#include "models/host/address.h"

#include "models/base/ip_address.h"
#include "models/base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace saltlift {

namespace {

struct AddressText {
    Q_DECLARE_TR_FUNCTIONS(Address)
};

constexpr qsizetype longestHostField = 255;
constexpr qsizetype longestKeyPath = 4096;
constexpr qsizetype mostJumpHosts = 16;

Error badAddress(const QString &message)
{
    return {ErrorId::BadAddress, message};
}

Error badField(const QString &field, const QString &value, const QString &cause)
{
    return badAddress(AddressText::tr("the %1 \"%2\" %3").arg(field, printableLine(value.left(80)), cause));
}

enum class Alphabet { Ascii, Any };

// Checks against a list of allowed characters, so that any unexpected character is refused.
std::optional<QString> wordProblem(const QString &word, QStringView punctuation, Alphabet alphabet)
{
    if (word.size() > longestHostField)
        return AddressText::tr("is longer than %1 characters").arg(longestHostField);
    if (word.startsWith('-') || word.contains(u" -"))
        return AddressText::tr("has a word that begins with a dash, like an option");
    for (const QChar character : word) {
        const bool isLetterOrDigit = character.isLetterOrNumber() || character.isMark();
        if ((isLetterOrDigit && (alphabet == Alphabet::Any || character.unicode() < 0x80)) ||
            punctuation.contains(character))
            continue;
        if (character == ' ')
            return AddressText::tr("cannot contain a space");
        if (character.isSurrogate())
            return AddressText::tr("cannot contain emoji or other rare symbols");
        if (character.isPrint() && !character.isSpace())
            return AddressText::tr("cannot contain \"%1\"").arg(character);
        return AddressText::tr("cannot contain the character U+%1").arg(int{character.unicode()}, 4, 16, QChar('0'));
    }
    return std::nullopt;
}

std::optional<QString> addressProblem(const QString &address)
{
    const bool v6 = address.contains(':');
    if (auto fault = wordProblem(address, v6 ? QStringView(u"._-:%") : QStringView(u"._-+"), Alphabet::Ascii))
        return fault;
    if (v6 && (!IpAddress::parse(address) || address.count('%') > 1 || address.endsWith('%')))
        return AddressText::tr("is not an IPv6 address");
    // The resolver would read 010.0.0.1 as 8.0.0.1, and 10.1 as 10.0.0.1.
    const bool numeric = std::ranges::all_of(address, [](QChar c) { return c.isDigit() || c == '.'; });
    if (numeric && !IpAddress::parse(address))
        return AddressText::tr("is not an IPv4 address: four numbers up to 255, without leading zeros");
    if (address.startsWith('.') || address.startsWith('+'))
        return AddressText::tr("is not a host name");
    return std::nullopt;
}

std::optional<QString> userProblem(const QString &user)
{
    // Directory logins look like ops@example.org or EXAMPLE\ops.
    if (user.endsWith('\\') || user.startsWith('\\') || user.count('\\') > 1)
        return AddressText::tr("cannot contain \"%1\"").arg('\\');
    return wordProblem(user, u"._-+@\\", Alphabet::Any);
}

std::optional<Error> jumpError(const QString &proxyJump)
{
    const QString field = AddressText::tr("jump host");
    if (proxyJump.count(',') >= mostJumpHosts)
        return badField(field, proxyJump, AddressText::tr("has more than %1 hops").arg(mostJumpHosts));
    for (const QString &hop : proxyJump.split(',')) {
        if (const auto parsed = parseAddress(hop); !parsed)
            return badAddress(AddressText::tr("in the jump host, %1").arg(parsed.error().message));
        if (hop != hop.trimmed())
            return badField(field, proxyJump, AddressText::tr("cannot contain a space"));
    }
    return std::nullopt;
}

} // namespace

std::optional<int> parsePort(QStringView text)
{
    if (!std::ranges::all_of(text, [](QChar c) { return c >= '0' && c <= '9'; }))
        return std::nullopt;
    const int port = text.toInt();
    return port >= 1 && port <= 65535 ? std::optional(port) : std::nullopt;
}

Result<Host> parseAddress(const QString &userAtHostPort)
{
    QString rest = userAtHostPort.trimmed();
    if (rest.startsWith(u"ssh://", Qt::CaseInsensitive))
        rest = rest.sliced(6).chopped(rest.size() > 6 && rest.endsWith('/') ? 1 : 0);
    Host host;
    if (const qsizetype at = rest.lastIndexOf('@'); at >= 0) {
        host.user = rest.first(at);
        rest = rest.sliced(at + 1);
        if (host.user.isEmpty())
            return badAddress(AddressText::tr("there is no user before the @"));
        // The message does not quote the password, since it may end up in a log.
        if (host.user.contains(':'))
            return badAddress(AddressText::tr("an address cannot carry a password; write user@host:port"));
    }
    std::optional<QString> port;
    if (rest.startsWith('[')) {
        const qsizetype close = rest.indexOf(']');
        if (close < 0 || (close + 1 < rest.size() && rest[close + 1] != ':'))
            return badField(AddressText::tr("address"), rest, AddressText::tr("should look like [2001:db8::1]:22"));
        if (close + 1 < rest.size())
            port = rest.sliced(close + 2);
        rest = rest.sliced(1, close - 1);
    } else if (rest.count(':') == 1) {
        port = rest.section(':', 1);
        rest = rest.section(':', 0, 0);
    }
    if (rest.isEmpty())
        return badAddress(AddressText::tr("the address is empty"));
    host.name = host.address = rest;
    if (auto error = validateHost(host))
        return *error;
    if (port) {
        const auto number = parsePort(*port);
        if (!number)
            return badField(AddressText::tr("port"), *port, AddressText::tr("is not a number from 1 to 65535"));
        host.port = *number;
    }
    return host;
}

QString formatAddress(const Host &host)
{
    QString text = host.address.isEmpty() ? host.name : host.address;
    if (host.port != 0)
        text = (text.contains(':') ? '[' + text + ']' : text) + ':' + QString::number(host.port);
    return host.user.isEmpty() ? text : host.user + '@' + text;
}

QString jumpOption(const Host &host, const QString &configFile)
{
    if (host.jumpIdentityFile.isEmpty())
        return "ProxyJump=" + host.proxyJump;
    QStringList hops = host.proxyJump.split(',');
    const auto last = parseAddress(hops.takeLast());
    QStringList words{"ssh", "-i", host.jumpIdentityFile};
    if (!configFile.isEmpty())
        words << "-F" << configFile;
    if (!hops.isEmpty())
        words << "-J" << hops.join(',');
    if (last && !last->user.isEmpty())
        words << "-l" << last->user;
    if (last && last->port != 0)
        words << "-p" << QString::number(last->port);
    words << (last ? last->address : QString());
    for (QString &word : words)
        word = shellQuote(word).replace('%', "%%");
    words.insert(words.size() - 1, "-W '[%h]:%p'");
    return "ProxyCommand=" + words.join(' ');
}

std::optional<Error> validateHost(const Host &host)
{
    if (host.name.trimmed().isEmpty())
        return badAddress(AddressText::tr("the host has no name"));
    // If the host has no address, ssh is given its name.
    const QString &address = host.address.isEmpty() ? host.name : host.address;
    if (const auto fault = addressProblem(address))
        return badField(AddressText::tr("address"), address, *fault);
    if (const auto fault = wordProblem(host.name, u"._-+:@%/[] ", Alphabet::Any))
        return badField(AddressText::tr("name"), host.name, *fault);
    if (host.name != host.name.trimmed())
        return badField(AddressText::tr("name"), host.name, AddressText::tr("begins or ends with a space"));
    if (const auto fault = userProblem(host.user))
        return badField(AddressText::tr("user"), host.user, *fault);
    if (host.port < 0 || host.port > 65535)
        return badField(AddressText::tr("port"), QString::number(host.port),
                        AddressText::tr("is not a number from 1 to 65535"));
    for (const QString &key : {host.identityFile, host.jumpIdentityFile}) {
        if (key.startsWith('-') || key.size() > longestKeyPath || printableLine(key) != key)
            return badField(AddressText::tr("key file"), key, AddressText::tr("is not a usable path"));
    }
    for (const QString &group : host.groups) {
        if (group.isEmpty() || group.size() > longestHostField || printableLine(group) != group)
            return badField(AddressText::tr("group"), group, AddressText::tr("is not a usable name"));
    }
    return host.proxyJump.isEmpty() ? std::nullopt : jumpError(host.proxyJump);
}

} // namespace saltlift
