#include "app/transport/routes/gateway_finder.h"

#include <QScopeGuard>

namespace saltlift {

QStringList candidateMasters(const Fleet &fleet, const Transport &routes, const QSet<QString> &tried)
{
    QStringList direct;
    QStringList others;
    qsizetype othersTried = 0;
    for (const HostRecord &record : fleet.records()) {
        const Host &host = record.host;
        const bool knownToBeNone = record.facts() && !record.facts()->master;
        if (tried.contains(host.name))
            othersTried += host.route == Route::Ssh ? 0 : 1;
        else if (host.route == Route::Ssh && !knownToBeNone)
            direct << host.name;
        else if (host.route != Route::Ssh && (routes.gatewaysOf(host).isEmpty() || record.seen.error) && !knownToBeNone)
            others << host.name;
    }
    std::ranges::stable_partition(others, [](const QString &name) {
        return name.contains("master", Qt::CaseInsensitive) || name.contains("salt", Qt::CaseInsensitive) ||
               name.contains("syndic", Qt::CaseInsensitive);
    });
    return direct.isEmpty() ? others.mid(0, 1 + 3 * othersTried) : direct;
}

GatewayFinder::GatewayFinder(RouteTable &routes, Clock &clock, Fleet &fleet, MasterFound masterFound)
    : m_routes(routes), m_clock(clock), m_hosts(routes, clock), m_fleet(fleet), m_masterFound(std::move(masterFound)),
      m_masterSeen(clock), m_search(clock)
{
    for (qsizetype index = 0; index < fleet.records().size(); ++index)
        routes.learn(fleet, QString(fleet.records().at(index).host.name));
}

void GatewayFinder::beginScan()
{
    m_tried.clear();
    m_newKeys.clear();
}

QStringList GatewayFinder::prepareLikelyGateways(const QStringList &names)
{
    constexpr qsizetype mostGuesses = 4;
    QStringList masters;
    QStringList unknown;
    bool anyRouted = false;
    for (const QString &name : names) {
        const HostRecord &record = m_fleet.at(name);
        if (record.host.route != Route::Ssh)
            anyRouted = true;
        else if (!record.facts())
            unknown << name;
        else if (record.facts()->master)
            masters << name;
    }
    if (!anyRouted)
        return {};
    if (unknown.size() <= mostGuesses)
        masters << unknown;
    for (const QString &name : std::as_const(masters))
        m_routes.expectMinionsOf(m_fleet.at(name).host);
    return masters;
}

void GatewayFinder::sortGatewaysFirst(QStringList &names) const
{
    std::ranges::stable_partition(names,
                                  [this](const QString &name) { return m_fleet.at(name).host.route == Route::Ssh; });
}

Task<> GatewayFinder::awaitGateway(QString name)
{
    while (!m_routes.learn(m_fleet, name) && m_directProbes > 0)
        co_await m_masterSeen.wait();
    if (!m_routes.learn(m_fleet, name) && m_search.isEmpty())
        m_search.start(searchMasters());
    while (!m_routes.learn(m_fleet, name) && !m_search.isEmpty())
        co_await m_masterSeen.wait();
}

Task<ScanResult> GatewayFinder::probe(QString name, ProbeDepth depth)
{
    const Host host = m_fleet.at(name).host;
    if (host.route == Route::Master && m_routes.gatewaysOf(host).isEmpty() && m_newKeys.contains(name))
        co_return ScanResult{.time = m_clock.now(), .error = m_newKeys.value(name)};
    const bool direct = host.route == Route::Ssh;
    m_directProbes += direct ? 1 : 0;
    const auto ended = qScopeGuard([&] {
        if (direct && --m_directProbes == 0)
            m_masterSeen.wakeAll();
    });
    ScanResult result = co_await m_hosts.probe(host, depth, m_fleet.at(name).seen);
    if (direct && result.facts && result.facts->master)
        m_tried << name;
    co_return result;
}

Task<> GatewayFinder::awaitDirectProbes()
{
    do
        co_await m_masterSeen.wait();
    while (m_directProbes > 0);
}

// That a host is a syndic shows only after its probe, by its own reply or by the lack of one.
Task<QStringList> GatewayFinder::withNewRoutes(QStringList names)
{
    names.removeIf([this](const QString &name) { return m_fleet.at(name).host.route == Route::Ssh; });
    QStringList withoutGateway = names;
    withoutGateway.removeIf(
        [this](const QString &name) { return !m_routes.gatewaysOf(m_fleet.at(name).host).isEmpty(); });
    if (withoutGateway.isEmpty())
        co_return withoutGateway;
    co_await searchMasters();
    withoutGateway.removeIf([this](const QString &name) { return !m_routes.learn(m_fleet, name); });
    names.removeIf([this](const QString &name) { return m_fleet.at(name).host.route != Route::Ssh; });
    names << withoutGateway;
    names.removeDuplicates();
    co_return names;
}

Task<> GatewayFinder::searchMasters()
{
    for (;;) {
        bool anyWithout = false;
        for (qsizetype index = 0; index < m_fleet.records().size(); ++index)
            anyWithout |= !m_routes.learn(m_fleet, QString(m_fleet.records().at(index).host.name));
        const QStringList candidates = anyWithout ? candidateMasters(m_fleet, m_routes, m_tried) : QStringList();
        if (candidates.isEmpty())
            break;
        co_await forEach(m_clock, candidates, std::bind_front(&GatewayFinder::tryAsMaster, this));
    }
    m_masterSeen.wakeAll();
}

Task<> GatewayFinder::tryAsMaster(QString name)
{
    m_tried << name;
    Host host = m_fleet.at(name).host;
    host.route = Route::Ssh;
    const ScanResult result = co_await m_hosts.probe(host, ProbeDepth::Brief, m_fleet.at(name).seen);
    if (result.facts && result.facts->master)
        m_masterFound(name, result);
    else if (result.error && result.error->key)
        m_newKeys.insert(name, *result.error);
}

} // namespace saltlift
