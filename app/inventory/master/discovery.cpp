#include "app/inventory/master/discovery.h"

#include "app/inventory/collector.h"
#include "app/inventory/inventory_limits.h"
#include "app/inventory/master/minion_address.h"
#include "models/host/address.h"

#include <QJsonDocument>

namespace saltlift::inventory {

namespace {

using MinionGrains = QMap<QString, QJsonObject>;

// Salt prints warnings on standard output too, before and after the document.
std::optional<QJsonObject> objectInOutput(const QByteArray &output)
{
    const qsizetype start = output.startsWith('{') ? 0 : output.indexOf("\n{");
    if (start < 0)
        return std::nullopt;
    const QByteArray json = output.sliced(start);
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error == QJsonParseError::GarbageAtEnd)
        document = QJsonDocument::fromJson(json.left(error.offset));
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

// A minion has some hundred grains; these are the ones that people target by.
QMap<QString, QStringList> usefulGrains(const QJsonObject &all)
{
    static const QStringList keys =
        QStringLiteral("id os os_family osrelease osmajorrelease oscodename osfinger osarch kernel kernelrelease "
                       "virtual init fqdn host "
                       "domain ipv4 ipv6 master saltversion role roles env environment datacenter site region cluster")
            .split(' ');
    QMap<QString, QStringList> grains;
    for (const QString &key : keys) {
        QStringList values = grainValues(all[key]).mid(0, 64);
        for (QString &value : values)
            value = printableLine(value.left(255));
        if (!values.isEmpty())
            grains.insert(key, values);
    }
    return grains;
}

MinionGrains acceptedMinions(const MasterListing &listing, Collector &collector)
{
    const QJsonObject keys = objectInOutput(listing.keysJson).value_or(QJsonObject());
    if (!keys[u"minions"].isArray())
        throw Refusal{{},
                      Text::tr("salt-key did not list the minions; it said %1")
                          .arg(shown(QString::fromUtf8(listing.keysJson.left(400)).trimmed()))};
    const auto cache = objectInOutput(listing.grainsJson);
    if (!cache)
        collector.note({}, Text::tr("the master's cache of grains could not be read"));
    const QStringList ids = grainValues(keys[u"minions"]);
    if (ids.size() > limits::hosts)
        throw tooManyHosts({});
    MinionGrains minions;
    for (const QString &id : ids)
        minions.insert(id, cache ? cache->value(id).toObject() : QJsonObject());
    for (const auto &[list, text] :
         {std::pair{u"minions_pre", Text::tr("the key of %1 is not accepted yet, so it is left out")},
          std::pair{u"minions_rejected", Text::tr("the key of %1 is rejected, so it is left out")},
          std::pair{u"minions_denied", Text::tr("a machine that calls itself %1 was denied, and is left out")}}) {
        for (const QString &id : grainValues(keys[QStringView(list)]))
            collector.note({}, text.arg(shown(id)));
    }
    return minions;
}

// The id of the minion that runs on the master itself, or empty.
QString ownMinion(const MasterListing &listing, const MinionGrains &minions, const MinionAddresses &addresses)
{
    if (minions.contains(listing.ownMinionId))
        return listing.ownMinionId;
    const Host &master = listing.master;
    for (const QString &id : {addresses.ownerOf(master.address), master.address, master.name}) {
        if (!id.isEmpty() && minions.contains(id))
            return id;
    }
    QStringList local;
    for (auto minion = minions.begin(); minion != minions.end(); ++minion) {
        const QString itsMaster = minion->value(u"master").toString();
        if (itsMaster == u"localhost" || itsMaster == u"127.0.0.1" || itsMaster == u"::1")
            local << minion.key();
    }
    return local.size() == 1 ? local.first() : QString();
}

Inventory discover(const MasterListing &listing, Collector &collector)
{
    const MinionGrains minions = acceptedMinions(listing, collector);
    const MinionAddresses addresses(minions, listing.connected);
    const QString own = ownMinion(listing, minions, addresses);

    QHash<QString, QStringList> groups;
    for (const auto &[group, ids] : listing.nodeGroups.asKeyValueRange()) {
        for (const QString &id : ids)
            groups[id] << group;
    }

    Host master = listing.master;
    if (master.address.isEmpty())
        master.address = master.name;
    if (!own.isEmpty() && !validateHost({own, master.address}))
        master.name = own;
    else if (minions.contains(master.name))
        master.name += QStringLiteral("-master");
    if (!own.isEmpty())
        master.grains = usefulGrains(minions[own]);
    master.groups << groups.value(own);
    collector.add(master, {});

    QList<IpAddress> nearMaster = addresses.routableOf(own).mid(0, 64);
    if (const auto reached =
            IpAddress::parse(master.address == u"localhost" ? u"127.0.0.1" : QStringView(master.address)))
        nearMaster << *reached;
    for (auto minion = minions.begin(); minion != minions.end(); ++minion) {
        const QString &id = minion.key();
        if (id == own && !own.isEmpty())
            continue;
        const QString address = addresses.choose(id, nearMaster);
        Host host{id,
                  address,
                  master.port,
                  master.user,
                  groups.value(id),
                  master.identityFile,
                  master.proxyJump,
                  usefulGrains(*minion)};
        host.jumpIdentityFile = master.jumpIdentityFile;
        host.route = Route::Auto;
        // A minion can report any value in its "id" grain, but the master publishes to the id of its key.
        if (host.grains.contains("id"))
            host.grains.insert("id", {id});
        if (const auto error = validateHost(host)) {
            collector.note({}, Text::tr("the minion %1 is left out: %2").arg(shown(id), error->message));
            continue;
        }
        if (address.isEmpty())
            collector.note({},
                           Text::tr("the master knows no address that only %1 has, so SSH would go by its id").arg(id));
        collector.add(host, {});
    }
    return collector.finish(QStringLiteral("master"));
}

} // namespace

} // namespace saltlift::inventory

namespace saltlift {

Result<Inventory> hostsFromMaster(const MasterListing &listing)
{
    return inventory::Collector::run(listing.master.name, std::bind_front(inventory::discover, listing));
}

} // namespace saltlift
