#include "app/inventory/roster/roster_writer.h"

#include "models/host/address.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

// yaml-cpp's emitter is not enough. Salt reads a roster as Jinja first, so braces need escaping. Then it reads it as
// YAML 1.1, where a bare "no" or "1:30" is not text.
QString rosterScalar(const QString &text)
{
    static const QRegularExpression plain(QStringLiteral(
        R"(\A(?!(?i:y|n|yes|no|on|off|true|false|null)\z)(?:[A-Za-z/][A-Za-z0-9_./@=-]*|[0-9]+(?:\.[0-9]+){3})\z)"));
    if (plain.match(text).hasMatch())
        return text;
    QString quoted = QStringLiteral("\"");
    for (const uint code : text.toUcs4()) {
        const char32_t character = code;
        if (code == '"' || code == '\\')
            quoted += '\\';
        if (code > 0xffff || (QChar::isPrint(character) && code != '{' && code != 0x2028 && code != 0x2029))
            quoted += QString::fromUcs4(&character, 1);
        else
            quoted += QStringLiteral("\\u%1").arg(code, 4, 16, QChar('0'));
    }
    return quoted + '"';
}

QString rosterList(const QStringList &values)
{
    QStringList items;
    for (const QString &value : values)
        items << rosterScalar(value);
    return '[' + items.join(u", ") + ']';
}

QString rosterEntry(const Host &host)
{
    QString entry = rosterScalar(host.name) + ":\n";
    entry += "  host: " + rosterScalar(host.address.isEmpty() ? host.name : host.address) + '\n';
    if (host.port != 0)
        entry += "  port: " + QString::number(host.port) + '\n';
    if (!host.user.isEmpty())
        entry += "  user: " + rosterScalar(host.user) + '\n';
    if (!host.user.isEmpty() && host.user != u"root")
        entry += "  sudo: true\n";
    if (!host.identityFile.isEmpty())
        entry += "  priv: " + rosterScalar(host.identityFile) + '\n';
    if (!host.proxyJump.isEmpty())
        entry += "  ssh_options: " + rosterList({jumpOption(host)}) + '\n';
    if (host.route != Route::Ssh)
        entry += "  route: " + idOf(host.route) + '\n';
    if (!host.groups.isEmpty())
        entry += "  groups: " + rosterList(host.groups) + '\n';
    if (!host.grains.isEmpty())
        entry += "  grains:\n";
    for (auto grain = host.grains.begin(); grain != host.grains.end(); ++grain) {
        entry += "    " + rosterScalar(grain.key()) + ": " +
                 (grain->size() == 1 ? rosterScalar(grain->first()) : rosterList(*grain)) + '\n';
    }
    return entry;
}

} // namespace

QByteArray writeRoster(const Hosts &hosts)
{
    QByteArray roster;
    for (const Host &host : hosts)
        roster += rosterEntry(host).toUtf8();
    return roster;
}

} // namespace saltlift
