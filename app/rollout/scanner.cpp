#include "app/rollout/scanner.h"

#include "models/identity.h"
#include "models/silence.h"

namespace saltlift {

namespace {

qint64 activePid(const Sighting &sighting, Role role = Role::Minion)
{
    const Unit *unit = sighting.facts ? sighting.facts->unit(role) : nullptr;
    return unit && unit->activity == Activity::Active ? unit->pid : 0;
}

// What was learnt of a process by asking holds until it is asked again, or another takes its place.
Sighting withWhatWasHeard(Sighting sighting, const Sighting &before)
{
    const auto same = [&](Role role) {
        return activePid(before, role) != 0 && activePid(before, role) == activePid(sighting, role);
    };
    if (same(Role::Minion)) {
        sighting.hearing = before.hearing;
        sighting.answered = before.answered;
        sighting.lacksGrains = before.lacksGrains;
    }
    if (same(Role::Master)) {
        sighting.busError = before.busError;
        sighting.carriesAnswers = before.carriesAnswers;
    }
    return sighting;
}

// What a master's minions are judged by.
auto standingOf(const HostRecord &record)
{
    const bool master = record.facts() && record.facts()->master;
    return std::tuple(master, canBeAsked(record), master ? masterRelease(record) : std::nullopt);
}

// `answers` lacks the masters that could not tell.
std::pair<Hearing, Version> hearingOf(const HostRecord &record, const Fleet &fleet,
                                      const QHash<QString, Answers> &answers)
{
    if (activePid(record.seen) == 0)
        return {Hearing::NotAsked, {}};
    bool asked = false;
    bool ambiguous = false;
    bool allAsked = record.unknownMasters.isEmpty();
    for (const QString &master : record.masters) {
        const auto found = answers.constFind(master);
        // A failover minion may be with the one master that could not be asked, unless that is down.
        if (found == answers.cend())
            allAsked &= fleet.at(master).facts() && !canBeAsked(fleet.at(master));
        else if (const Version version = found->value(record.facts()->minionId); version.isEmpty())
            asked = true;
        else if (attributionOf(record, fleet, master) == Attribution::ThisHost)
            return {Hearing::Answers, version};
        else
            ambiguous = true;
    }
    return {ambiguous ? Hearing::Ambiguous : asked && allAsked ? Hearing::Silent : Hearing::CouldNotAsk, {}};
}

} // namespace

Scanner::Scanner(Transport &transport, Fleet fleet, QObject *parent)
    : QObject(parent), m_transport(transport), m_fleet(std::move(fleet)), m_flushTimer(this)
{
    m_flushTimer.setSingleShot(true);
    m_flushTimer.setInterval(50);
    connect(&m_flushTimer, &QTimer::timeout, this, &Scanner::flush);
}

QStringList Scanner::names() const
{
    QStringList all;
    for (const HostRecord &record : m_fleet.records())
        all << record.host.name;
    return all;
}

void Scanner::scan(const QStringList &names, bool refreshLists, const Callback<> &done)
{
    const auto finish = [=, this] {
        flush();
        done();
    };
    survey(names, refreshLists ? ProbeDepth::Refresh : ProbeDepth::Brief, [=, this] {
        // A silent agent's log is its evidence, and a brief probe left that out. A refresh has the logs already.
        hearPatiently(names, {this, [=, this] {
                                  probeAll(refreshLists ? QStringList() : silentAround(names), ProbeDepth::Whole,
                                           finish);
                              }});
    });
}

QStringList Scanner::silentAround(const QStringList &names) const
{
    QStringList silent = names;
    for (const QString &name : names)
        silent << m_fleet.at(name).masters;
    silent.removeIf([this](const QString &name) { return !m_fleet.at(name).has(FindingId::AgentSilent); });
    silent.removeDuplicates();
    return silent;
}

void Scanner::survey(const QStringList &names, ProbeDepth depth, const Then &done)
{
    // Only the named hosts have their lists refreshed.
    const ProbeDepth others = depth == ProbeDepth::Refresh ? ProbeDepth::Whole : depth;
    probeAll(names, depth, [=, this] { findMasters(QSet<QString>(names.begin(), names.end()), others, done); });
}

void Scanner::probeAll(const QStringList &names, ProbeDepth depth, const Then &done)
{
    for (const QString &name : names) {
        m_fleet.setScanning(name, true);
        touch(name);
    }
    forEachAtMost(
        m_probesAtOnce, names, [depth, this](const QString &name, const Then &then) { probe(name, depth, then); },
        done);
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
    // A name that matches nothing may belong to any host that has not been looked at yet.
    for (const HostRecord &record : anyUnknown ? m_fleet.records() : HostRecords()) {
        if (!record.seen.time.isValid())
            wanted << record.host.name;
    }
    return (wanted - probed).values();
}

void Scanner::findMasters(QSet<QString> probed, ProbeDepth depth, const Then &done)
{
    const QStringList more = mastersToFind(probed);
    if (more.isEmpty()) {
        assessAll();
        return done();
    }
    probed += QSet<QString>(more.begin(), more.end());
    probeAll(more, depth, [=, this] { findMasters(probed, depth, done); });
}

void Scanner::probe(const QString &name, ProbeDepth depth, const Then &done)
{
    const quint64 ticket = ++m_lastTicket;
    const HostRecord &record = m_fleet.at(name);
    HostClient(m_transport, this).probe(record.host, depth, record.seen, [=, this](const Sighting &sighting) {
        if (ticket > m_shownTickets.value(name)) {
            m_shownTickets.insert(name, ticket);
            m_fleet.setScanning(name, false);
            see(name, withWhatWasHeard(sighting, m_fleet.at(name).seen));
        }
        done();
    });
}

void Scanner::glanceAt(const QStringList &masters, const Callback<> &done)
{
    const auto glance = [this](const QString &name, const Then &then) {
        m_glances.fresh(
            name, [=, this](const Then &seen) { probe(name, ProbeDepth::Whole, seen); }, then);
    };
    forEach(masters, glance, done);
}

void Scanner::askMasters(const QStringList &names, const std::function<void(const Replies &)> &done)
{
    QHash<QString, QStringList> idsByMaster;
    for (const QString &name : names) {
        const HostRecord &record = m_fleet.at(name);
        for (const QString &master : activePid(record.seen) != 0 ? record.masters : QStringList()) {
            if (!canBeAsked(m_fleet.at(master)))
                continue;
            QStringList &ids = idsByMaster[master];
            if (m_fleet.hasAccepted(master, record.facts()->minionId))
                ids << record.facts()->minionId;
        }
    }
    const auto replies = std::make_shared<Replies>();
    const auto askMaster = [=, this](const QString &master, const Then &then) {
        MasterClient(m_transport, this)
            .callRoll(m_fleet.at(master).host, idsByMaster.value(master), [=](const HostReply<RollCall> &call) {
                if (call) {
                    replies->answers.insert(master, call->answers);
                    replies->lackingGrains.insert(master, call->lackingGrains);
                }
                replies->errors.insert(master, call ? QString() : call.error().message);
                then();
            });
    };
    forEach(idsByMaster.keys(), askMaster, [=] { done(*replies); });
}

void Scanner::noteHearing(const QString &name, const Replies &replies)
{
    const HostRecord &record = m_fleet.at(name);
    const auto [hearing, answered] = hearingOf(record, m_fleet, replies.answers);
    const bool lacksGrains =
        hearing == Hearing::Answers && std::ranges::any_of(record.masters, [&](const QString &master) {
            return replies.lackingGrains.value(master).contains(record.facts()->minionId);
        });
    m_fleet.hear(name, hearing, answered, lacksGrains);
    m_fleet.assess(name);
    touch(name);
}

void Scanner::hear(const QStringList &names, const Callback<> &done)
{
    askMasters(names, [=, this](const Replies &replies) {
        for (const auto &[master, error] : replies.errors.asKeyValueRange()) {
            const bool carries = m_fleet.at(master).seen.carriesAnswers || !replies.answers.value(master).isEmpty();
            m_fleet.setBus(master, error, error.isEmpty() && carries);
            assess(master);
        }
        for (const QString &name : names)
            noteHearing(name, replies);
        done();
    });
}

void Scanner::overhear(const QStringList &names, const Callback<QStringList> &done)
{
    QHash<QString, qint64> pids;
    for (const QString &name : names)
        pids.insert(name, activePid(m_fleet.at(name).seen));
    askMasters(names, [=, this](const Replies &replies) {
        QStringList heard;
        for (const QString &name : names) {
            const Hearing hearing = hearingOf(m_fleet.at(name), m_fleet, replies.answers).first;
            if (hearing == Hearing::Answers && activePid(m_fleet.at(name).seen) == pids.value(name)) {
                noteHearing(name, replies);
                heard << name;
            }
        }
        done(heard);
    });
}

void Scanner::noteBus(const QString &master, bool carriesAnswers)
{
    m_fleet.setBus(master, m_fleet.at(master).seen.busError, carriesAnswers);
}

void Scanner::noteOwnAnswer(const QString &master, const Answers &answers)
{
    noteHearing(master, {.answers = {{master, answers}}});
}

void Scanner::hearPatiently(const QStringList &names, const Callback<> &done)
{
    hear(names, {this, [=, this] {
                     QStringList again = names;
                     again.removeIf([this](const QString &name) {
                         const HostRecord &record = m_fleet.at(name);
                         return record.seen.hearing != Hearing::Silent || !explainSilence(record, m_fleet).mayPass;
                     });
                     hear(again, done);
                 }});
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
    if (before.findings != after.findings || before.masters != after.masters || before.repair != after.repair)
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
    if (!m_flushTimer.isActive())
        m_flushTimer.start();
}

void Scanner::flush()
{
    m_flushTimer.stop();
    HostRecords records;
    for (const QString &name : std::exchange(m_changed, {}))
        records << m_fleet.at(name);
    if (!records.isEmpty())
        emit changed(records);
}

} // namespace saltlift
