#include "app/rollout/planning.h"

#include "models/install_steps.h"
#include "models/silence.h"

namespace saltlift {

Planning::Planning(Transport &transport, const Fleet &fleet, PlanRequest request, QObject *parent)
    : QObject(parent), m_scanner(transport, fleet, this), m_request(std::move(request))
{}

void Planning::make(const std::function<void(Plan)> &done)
{
    const auto surveyed = [=, this] {
        m_request.now = QDateTime::currentDateTimeUtc();
        runTrials(makePlan(m_scanner.fleet(), m_request, m_trials), [=, this] {
            m_scanner.flush();
            done(makePlan(m_scanner.fleet(), m_request, m_trials));
            deleteLater();
        });
    };
    // Before a master goes back, each of its minions counts, in the plan or not.
    const QStringList names = m_request.kind == RunKind::Rollback ? m_scanner.names() : m_request.names;
    m_scanner.survey(names, {this, [=, this] { surveyRelated(names, surveyed); }});
}

// A host that is listed twice is planned under its first name, which may not have been asked for. And any host that was
// never seen may be a minion that a master's upgrade shuts out, or sends to another master.
void Planning::surveyRelated(const QStringList &surveyed, const Then &done)
{
    const Fleet &fleet = m_scanner.fleet();
    QSet<QString> more;
    bool anyMaster = false;
    for (const QString &name : surveyed) {
        more << fleet.firstNameOf(name);
        anyMaster |= m_request.kind == RunKind::Upgrade && canBeAsked(fleet.at(name));
    }
    for (const HostRecord &record : anyMaster ? fleet.records() : HostRecords()) {
        if (!record.seen.time.isValid())
            more << record.host.name;
    }
    more -= QSet<QString>(surveyed.begin(), surveyed.end());
    if (more.isEmpty())
        return done();
    m_scanner.survey(more.values(), {this, done});
}

void Planning::runTrials(const Plan &draft, const Then &done)
{
    const bool download = m_request.kind == RunKind::Download;
    QList<const PlannedHost *> moving;
    QSet<QString> masters;
    QStringList toHear;
    for (const PlannedHost &planned : draft.hosts) {
        if (planned.intent == Intent::LeftOut || planned.from.isEmpty())
            continue;
        // Whether it answers decides whether it is current, or else whether it can be a canary.
        if (!download || planned.from == planned.to)
            toHear << planned.host.name;
        // A failover minion outside the plan can show that its master is a standby.
        for (const HostRecord *minion : planned.stage == Stage::Minions
                                            ? QList<const HostRecord *>()
                                            : m_scanner.fleet().minionsOf(planned.host.name)) {
            if (!download && minion->masters.size() > 1)
                toHear << minion->host.name;
        }
        // The draft lacks the answers that can clear a master for a roll back.
        if (isWorthSimulating(planned) && (planned.intent == Intent::Change || planned.stage != Stage::Minions))
            moving << &planned;
        for (const QString &name : planned.masters + QStringList{planned.host.name}) {
            if (!download && canBeAsked(m_scanner.fleet().at(name)))
                masters << name;
        }
    }
    toHear.removeDuplicates();
    // The copy of the list keeps those hosts alive.
    const auto tryOne = [this, hosts = draft.hosts](const PlannedHost *planned, const Then &then) {
        tryHost(*planned, then);
    };
    const QList<std::function<void(const Then &)>> parts{
        [&](const Then &then) {
            m_scanner.hearPatiently(toHear, {this, then});
        },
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
    const QStringList accepted = record.facts()->master->accepted;
    client.askActivity(record.host, idsWorthAsking(record, m_scanner.fleet()),
                       [=, this, host = record.host](const HostReply<BusReport> &reply) {
                           m_trials.buses.insert(name, withCause(reply));
                           m_scanner.noteBus(name, reply && !reply->answering.isEmpty());
                           if (m_request.kind != RunKind::Rollback)
                               return done();
                           client.askVersions(host, accepted, [=, this](const HostReply<Answers> &answers) {
                               m_trials.answers.insert(name, withCause(answers));
                               done();
                           });
                       });
}

} // namespace saltlift
