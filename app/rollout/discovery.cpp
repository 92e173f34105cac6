#include "app/rollout/discovery.h"

#include "app/inventory/discovery.h"

namespace saltlift {

Discovery::Discovery(Transport &transport, QObject *parent, std::function<void(Result<Hosts>)> done)
    : QObject(parent), m_client(transport, this), m_done(std::move(done))
{}

void Discovery::ask(const Host &master)
{
    m_client.listMinions(master, [=, this](const HostReply<MinionListing> &listing) {
        if (!listing)
            emit accessFailed(master, listing.error());
        const auto error = listing ? take(master, *listing)
                                   : Error{"master-unreachable", master.name + ": " + listing.error().message};
        // A syndic that is down must not hide the rest. One whose key is new is worth asking again once that is
        // trusted.
        if (error && (m_hosts.isEmpty() || (!listing && listing.error().key)))
            return end(*error);
        if (error)
            emit noted(tr("The minions behind a syndic are missing. %1").arg(error->message));
        if (m_syndics.isEmpty())
            return end(m_hosts);
        ask(m_syndics.takeFirst());
    });
}

std::optional<Error> Discovery::take(const Host &master, const MinionListing &listing)
{
    if (listing.keysJson.isEmpty())
        return Error{"not-a-master",
                     tr("%1 is not a Salt master: salt-key is missing there, or failed.").arg(master.name)};
    const auto inventory =
        hostsFromMaster({master, listing.keysJson, listing.grainsJson, listing.connected, listing.ownMinionId});
    if (!inventory)
        return inventory.error();
    for (const QString &note : inventory->notes)
        emit noted(note);
    // A syndic comes first in its own listing, and is already known from its master's.
    for (const Host &host : inventory->hosts.mid(m_hosts.isEmpty() ? 0 : 1)) {
        if (m_names.contains(host.name))
            continue;
        m_names << host.name;
        m_hosts << host;
        if (listing.syndics.contains(host.name))
            m_syndics << host;
    }
    return std::nullopt;
}

void Discovery::end(const Result<Hosts> &result)
{
    m_done(result);
    deleteLater();
}

} // namespace saltlift
