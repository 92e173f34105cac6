#include "app/engine/scan/discovery.h"

#include "app/inventory/master/discovery.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

Result<Inventory> inventoryIn(const HostReply<MinionListing> &listing, const Host &master)
{
    if (!listing)
        return Error{ErrorId::MasterUnreachable, master.name + ": " + listing.error().message.text()};
    if (listing->keysJson.isEmpty())
        return Error{ErrorId::NotAMaster,
                     Tr::tr("%1 is not a Salt master: salt-key is missing there, or failed.").arg(master.name)};
    return hostsFromMaster({master, listing->keysJson, listing->grainsJson, listing->connected, listing->ownMinionId,
                            listing->nodeGroups});
}

} // namespace

Task<Result<Hosts>> discoverHosts(const MasterClient &client, Host master, Engine &engine)
{
    Hosts hosts;
    QSet<QString> names;
    for (Hosts toAsk(1, master); !toAsk.isEmpty();) {
        const Host asked = toAsk.takeFirst();
        const auto listing = co_await client.listMinions(asked);
        if (!listing)
            emit engine.accessFailed(asked, listing.error());
        const auto inventory = inventoryIn(listing, asked);
        // A syndic that is down must not hide the other hosts. An untrusted key is an error, so that the operator can
        // trust it and ask again.
        if (!inventory && (hosts.isEmpty() || (!listing && listing.error().key)))
            co_return inventory.error();
        if (!inventory) {
            emit engine.notice(Tr::tr("The minions behind a syndic are missing. %1").arg(inventory.error().message));
            continue;
        }
        for (const QString &note : inventory->notes)
            emit engine.notice(note);
        // A syndic comes first in its own listing, and is already known from its master's.
        for (const Host &host : inventory->hosts.mid(hosts.isEmpty() ? 0 : 1)) {
            if (names.contains(host.name))
                continue;
            names << host.name;
            hosts << host;
            if (listing->syndics.contains(host.name)) {
                hosts.last().route = Route::Ssh;
                toAsk << hosts.last();
            }
        }
    }
    co_return hosts;
}

} // namespace saltlift
