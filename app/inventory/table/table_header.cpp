#include "app/inventory/table/table_header.h"

#include "app/inventory/refusal.h"
#include "app/inventory/table/record_reader.h"
#include "models/base/ip_address.h"
#include "models/host/address.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace saltlift::inventory {

namespace {

constexpr int lastHeaderLine = 50;
constexpr qsizetype maxHeaderLength = 20'000;

// Each list is in order of preference. A title such as "Host" gives the name if no better column does, and otherwise
// the address.
const std::map<Column, QStringList> &columnTitles()
{
    const auto words = [](const char *text) { return QString::fromLatin1(text).split(' '); };
    static const std::map<Column, QStringList> titles{
        {Column::Name,
         words("minionid minionname minion saltid inventoryhostname name alias servername server nodename "
               "node machinename machine computername computer devicename device vmname vm instancename "
               "systemname hostname hostnames host hosts fqdn dnsname")},
        {Column::Id, words("id label")},
        {Column::Address,
         words(
             "ansiblehost sshhost sshaddress managementip mgmtip managementaddress ipaddress ipaddresses ipaddr ip ips "
             "ipv4address ipv4 primaryip primaryipv4 hostip serverip hostaddress serveraddress ipadresse adresseip "
             "address addresses addr adresse privateip privateipaddress privateipv4address internalip publicip "
             "publicipaddress publicipv4address externalip ipv6address ipv6 hostnameip iphostname hostnameorip "
             "fqdn dnsname host hostname")},
        {Column::Port, words("sshport ansibleport port portnumber portno")},
        {Column::User,
         words("sshuser sshusername sshlogin ansibleuser remoteuser loginuser user username login loginname "
               "benutzer benutzername utilisateur")},
        {Column::Groups, words("groups group groupname hostgroups hostgroup nodegroups nodegroup tags tag roles role "
                               "environment env gruppe gruppen groupe")},
        {Column::IdentityFile, words("identityfile sshkeyfile keyfile privatekeyfile keypath sshkey privatekey priv")},
        {Column::ProxyJump, words("proxyjump jumphost jump bastionhost bastion")},
        {Column::Password, words("sshpassword ansiblepassword password passwd pass passwort")},
        {Column::SudoPassword, words("sudopassword sudopass becomepassword ansiblebecomepassword")},
    };
    return titles;
}

qsizetype knownTitles(const QStringList &titles)
{
    static const QSet<QString> known = [] {
        QSet<QString> all;
        for (const auto &[column, keys] : columnTitles())
            all.unite({keys.begin(), keys.end()});
        return all;
    }();
    return std::ranges::count_if(titles, [](const QString &title) { return known.contains(titleKey(title)); });
}

// With one column, a header looks like the first host. It counts as a header only if it is not a likely host name and
// no host is above it.
bool isSingleColumnHeader(const TableHeader &header, QStringView above)
{
    static const QRegularExpression title(QStringLiteral(R"(\A(host|ip|addr|name\z|fqdn\z|.+name\z|minionid\z))"));
    const QString text = header.titles.last();
    const QStringView previous = above.chopped(above.isEmpty() ? 0 : 1);
    return title.match(titleKey(text)).hasMatch() && !text.startsWith('#') && !text.contains('.') &&
           !parseAddress(previous.sliced(previous.lastIndexOf('\n') + 1).toString());
}

qsizetype headerScore(const TableHeader &header, QStringView text)
{
    const qsizetype known = knownTitles(header.titles);
    if (known == 0 || (header.columnsFor(Column::Name).isEmpty() && header.columnsFor(Column::Address).isEmpty()))
        return 0;
    if (std::ranges::any_of(header.titles, [](const QString &t) { return IpAddress::parse(t) || t.contains('='); }))
        return 0;
    if (header.isSingleColumn())
        return header.delimiter != ' ' && isSingleColumnHeader(header, text.first(header.offset)) ? 1 : 0;
    const bool isComment = header.titles.first().startsWith('#') && header.titles.first().size() > 1;
    if (header.delimiter == ' ')
        return header.titles.first().startsWith('#') || known < 2 || known * 2 <= header.titles.size() ? 0 : known;
    // "#name,address" is a header, and "# host, user" above a list or a roster is not.
    const QStringView below = text.sliced(header.offset).left(maxHeaderLength).split('\n', Qt::SkipEmptyParts).value(1);
    if (isComment && (known < 2 || below.count(header.delimiter) < header.titles.size() - 1 || below.startsWith('#')))
        return 0;
    return known * 2;
}

} // namespace

QString titleKey(const QString &title)
{
    QString key;
    for (const QChar character : QStringView(title).left(80)) {
        if (character == '(' || character == '[')
            break;
        if (character.isLetterOrNumber())
            key += character.toLower();
    }
    return key;
}

QList<qsizetype> TableHeader::columnsFor(Column column) const
{
    QMultiMap<qsizetype, qsizetype> byPreference;
    for (qsizetype i = titles.size() - 1; i >= 0; --i) {
        if (const qsizetype rank = columnTitles().at(column).indexOf(titleKey(titles[i])); rank >= 0)
            byPreference.insert(rank, i);
    }
    return byPreference.values();
}

std::optional<TableHeader> findTableHeader(const QString &text)
{
    std::optional<TableHeader> best;
    qsizetype bestScore = 0;
    qsizetype offset = 0;
    for (int line = 1; line <= lastHeaderLine; ++line) {
        for (const QChar delimiter : QStringView(u",;\t| ")) {
            TableHeader header{offset, line, delimiter};
            try {
                header.titles = RecordReader(QStringView(text).mid(offset, maxHeaderLength), delimiter, line).next();
            } catch (const Refusal &) {
                continue; // Not a row with this delimiter.
            }
            if (const qsizetype score = headerScore(header, text); score > bestScore) {
                bestScore = score;
                best = header;
            }
        }
        offset = text.indexOf('\n', offset) + 1;
        if (offset == 0)
            break;
    }
    return best;
}

} // namespace saltlift::inventory
