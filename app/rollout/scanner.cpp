#include "app/rollout/scanner.h"

#include "models/fleet/pings.h"
#include "models/host/silence.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// What a master's minions are judged by.
auto standingOf(const HostRecord &record)
{
    const bool master = record.facts() && record.facts()->master;
    return std::tuple(master, canBeAsked(record), master ? masterRelease(record) : std::nullopt);
}

QStringList silentAmongAndAbove(const QStringList &names, const Fleet &fleet)
{
    QStringList silent = names;
    for (const QString &name : names)
        silent << fleet.at(name).masters;
    silent.removeIf([&](const QString &name) { return !fleet.at(name).has(findingIds::agentSilent); });
    silent.removeDuplicates();
    return silent;
}

} // namespace

Scanner::Scanner(Environment &environment, Fleet fleet)
    : m_environment(environment), m_fleet(std::move(fleet)),
      m_masterProbes(environment.clock, [this](const QString &name) { return probe(name); }),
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
    co_await survey(names, depth);
    co_await pingTwice(names);
    // A silent agent's log is its evidence, and a brief probe left that out.
    if (depth == ProbeDepth::Brief)
        co_await probeAll(silentAmongAndAbove(names, m_fleet), ProbeDepth::Full);
    flush();
}

Task<> Scanner::survey(QStringList names, ProbeDepth depth)
{
    QSet<QString> probed;
    while (!names.isEmpty()) {
        co_await probeAll(names, depth);
        probed += QSet<QString>(names.cbegin(), names.cend());
        names = mastersToFind(probed);
        // Only the named hosts have their lists refreshed.
        depth = std::min(depth, ProbeDepth::Full);
    }
    assessAll();
}

Task<> Scanner::probeAll(QStringList names, ProbeDepth depth)
{
    for (const QString &name : std::as_const(names)) {
        m_fleet.setScanning(name, true);
        touch(name);
    }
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
    const quint64 ticket = ++m_lastTicket;
    const Sighting sighting = co_await m_environment.hosts.probe(m_fleet.at(name).host, depth, m_fleet.at(name).seen);
    if (ticket < m_shownTickets.value(name))
        co_return;
    m_shownTickets.insert(name, ticket);
    m_fleet.setScanning(name, false);
    see(name, withEarlierAnswers(sighting, m_fleet.at(name).seen));
}

Task<> Scanner::probeMasters(QStringList masters)
{
    return forEach(m_environment.clock, std::move(masters),
                   std::bind_front(&SharedQuestions::refresh, &m_masterProbes));
}

Task<Scanner::Replies> Scanner::askMasters(QStringList names)
{
    const QHash<QString, QStringList> ids = idsToPing(names, m_fleet);
    Replies replies;
    const auto ask = [&](QString master) -> Task<> {
        const auto reply = co_await m_environment.masters.ping(m_fleet.at(master).host, ids.value(master));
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
    m_fleet.assess(name);
    touch(name);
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
    m_fleet.setBus(master, m_fleet.at(master).seen.busError, carriesAnswers);
}

void Scanner::recordOwnAnswer(const QString &master, const Answers &answers)
{
    recordAnswer(master, {.answers = {{master, answers}}});
}

void Scanner::recordGuard(const QString &name, const GuardRecord &guard)
{
    Sighting sighting = m_fleet.at(name).seen;
    if (!sighting.facts)
        return;
    Facts facts = *sighting.facts;
    facts.guard = guard;
    sighting.facts = std::make_shared<const Facts>(facts);
    see(name, sighting);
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
        see(name, record.seen);
    touch(name);
}

void Scanner::see(const QString &name, const Sighting &sighting)
{
    const auto before = standingOf(m_fleet.at(name));
    m_fleet.see(name, sighting);
    m_fleet.assess(name);
    touch(name);
    if (standingOf(m_fleet.at(name)) != before)
        assessAll();
}

void Scanner::assess(const QString &name)
{
    const HostRecord before = m_fleet.at(name);
    m_fleet.assess(name);
    const HostRecord &after = m_fleet.at(name);
    if (before.findings != after.findings || before.masters != after.masters || before.repair != after.repair ||
        before.behind != after.behind)
        touch(name);
}

void Scanner::assessAll()
{
    for (const QString &name : names())
        assess(name);
}

void Scanner::touch(const QString &name)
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
