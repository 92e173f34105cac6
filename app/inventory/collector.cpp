#include "app/inventory/collector.h"

#include "app/inventory/inventory_limits.h"
#include "models/host/address.h"

namespace saltlift::inventory {

void Collector::add(Host host, const Place &place)
{
    if (host.address.isEmpty())
        host.address = host.name;
    requireValid(host, place);
    host.groups.removeDuplicates();
    const auto known = m_byName.constFind(host.name);
    const bool isRepeat = known != m_byName.constEnd();
    m_memberships += host.groups.size() + (isRepeat ? m_inventory.hosts[*known].groups.size() : 0);
    if (m_memberships > limits::memberships)
        throw tooManyMemberships(place);
    if (isRepeat) {
        mergeRepeat(*known, host, place);
        return;
    }
    const qsizetype index = m_inventory.hosts.size();
    if (index == limits::hosts)
        throw tooManyHosts(place);
    const QString endpoint = host.address.toLower() + ' ' + QString::number(host.port) + ' ' + host.proxyJump;
    if (const qsizetype sameEndpoint = m_byEndpoint.value(endpoint, -1); sameEndpoint >= 0)
        note(place,
             Text::tr("%1 has the same address and port as %2").arg(host.name, m_inventory.hosts[sameEndpoint].name));
    else
        m_byEndpoint.insert(endpoint, index);
    m_byName.insert(host.name, index);
    m_lines << place.line;
    m_inventory.hosts << std::move(host);
}

void Collector::addRows(QList<Row> rows)
{
    const auto portOf = [](const Host &host) { return host.port == 0 ? 22 : host.port; };
    QHash<QString, int> firstPorts;
    QSet<QString> withSeveralPorts;
    for (const auto &[host, place] : std::as_const(rows)) {
        if (!host.name.isEmpty())
            continue;
        if (firstPorts.value(host.address, portOf(host)) != portOf(host))
            withSeveralPorts << host.address;
        firstPorts.insert(host.address, portOf(host));
    }
    for (auto &[host, place] : rows) {
        if (host.name.isEmpty()) {
            const int port = withSeveralPorts.contains(host.address) ? host.port : 0;
            host.name = formatAddress({.address = host.address, .port = port});
        }
        add(std::move(host), place);
    }
}

void Collector::mergeRepeat(qsizetype index, const Host &host, const Place &place)
{
    Host &first = m_inventory.hosts[index];
    const QString firstLine = QString::number(m_lines[index]);
    const auto mustAgree = [&](const QString &what, const QString &there, const QString &here) {
        if (there != here) {
            throw Refusal{place, Text::tr("%1 has two %2: %3 here and %4 on line %5; remove or rename one")
                                     .arg(host.name, what, shown(here), shown(there), firstLine)};
        }
    };
    const auto portText = [](int port) { return port == 0 ? QString() : QString::number(port); };
    mustAgree(Text::tr("addresses"), first.address.toLower(), host.address.toLower());
    mustAgree(Text::tr("ports"), portText(first.port), portText(host.port));
    mustAgree(Text::tr("users"), first.user, host.user);
    mustAgree(Text::tr("key files"), first.identityFile, host.identityFile);
    mustAgree(Text::tr("jump hosts"), first.proxyJump, host.proxyJump);
    mustAgree(Text::tr("key files"), first.jumpIdentityFile, host.jumpIdentityFile);
    if (first.password != host.password || first.sudoPassword != host.sudoPassword)
        throw Refusal{place, Text::tr("%1 has another password on line %2").arg(host.name, firstLine)};
    first.groups << host.groups;
    first.groups.removeDuplicates();
    for (auto grain = host.grains.begin(); grain != host.grains.end(); ++grain)
        first.grains.insert(grain.key(), *grain);
    note(place, Text::tr("%1 is also on line %2, and is listed once").arg(host.name, firstLine));
}

void Collector::note(const Place &place, const QString &text)
{
    if (m_inventory.notes.size() < limits::notes)
        m_inventory.notes << withLocation(place, text);
    else
        ++m_omittedNotes;
}

void Collector::noteOnce(const Place &place, const QString &text)
{
    if (m_notedOnce.contains(text))
        return;
    m_notedOnce << text;
    note(place, text);
}

Inventory Collector::finish(const QString &format)
{
    if (m_inventory.hosts.isEmpty())
        throw Refusal{{}, (QStringList{Text::tr("the file has no hosts")} + m_inventory.notes.mid(0, 1)).join("; ")};
    if (m_omittedNotes > 0)
        m_inventory.notes << withLocation({}, Text::tr("further notes, not shown: %L1").arg(m_omittedNotes));
    m_inventory.format = format;
    return std::move(m_inventory);
}

Result<Inventory> Collector::run(const QString &sourceName, const std::function<Inventory(Collector &)> &read)
{
    Collector collector(sourceName);
    try {
        return read(collector);
    } catch (const Refusal &refusal) {
        return Error{ErrorId::BadInventory, collector.withLocation(refusal.place, refusal.cause)};
    }
}

QString Collector::withLocation(const Place &place, const QString &text) const
{
    const QString line = place.line > 0 ? ':' + QString::number(place.line) : QString();
    return printableLine((place.file.isEmpty() ? m_source : place.file) + line + ": " + text);
}

Refusal tooManyHosts(const Place &place)
{
    return {place, Text::tr("there are more hosts than the limit of %L1").arg(limits::hosts)};
}

Refusal tooManyMemberships(const Place &place)
{
    return {place, Text::tr("there are more group memberships than the limit of %L1").arg(limits::memberships)};
}

void requireDecoded(const QString &value, const Place &place)
{
    if (value.contains(QChar::ReplacementCharacter))
        throw Refusal{place, Text::tr("a value on this line is not UTF-8; save the file as UTF-8")};
}

void requireDecoded(const Host &host, const Place &place)
{
    for (const QString &value : {host.name, host.address, host.user, host.identityFile, host.proxyJump,
                                 host.jumpIdentityFile, host.password, host.sudoPassword})
        requireDecoded(value, place);
    for (const QString &group : host.groups)
        requireDecoded(group, place);
    for (const auto &[name, values] : host.grains.asKeyValueRange())
        requireDecoded(name + values.join(' '), place);
}

void requireValid(const Host &host, const Place &place)
{
    requireDecoded(host, place);
    if (const auto error = validateHost(host))
        throw Refusal{place, error->message};
}

int portFrom(const QString &text, const Place &place)
{
    requireDecoded(text, place);
    const auto port = parsePort(text.endsWith(u".0") ? text.chopped(2) : text);
    if (!port)
        throw Refusal{place, Text::tr("the port %1 is not a number from 1 to 65535").arg(shown(text))};
    return *port;
}

void applyAddress(Host &host, const QString &text, const Place &place)
{
    requireDecoded(text, place);
    const auto parsed = parseAddress(text);
    if (!parsed)
        throw Refusal{place, parsed.error().message};
    if (parsed->port != 0 && host.port != 0 && parsed->port != host.port)
        throw Refusal{place,
                      Text::tr("the address %1 contradicts the port %2").arg(shown(text), QString::number(host.port))};
    if (!parsed->user.isEmpty() && !host.user.isEmpty() && parsed->user != host.user)
        throw Refusal{place, Text::tr("the address %1 contradicts the user %2").arg(shown(text), shown(host.user))};
    host.address = parsed->address;
    if (parsed->port != 0)
        host.port = parsed->port;
    if (!parsed->user.isEmpty())
        host.user = parsed->user;
}

} // namespace saltlift::inventory
