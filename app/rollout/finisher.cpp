#include "app/rollout/finisher.h"

#include "app/rollout/prover.h"
#include "models/install_steps.h"
#include "models/silence.h"
#include "models/text.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

Finisher::Finisher(RunContext &run, QObject *parent, Then done) : QObject(parent), m_run(run), m_done(std::move(done))
{}

void Finisher::begin()
{
    if (m_run.plan().kind == RunKind::Download || m_run.plan().kind == RunKind::Repair)
        return m_done();
    for (int index = 0; index < m_run.plan().hosts.size(); ++index) {
        const HostRun &host = m_run.state().hosts().at(index);
        if (host.jobId.isEmpty() || !does(m_run.plan().hosts.at(index), Verb::LowerAuthVersion))
            continue;
        m_lowered << m_run.plan().hosts.at(index).host.name;
        const QDateTime lapse = host.started.addSecs(m_run.plan().options.lowerAuthFor.count());
        m_lapse = m_lapse.isValid() ? std::min(m_lapse, lapse) : lapse;
    }
    // Syncing comes first, since putting the setting back restarts the masters.
    syncModules();
}

void Finisher::findStragglers()
{
    m_lowered.removeIf([this](const QString &name) {
        const Facts *facts = m_run.fleet().at(name).facts();
        return facts && !facts->changedSettings.contains("auth-version");
    });
    const auto stragglers = std::make_shared<QStringList>();
    const auto askMaster = [=, this](const QString &name, const Then &then) {
        const HostRecord &master = m_run.fleet().at(name);
        if (!canBeAsked(master))
            return then();
        const int minimum = master.facts()->master->defaultAuthVersion;
        MasterClient(m_run.transport, this)
            .askVersions(
                master.host, idsWorthAsking(master, m_run.fleet()), [=, this](const HostReply<Answers> &reply) {
                    Answers versions = reply ? *reply : Answers();
                    for (const HostRecord *minion : m_run.fleet().minionsOf(name)) {
                        if (minion->facts() && minion->facts()->core() && !versions.contains(minion->facts()->minionId))
                            versions.insert(minion->facts()->minionId, minion->facts()->installed());
                    }
                    *stragglers << shutOutAmong(versions, name, m_run.fleet(), minimum);
                    then();
                });
    };
    forEach(m_lowered, askMaster, [=, this] { askAboutStragglers(*stragglers); });
}

void Finisher::askAboutStragglers(const QStringList &stragglers)
{
    if (stragglers.isEmpty())
        return restoreAuthVersion();
    Events events{{.kind = EventKind::StragglersFound, .names = stragglers}};
    if (const Stragglers policy = m_run.plan().options.stragglers; policy != Stragglers::Ask)
        events << Event{.kind = EventKind::StragglersDecided, .who = m_run.plan().author, .text = idOf(policy)};
    if (m_run.journal.record(events))
        awaitDecision();
}

void Finisher::awaitDecision()
{
    const auto decision = m_run.state().stragglersDecision();
    if (decision == Stragglers::Keep)
        proveAgain();
    else if (decision || QDateTime::currentDateTimeUtc() >= m_lapse)
        restoreAuthVersion();
    else
        QTimer::singleShot(250ms, this, &Finisher::awaitDecision);
}

void Finisher::restoreAuthVersion()
{
    const auto restore = [this](const QString &name, const Then &then) {
        HostClient(m_run.transport, this)
            .restoreAuthVersion(m_run.fleet().at(name).host, [=, this](const HostReply<Lines> &reply) {
                note(name,
                     reply
                         ? Tr::tr("minimum_auth_version is back as it was.")
                         : Tr::tr("minimum_auth_version is still lowered; the master puts it back at its deadline. %1")
                               .arg(reply.error().message));
                then();
            });
    };
    forEach(m_lowered, restore, [this] { proveAgain(); });
}

QList<int> Finisher::hostsToProveAgain() const
{
    QList<int> indexes;
    for (int index = 0; index < m_run.state().hosts().size(); ++index) {
        const HostRun &host = m_run.state().hosts().at(index);
        if (host.jobId.isEmpty() || !host.result)
            continue;
        const bool shutOut = m_run.plan().kind == RunKind::Rollback && host.result->outcome == Outcome::Unknown &&
                             host.result->missingProofs() == QList<ProofKind>{ProofKind::Answer};
        if (isSuccess(host.result->outcome) || shutOut)
            indexes << index;
    }
    return indexes;
}

void Finisher::syncModules()
{
    QMap<QString, QStringList> idsByMaster;
    for (const int index : hostsToProveAgain()) {
        const HostRecord &record = m_run.fleet().at(m_run.plan().hosts.at(index).host.name);
        for (const QString &master :
             record.facts() && record.facts()->running(Role::Minion) ? record.masters : QStringList()) {
            if (canBeAsked(m_run.fleet().at(master)) && m_run.fleet().hasAccepted(master, record.facts()->minionId))
                idsByMaster[master] << record.facts()->minionId;
        }
    }
    // A failover minion confirms through only one of its masters.
    const auto unconfirmed = std::make_shared<QSet<QString>>();
    const auto sync = [=, this](const QString &master, const Then &then) {
        const QStringList ids = idsByMaster.value(master);
        for (const QString &id : ids)
            unconfirmed->insert(id);
        MasterClient(m_run.transport, this)
            .tell(m_run.fleet().at(master).host, "saltutil.sync_all", ids, [=](const HostReply<QStringList> &missed) {
                const QSet<QString> silent =
                    missed ? QSet<QString>(missed->begin(), missed->end()) : QSet<QString>(ids.begin(), ids.end());
                for (const QString &id : ids) {
                    if (!silent.contains(id))
                        unconfirmed->remove(id);
                }
                then();
            });
    };
    forEach(idsByMaster.keys(), sync, [=, this] {
        if (!unconfirmed->isEmpty())
            note({}, Tr::tr("These minions did not confirm saltutil.sync_all: %1.").arg(someOf(unconfirmed->values())));
        m_run.scanner.glanceAt(m_lowered, [this] { findStragglers(); });
    });
}

void Finisher::proveAgain()
{
    const auto prove = [this](int index, const Then &then) {
        const HostResult before = *m_run.state().hosts().at(index).result;
        const QString name = m_run.plan().hosts.at(index).host.name;
        const auto proven = [=, this](HostResult result) {
            if (result.outcome != before.outcome) {
                if (!isSuccess(result.outcome))
                    result.reason = Tr::tr("At the end of the run: %1").arg(result.reason);
                result.leftovers = before.leftovers;
                m_run.journal.record({.kind = EventKind::Settled, .host = name, .result = result});
            }
            m_run.answers.expect(--m_proving);
            then();
        };
        (new Prover(m_run, index, {.keptStopped = before.keptStopped, .again = true}, this, proven))->begin();
    };
    const QList<int> indexes = hostsToProveAgain();
    m_proving = indexes.size();
    m_run.answers.expect(m_proving);
    forEach(indexes, prove, m_done);
}

void Finisher::note(const QString &host, const QString &text)
{
    m_run.journal.record({.kind = EventKind::Noted, .host = host, .text = text});
}

} // namespace saltlift
