#include "app/inventory/master/minion_address.h"

#include "models/host/address.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

QString canonicalAddress(const QString &text)
{
    const auto address = IpAddress::parse(text);
    return address ? address->toString() : text.toLower();
}

QSet<QString> bridgeAddresses(const QJsonObject &grains)
{
    static const QRegularExpression bridge(QStringLiteral(
        R"(\A(docker|br-[0-9a-f]{12}|virbr|veth|cni|flannel|cali|cilium|kube-|tunl|weave|lx[cd]br|incusbr|podman|vboxnet|vmnet))"));
    // The defaults of Docker and libvirt, for a cache that has no interfaces.
    QSet<QString> addresses{QStringLiteral("172.17.0.1"), QStringLiteral("192.168.122.1")};
    for (const char *grain : {"ip_interfaces", "ip4_interfaces", "ip6_interfaces"}) {
        const QJsonObject interfaces = grains[QLatin1String(grain)].toObject();
        for (auto entry = interfaces.begin(); entry != interfaces.end(); ++entry) {
            if (!bridge.match(entry.key()).hasMatch())
                continue;
            for (const QString &text : grainValues(*entry))
                addresses << canonicalAddress(text);
        }
    }
    return addresses;
}

// A shared prefix that is shorter than a site's network (/16, or /48 in IPv6) does not show that hosts are near.
int nearness(const IpAddress &address, const QList<IpAddress> &others)
{
    int bits = 0;
    for (const IpAddress &other : others)
        bits = std::max(bits, address.sharedBits(other));
    return bits >= (address.isV4() ? 16 : 48) ? bits * 128 / address.bits() : 0;
}

bool meansThisMachine(const QString &address)
{
    return address == u"127.0.0.1" || address == u"127.0.1.1" || address == u"::1" || address.startsWith(u"localhost");
}

} // namespace

QStringList grainValues(const QJsonValue &grain)
{
    QStringList values;
    for (const auto &value : grain.isArray() ? grain.toArray() : QJsonArray{grain}) {
        if (value.isString() || value.isDouble() || value.isBool())
            values << value.toVariant().toString();
    }
    return values;
}

MinionAddresses::MinionAddresses(const QMap<QString, QJsonObject> &minions, const QStringList &connected)
    : m_minions(minions)
{
    for (const QString &line : connected) {
        const QString simple = line.simplified();
        const QString last = simple.section(' ', -1);
        const auto peer = parseAddress(last);
        if (!peer || !IpAddress::parse(peer->address))
            continue;
        m_connectedAddresses << canonicalAddress(peer->address);
        if (simple != last)
            m_connectedByMinion[simple.section(' ', 0, -2)] << canonicalAddress(peer->address);
    }
    for (auto minion = minions.begin(); minion != minions.end(); ++minion) {
        QStringList claims = candidatesOf(minion.key());
        claims << minion->value(u"fqdn").toString().toLower() << minion->value(u"host").toString().toLower();
        for (const QString &claim : std::as_const(claims))
            m_owners.insert(claim, m_owners.value(claim, minion.key()) == minion.key() ? minion.key() : QString(""));
    }
}

QStringList MinionAddresses::candidatesOf(const QString &id) const
{
    const QJsonObject grains = m_minions.value(id);
    QStringList candidates = m_connectedByMinion.value(id);
    for (const char *grain : {"ipv4", "ipv6", "fqdn_ip4", "fqdn_ip6"}) {
        for (const QString &text : grainValues(grains[QLatin1String(grain)]))
            candidates << canonicalAddress(text);
    }
    return candidates;
}

QString MinionAddresses::ownerOf(const QString &address) const
{
    const QString canonical = canonicalAddress(address);
    return meansThisMachine(canonical) ? QString() : m_owners.value(canonical);
}

QList<IpAddress> MinionAddresses::routableOf(const QString &id) const
{
    const QSet<QString> bridges = bridgeAddresses(m_minions.value(id));
    QList<IpAddress> addresses;
    for (const QString &text : candidatesOf(id)) {
        const auto address = IpAddress::parse(text);
        if (address && !address->isLoopback() && !address->isLinkLocal() && !bridges.contains(text))
            addresses << *address;
    }
    return addresses;
}

QString MinionAddresses::choose(const QString &id, const QList<IpAddress> &master) const
{
    const QJsonObject grains = m_minions.value(id);
    const QSet<QString> bridges = bridgeAddresses(grains);
    const QStringList fqdnAddresses = grainValues(grains[u"fqdn_ip4"]) + grainValues(grains[u"fqdn_ip6"]);
    const QStringList connectedFrom = m_connectedByMinion.value(id);
    const auto gateway = IpAddress::parse(grains[u"ip4_gw"].toString());
    const bool onLoopback = std::ranges::any_of(master, &IpAddress::isLoopback);

    QString best;
    std::tuple<bool, bool, bool, int, bool, int, bool> bestRank;
    for (const QString &text : candidatesOf(id)) {
        const auto address = IpAddress::parse(text);
        // An address that several minions have (NAT, a floating address, a stale cache) may reach the wrong one.
        if (!address || ownerOf(text) != id || address->isLinkLocal() || address->isUnspecified() ||
            (address->isLoopback() && !onLoopback) || (bridges.contains(text) && !m_connectedAddresses.contains(text)))
            continue;
        const std::tuple rank{address->isLoopback(),
                              connectedFrom.contains(text),
                              m_connectedAddresses.contains(text),
                              nearness(*address, master),
                              fqdnAddresses.contains(text),
                              gateway ? nearness(*address, {*gateway}) : 0,
                              address->isV4()};
        if (best.isEmpty() || rank > bestRank) {
            best = text;
            bestRank = rank;
        }
    }
    const QString fqdn = grains[u"fqdn"].toString();
    const bool isUsable = fqdn.contains('.') && !IpAddress::parse(fqdn) && ownerOf(fqdn) == id && !validateHost({fqdn});
    return best.isEmpty() && isUsable ? fqdn : best;
}

} // namespace saltlift::inventory
