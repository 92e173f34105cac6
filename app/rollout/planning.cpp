#include "app/rollout/planning.h"

#include "models/silence.h"

namespace saltlift {

Planning::Planning(Transport &transport, const Fleet &fleet, PlanRequest request, QObject *parent)
    : QObject(parent), m_scanner(transport, fleet, this), m_request(std::move(request))
{}

void Planning::make(const std::function<void(Plan)> &done)
{
    // Before a master goes back, each of its minions counts, in the plan or not.
    const QStringList names = m_request.kind == RunKind::Rollback ? m_scanner.names() : m_request.names;
    m_scanner.survey(names, [=, this] {
        m_request.now = QDateTime::currentDateTimeUtc();
        runTrials(makePlan(m_scanner.fleet(), m_request, m_trials), [=, this] {
            m_scanner.flush();
            done(makePlan(m_scanner.fleet(), m_request, m_trials));
            deleteLater();
        });
    });
}

void Planning::runTrials(const Plan &draft, const Then &done)
{
    QList<const PlannedHost *> moving;
    QSet<QString> masters;
    QStringList current;
    for (const PlannedHost &planned : draft.hosts) {
        // No job will prove these, and "current" must not hide a silent one.
        if (planned.intent == Intent::Current)
            current << planned.host.name;
        if (planned.steps.isEmpty() || planned.from == planned.to)
            continue;
        // The draft lacks the answers that can clear a master for a roll back.
        if (planned.intent == Intent::Change || planned.stage != Stage::Minions)
            moving << &planned;
        for (const QString &name : planned.masters + QStringList{planned.host.name}) {
            if (m_request.kind != RunKind::Download && canBeAsked(m_scanner.fleet().at(name)))
                masters << name;
        }
    }
    // The copy of the list keeps those hosts alive.
    const auto tryOne = [this, hosts = draft.hosts](const PlannedHost *planned, const Then &then) {
        tryHost(*planned, then);
    };
    const QList<std::function<void(const Then &)>> parts{
        [&](const Then &then) { m_scanner.hearPatiently(current, then); },
        [&](const Then &then) { forEachAtMost(manyAtOnce, moving, tryOne, then); },
        [&](const Then &then) { forEach(masters, std::bind_front(&Planning::tryMaster, this), then); }};
    forEach(
        parts, [](const auto &part, const Then &then) { part(then); }, done);
}

void Planning::tryHost(const PlannedHost &planned, const Then &done)
{
    HostClient(m_scanner.transport(), this)
        .simulate(planned, m_request.kind, [=, this, name = planned.host.name](const HostReply<Simulation> &reply) {
            m_trials.simulations.insert(name, reply ? *reply : Simulation{.error = reply.error().message});
            done();
        });
}

void Planning::tryMaster(const QString &name, const Then &done)
{
    const HostRecord &record = m_scanner.fleet().at(name);
    const MasterClient client(m_scanner.transport(), this);
    if (m_request.kind == RunKind::Rollback) {
        client.askVersions(record.host, record.facts()->master->accepted, [=, this](const HostReply<Answers> &reply) {
            m_trials.answers.insert(name, reply ? *reply : Answers());
            done();
        });
        return;
    }
    client.askActivity(record.host, idsWorthAsking(record, m_scanner.fleet()),
                       [=, this](const HostReply<BusReport> &reply) {
                           m_trials.buses.insert(name, reply ? *reply : BusReport());
                           done();
                       });
}

} // namespace saltlift
