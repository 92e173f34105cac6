// The engine's own life, and what concerns the fleet as a whole.

#include "app/rollout/discovery.h"
#include "app/rollout/engine_private.h"
#include "models/text.h"

namespace saltlift {

Engine::Engine(Transport &transport, Store &store, QObject *parent)
    : QObject(parent),
      d(std::make_unique<Private>(Private{*this, transport, store, *new KnownFleet(transport, store, this)}))
{
    connect(&d->known, &KnownFleet::changed, this, &Engine::recordsChanged);
    connect(&d->known, &KnownFleet::notStored, this, &Engine::notice);
}

Engine::~Engine()
{
    qDeleteAll(findChildren<QObject *>(Qt::FindDirectChildrenOnly));
}

void Engine::setHosts(const Hosts &hosts)
{
    d->known.setHosts(hosts);
}

void Engine::setProbesAtOnce(int most)
{
    d->known.setProbesAtOnce(std::max(most, 1));
}

HostRecords Engine::records() const
{
    return d->known.fleet().records();
}

void Engine::scan(const QStringList &names, bool refreshLists, const std::function<void()> &done)
{
    d->known.scan(names, refreshLists, done);
}

void Engine::discover(const Host &master, Done<Hosts> done)
{
    auto *discovery = new Discovery(d->transport, this, std::move(done));
    connect(discovery, &Discovery::accessFailed, this, &Engine::accessFailed);
    connect(discovery, &Discovery::noted, this, &Engine::notice);
    discovery->ask(master);
}

void Engine::pruneHosts(const QStringList &names, Seconds age, const Done<int> &done)
{
    const auto pruned = std::make_shared<int>(0);
    const auto missed = std::make_shared<QStringList>();
    const auto prune = [=, this, fleet = d->known.fleet()](const QString &name, const Then &then) {
        HostClient(d->transport, this).prune(fleet.at(name).host, age, [=](const HostReply<int> &count) {
            if (count)
                *pruned += *count;
            else
                *missed << name;
            then();
        });
    };
    forEachAtMost(manyAtOnce, d->known.chosen(names), prune, [=, this] {
        const Error error{
            "unreachable",
            tr("Job folders removed: %1. These hosts were out of reach: %2.").arg(*pruned).arg(someOf(*missed))};
        d->later<int>(done, missed->isEmpty() ? Result<int>(*pruned) : error);
    });
}

} // namespace saltlift
