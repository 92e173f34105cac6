#include "app/rollout/finisher.h"

#include "models/install_steps.h"
#include "models/scheduler.h"
#include "models/silence.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

Finisher::Finisher(RunContext &run, Rechecker &rechecker, QObject *parent, Then done)
    : QObject(parent), m_run(run), m_rechecker(rechecker), m_done(std::move(done))
{}

void Finisher::begin()
{
    if (!m_run.plan().isRollout())
        return m_done();
    for (int index = 0; index < m_run.plan().hosts.size(); ++index) {
        const HostRun &host = m_run.state().hosts().at(index);
        if (host.jobId.isEmpty() || !does(m_run.plan().hosts.at(index), Verb::LowerAuthVersion))
            continue;
        m_lowered << m_run.plan().hosts.at(index).host.name;
        const QDateTime lapse = host.started.addSecs(m_run.plan().options.lowerAuthFor.count());
        m_lapse = m_lapse.isValid() ? std::min(m_lapse, lapse) : lapse;
    }
    m_run.scanner.glanceAt(m_lowered, {this, [this] { findStragglers(); }});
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
        const auto take = [=, this](const Result<Answers, QString> &answers) {
            *stragglers << stragglersOf(name, answers);
            then();
        };
        if (!canBeAsked(master))
            return take(master.seen.error ? master.seen.error->message : Tr::tr("salt-master is not running there."));
        MasterClient(m_run.transport, this)
            .askVersions(master.host, idsWorthAsking(master, m_run.fleet()),
                         [take](const HostReply<Answers> &reply) { take(withCause(reply)); });
    };
    forEach(m_lowered, askMaster, [=, this] { askAboutStragglers(*stragglers); });
}

QStringList Finisher::stragglersOf(const QString &master, const Result<Answers, QString> &answers)
{
    if (!answers) {
        note(master,
             Tr::tr("It could not be asked which minions are too old for it, so any that is not in the inventory "
                    "may be. %1")
                 .arg(answers.error()));
    }
    return stragglersBelow(m_run.fleet().at(master), m_run.fleet(), answers ? std::optional(*answers) : std::nullopt);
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
            .restoreAuthVersion(m_run.fleet().at(name).host, [=, this](const HostReply<std::optional<QString>> &reply) {
                const auto failure = reply ? *reply : reply.error().message;
                note(name, !failure
                               ? Tr::tr("minimum_auth_version is back as it was.")
                               : Tr::tr("minimum_auth_version is still lowered; the master puts it back by itself. %1")
                                     .arg(*failure));
                then();
            });
    };
    forEach(m_lowered, restore, [this] { proveAgain(); });
}

void Finisher::proveAgain()
{
    m_rechecker.prove(hostsToProveAgain(m_run.state()), [this] { forgetBaselines(); });
}

// That of a master which has not matched it stays, for the retry.
void Finisher::forgetBaselines()
{
    QList<int> masters;
    for (int index = 0; index < m_run.state().hosts().size(); ++index) {
        const auto &baseline = m_run.state().hosts().at(index).baseline;
        const auto failure = baseline ? failureIn(m_run.state(), index) : std::nullopt;
        const auto &result = m_run.state().hosts().at(index).result;
        const bool inherited = result && result->outcome == Outcome::Skipped && m_run.plan().hosts.at(index).baseline;
        if (baseline && !baseline->onMaster.isEmpty() && !(failure && failure->planned.baseline) && !inherited)
            masters << index;
    }
    const auto forget = [this](int index, const Then &then) {
        MasterClient(m_run.transport, this)
            .forgetBaseline(m_run.plan().hosts.at(index).host, m_run.state().hosts().at(index).baseline->onMaster,
                            then);
    };
    forEach(masters, forget, m_done);
}

void Finisher::note(const QString &host, const QString &text)
{
    m_run.journal.record({.kind = EventKind::Noted, .host = host, .text = text});
}

} // namespace saltlift
