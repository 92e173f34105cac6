// The engine's construction, and its operations on the whole fleet.

#include "app/engine/engine_private.h"
#include "app/engine/scan/discovery.h"
#include "models/base/text.h"

namespace saltlift {

namespace {

Task<> scanThen(KnownFleet &known, Clock &clock, QStringList names, bool refreshLists, std::function<void()> done)
{
    co_await known.scan(names, refreshLists);
    co_await clock.sleep(Milliseconds(0));
    done();
}

Task<Result<int>> pruneAll(const Environment &shared, Fleet known, QStringList names, Seconds age)
{
    Scanner scanner(shared, std::move(known));
    Environment &environment = scanner.environment();
    const Fleet &fleet = scanner.fleet();
    int pruned = 0;
    QStringList missed;
    const auto prune = [&](const QString &name) -> Task<> {
        const auto count = co_await environment.hosts.prune(fleet.at(name).host, age);
        if (count)
            pruned += *count;
        else
            missed << name;
    };
    co_await forEach(environment.clock, names, prune);
    if (missed.isEmpty())
        co_return pruned;
    co_return Error{
        ErrorId::Unreachable,
        Engine::tr("Job folders removed: %1. These hosts were unreachable: %2.").arg(pruned).arg(someOf(missed))};
}

} // namespace

Engine::Engine(Transport &transport, Store &store, Clock &clock, QRandomGenerator &random)
    : d(std::make_unique<Private>(*this, transport, store, clock, random))
{
    connect(&d->known, &KnownFleet::changed, this, &Engine::recordsChanged);
    connect(&d->known, &KnownFleet::notStored, this, &Engine::notice);
}

Engine::~Engine() = default;

void Engine::setHosts(const Hosts &hosts, const FleetName &name)
{
    d->known.setHosts(hosts, name);
}

const FleetName &Engine::fleetName() const
{
    return d->known.name();
}

std::optional<Error> Engine::setTarget(const QString &target)
{
    auto error = d->known.setTarget(target);
    // Otherwise the next plan would start from the draft's version.
    if (auto change = error ? std::nullopt : draft(); change && change->options.target != target) {
        change->id = d->newId();
        change->options.target = target;
        error = d->environment.store.saveChange(*change);
    }
    return error;
}

void Engine::setProbesAtOnce(int most)
{
    d->known.setProbesAtOnce(std::max(most, 1));
}

void Engine::overrideRoute(Route route)
{
    d->known.overrideRoute(route);
}

HostRecords Engine::records() const
{
    return d->known.fleet().records();
}

void Engine::scan(const QStringList &names, bool refreshLists, const std::function<void()> &done)
{
    d->tasks.start(scanThen(d->known, d->environment.clock, names, refreshLists, done));
}

void Engine::select(const Target &target, const QStringList &names, const Done<QStringList> &done)
{
    d->deliver(d->known.select(target, names), done);
}

void Engine::discover(const Host &master, const Done<Hosts> &done)
{
    d->deliver(discoverHosts(d->environment.masters, master, *this), done);
}

void Engine::pruneHosts(const QStringList &names, Seconds age, const Done<int> &done)
{
    d->deliver(pruneAll(d->environment, d->known.fleet(), d->known.chosen(names), age), done);
}

} // namespace saltlift
