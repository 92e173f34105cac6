#include "app/rollout/finisher.h"

#include "app/rollout/prover.h"
#include "models/install_steps.h"
#include "models/scheduler.h"
#include "models/silence.h"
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
    m_run.scanner.glanceAt(m_lowered, [this] { findStragglers(); });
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
    const QList<int> indexes = hostsToProveAgain(m_run.state());
    m_proving = indexes.size();
    m_run.answers.expect(m_proving);
    forEach(indexes, prove, m_done);
}

void Finisher::note(const QString &host, const QString &text)
{
    m_run.journal.record({.kind = EventKind::Noted, .host = host, .text = text});
}

} // namespace saltlift
