#include "app/engine/scan/scanner.h"

#include "app/engine/scan/targeting.h"
#include "models/findings/pings.h"
#include "models/findings/silence.h"
#include "models/repair/assessment.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// When any of this changes, the master's minions must be assessed again.
auto masterStateOf(const HostRecord &record)
{
    const bool master = record.facts() && record.facts()->master;
    return std::tuple(master, canBeAsked(record), master ? masterRelease(record) : std::nullopt,
                      record.seen.publishesNothing);
}

QStringList mastersAmongAndAbove(const QStringList &names, const Fleet &fleet)
{
    QSet<QString> wanted(names.begin(), names.end());
    for (const QString &name : names)
        wanted += QSet<QString>(fleet.at(name).masters.begin(), fleet.at(name).masters.end());
    QStringList masters = fleet.masters();
    masters.removeIf([&](const QString &name) { return !wanted.contains(name); });
    return masters;
}

QStringList silentAmongAndAbove(const QStringList &names, const Fleet &fleet)
{
    QStringList silent = names;
    for (const QString &name : names)
        silent << fleet.at(name).masters;
    silent.removeIf([&](const QString &name) {
        return !fleet.at(name).has(findingIds::agentSilent) || fleet.at(name).isForeign();
    });
    silent.removeDuplicates();
    return silent;
}

} // namespace

Scanner::Scanner(const Environment &environment, Fleet fleet)
    : m_environment(environment.forAnotherFleet()), m_fleet(std::move(fleet)),
      m_masterProbes(environment.clock, [this](const QString &name) { return probe(name); }),
      m_gateways(m_environment.routes, environment.clock, m_fleet, std::bind_front(&Scanner::recordProbe, this)),
      m_flushing(environment.clock)
{}

QStringList Scanner::names() const
{
    QStringList all;
    for (const HostRecord &record : m_fleet.records())
        all << record.host.name;
    return all;
}

Task<> Scanner::scan(QStringList names, bool refreshLists)
{
    const ProbeDepth depth = refreshLists ? ProbeDepth::Refresh : ProbeDepth::Brief;
    QSet<QString> pinged;
    TaskGroup background(m_environment.clock);
    if (const QStringList masters = m_gateways.prepareLikelyGateways(names); !masters.isEmpty())
        background.start(pingMastersEarly(masters, pinged));
    co_await probeWithMasters(names, depth);
    co_await background.join();
    QStringList toPing = names;
    toPing.removeIf([&](const QString &name) {
        const ScanResult &seen = m_fleet.at(name).seen;
        // A probe that went through the minion was a ping too.
        return (m_fleet.at(name).dependsOnMinion() && seen.ping != PingResult::NotAsked) ||
               (pinged.contains(name) && seen.ping == PingResult::Answers);
    });
    background.start(askMastersToMatch(*this, mastersAmongAndAbove(names, m_fleet), {}));
    co_await pingTwice(toPing);
    co_await background.join();
    // The log shows why an agent is silent, and a brief probe does not read it.
    if (depth == ProbeDepth::Brief)
        co_await probeAll(silentAmongAndAbove(names, m_fleet), ProbeDepth::Full);
    flush();
}

Task<> Scanner::pingMastersEarly(QStringList masters, QSet<QString> &pinged)
{
    co_await m_gateways.awaitDirectProbes();
    // A master that is the minion of another may be judged only once that one is known too.
    masters.removeIf([this](const QString &name) {
        m_fleet.link(name);
        const HostRecord &record = m_fleet.at(name);
        return record.scanning || record.masters != QStringList{name} || !record.unknownMasters.isEmpty();
    });
    co_await ping(masters);
    pinged = QSet<QString>(masters.cbegin(), masters.cend());
}

Task<> Scanner::probeWithMasters(QStringList names, ProbeDepth depth)
{
    QSet<QString> probed;
    m_gateways.beginScan();
    while (!names.isEmpty()) {
        co_await probeAll(names, depth);
        probed += QSet<QString>(names.cbegin(), names.cend());
        names = co_await m_gateways.withNewRoutes(names);
        names << mastersToFind(probed);
        // Only the named hosts have their lists refreshed.
        depth = std::min(depth, ProbeDepth::Full);
    }
    assessAll();
}

Task<> Scanner::probeAll(QStringList names, ProbeDepth depth)
{
    for (const QString &name : std::as_const(names)) {
        m_fleet.setScanning(name, true);
        markChanged(name);
    }
    m_gateways.sortGatewaysFirst(names);
    return forEach(
        m_environment.clock, std::move(names), [depth, this](const QString &name) { return probe(name, depth); },
        m_probesAtOnce);
}

QStringList Scanner::mastersToFind(const QSet<QString> &probed)
{
    QSet<QString> wanted;
    bool anyUnknown = false;
    for (const QString &name : probed) {
        m_fleet.link(name);
        const HostRecord &record = m_fleet.at(name);
        anyUnknown |= !record.unknownMasters.isEmpty();
        for (const QString &master : record.masters)
            wanted << master;
    }
    // A name that matches nothing may belong to any host that has not been probed yet.
    for (const HostRecord &record : anyUnknown ? m_fleet.records() : HostRecords()) {
        if (!record.seen.time.isValid())
            wanted << record.host.name;
    }
    return (wanted - probed).values();
}

Task<> Scanner::probe(QString name, ProbeDepth depth)
{
    co_await m_gateways.awaitGateway(name);
    const quint64 number = ++m_probesBegun;
    const ScanResult result = co_await m_gateways.probe(name, depth);
    if (number < m_recordedProbes.value(name))
        co_return;
    m_recordedProbes.insert(name, number);
    m_fleet.setScanning(name, false);
    recordProbe(name, result);
    if (!m_fleet.at(name).dependsOnMinion() || !result.facts)
        co_return;
    const Hosts gateways = m_environment.routes.gatewaysOf(m_fleet.at(name).host);
    // From now on a master is reached directly.
    if (result.facts->master)
        co_await probe(name, depth);
    else if (result.ping == PingResult::Answers && gateways.size() == 1)
        recordBus(gateways.first().name, true);
}

void Scanner::recordProbe(const QString &name, const ScanResult &result)
{
    recordScan(name, withEarlierAnswers(result, m_fleet.at(name).seen));
}

Task<> Scanner::probeMasters(QStringList masters)
{
    return forEach(m_environment.clock, std::move(masters), std::bind_front(&SharedCalls::refresh, &m_masterProbes));
}

Task<Scanner::Replies> Scanner::askMasters(QStringList names)
{
    const QHash<QString, QStringList> ids = idsToPing(names, m_fleet);
    Replies replies;
    const auto ask = [&](QString master) -> Task<> {
        const auto reply =
            co_await m_environment.masters.ping(m_fleet.at(master).host, ids.value(master), m_asksForGrains);
        if (reply) {
            replies.answers.insert(master, reply->answers);
            replies.lackingGrains.insert(master, reply->lackingGrains);
        }
        replies.errors.insert(master, reply ? QString() : reply.error().message);
    };
    co_await forEach(m_environment.clock, ids.keys(), ask);
    co_return replies;
}

void Scanner::recordAnswer(const QString &name, const Replies &replies)
{
    const HostRecord &record = m_fleet.at(name);
    const auto [ping, answered] = pingResultOf(record, m_fleet, replies.answers);
    const bool lacksGrains =
        ping == PingResult::Answers && std::ranges::any_of(record.masters, [&](const QString &master) {
            return replies.lackingGrains.value(master).contains(record.facts()->minionId);
        });
    m_fleet.recordPing(name, ping, answered, lacksGrains);
    saltlift::assess(m_fleet, name);
    markChanged(name);
}

Task<> Scanner::ping(QStringList names)
{
    const Replies replies = co_await askMasters(names);
    for (const auto &[master, error] : replies.errors.asKeyValueRange()) {
        const bool carries = m_fleet.at(master).seen.carriesAnswers || !replies.answers.value(master).isEmpty();
        m_fleet.setBus(master, error, error.isEmpty() && carries);
        assess(master);
    }
    for (const QString &name : std::as_const(names))
        recordAnswer(name, replies);
}

Task<> Scanner::pingTwice(QStringList names)
{
    co_await ping(names);
    names.removeIf([this](const QString &name) {
        return m_fleet.at(name).seen.ping != PingResult::Silent || !mayStillAnswer(m_fleet.at(name), m_fleet);
    });
    co_await ping(names);
    co_await forEach(m_environment.clock, m_fleet.masters(), std::bind_front(&Scanner::checkPublishing, this));
}

Task<> Scanner::checkPublishing(QString master)
{
    constexpr qsizetype mostAsked = 50;
    if (!mayPublishNothing(m_fleet.at(master), m_fleet))
        co_return;
    // The silent minions may be the only ones that were pinged, so others are asked too.
    QStringList ids = acceptedIdsNotDown(m_fleet.at(master), m_fleet);
    ids = QStringList{m_fleet.at(master).facts()->minionId} + ids.mid(0, mostAsked);
    ids.removeIf([&](const QString &id) { return !m_fleet.hasAccepted(master, id); });
    ids.removeDuplicates();
    const auto answers = co_await m_environment.masters.askVersions(m_fleet.at(master).host, ids);
    if (!answers || !answers->isEmpty())
        co_return;
    m_fleet.setPublishesNothing(master);
    for (const QString &name : names()) {
        const HostRecord &record = m_fleet.at(name);
        if (record.masters.contains(master) && record.facts() && record.seen.ping == PingResult::Silent &&
            !explainSilence(record, m_fleet).known)
            m_fleet.recordPing(name, PingResult::CouldNotAsk, {});
    }
    assessAll();
}

void Scanner::recordNodeGroups(const QString &name, const QStringList &groups)
{
    if (m_fleet.at(name).seen.nodeGroups == groups)
        return;
    m_fleet.setNodeGroups(name, groups);
    markChanged(name);
}

Task<QStringList> Scanner::pingEarly(QStringList names)
{
    QHash<QString, qint64> pids;
    for (const QString &name : std::as_const(names))
        pids.insert(name, activePid(m_fleet.at(name).seen));
    const Replies replies = co_await askMasters(names);
    names.removeIf([&](const QString &name) {
        const HostRecord &record = m_fleet.at(name);
        return pingResultOf(record, m_fleet, replies.answers).first != PingResult::Answers ||
               activePid(record.seen) != pids.value(name);
    });
    for (const QString &name : std::as_const(names))
        recordAnswer(name, replies);
    co_return names;
}

void Scanner::recordBus(const QString &master, bool carriesAnswers)
{
    if (const HostRecord *record = m_fleet.find(master))
        m_fleet.setBus(master, record->seen.busError, carriesAnswers);
}

void Scanner::recordOwnAnswer(const QString &master, const AnsweredVersions &answers)
{
    recordAnswer(master, {.answers = {{master, answers}}});
}

void Scanner::recordGuard(const QString &name, const GuardRecord &guard)
{
    ScanResult scanResult = m_fleet.at(name).seen;
    if (!scanResult.facts)
        return;
    Facts facts = *scanResult.facts;
    facts.guard = guard;
    scanResult.facts = std::make_shared<const Facts>(facts);
    recordScan(name, scanResult);
}

void Scanner::setTarget(const QString &target)
{
    m_fleet.setTarget(target);
    assessAll();
    flush();
}

void Scanner::adopt(const HostRecord &record)
{
    const QString &name = record.host.name;
    m_fleet.setScanning(name, record.scanning);
    if (record.seen.time.isValid() && record.seen.time >= m_fleet.at(name).seen.time)
        recordScan(name, record.seen);
    markChanged(name);
}

void Scanner::recordScan(const QString &name, const ScanResult &scanResult)
{
    const auto before = masterStateOf(m_fleet.at(name));
    m_fleet.recordScan(name, scanResult);
    saltlift::assess(m_fleet, name);
    markChanged(name);
    if (masterStateOf(m_fleet.at(name)) != before)
        assessAll();
    if (scanResult.facts && scanResult.facts->master)
        m_gateways.noteMaster();
}

void Scanner::assess(const QString &name)
{
    const HostRecord before = m_fleet.at(name);
    saltlift::assess(m_fleet, name);
    const HostRecord &after = m_fleet.at(name);
    if (before.findings != after.findings || before.masters != after.masters || before.repair != after.repair ||
        before.behind != after.behind)
        markChanged(name);
}

void Scanner::assessAll()
{
    for (const QString &name : names())
        assess(name);
}

void Scanner::markChanged(const QString &name)
{
    m_changed << name;
    if (m_flushing.isEmpty())
        m_flushing.start(flushSoon());
}

Task<> Scanner::flushSoon()
{
    while (!m_changed.isEmpty()) {
        co_await m_environment.clock.sleep(50ms);
        flush();
    }
}

void Scanner::flush()
{
    HostRecords records;
    for (const QString &name : std::exchange(m_changed, {}))
        records << m_fleet.at(name);
    if (!records.isEmpty())
        emit changed(records);
}

} // namespace saltlift
