#include "app/rollout/last_look.h"

#include "models/install_steps.h"
#include "models/order.h"
#include "models/preflight.h"
#include "models/repair_rules.h"
#include "models/silence.h"
#include "models/tr.h"

namespace saltlift {

LastLook::LastLook(RunContext &run, int index, QObject *parent, std::function<void(Decision)> done)
    : HostTask(run, index, parent), m_done(std::move(done))
{}

void LastLook::begin()
{
    m_run.scanner.probe(name(), [this] {
        if (!record().facts())
            return m_done(Skip{record().seen.error->message});
        if (m_run.plan().kind == RunKind::Repair)
            return lookAround();
        if (const auto decision = drift())
            return m_done(*decision);
        runTrials();
    });
}

std::optional<LastLook::Decision> LastLook::drift() const
{
    const Facts &facts = *record().facts();
    QStringList packages;
    for (const Package &package : facts.packages)
        packages << package.name;
    if (facts.installed() == planned().from && packages == planned().packages)
        return std::nullopt;
    if (facts.installed() == planned().to && facts.databaseClean())
        return NothingToDo{};
    return Skip{Tr::tr("It has changed since the plan was made, and now has %1 of %2. Plan again.")
                    .arg(facts.installed().text(), packages.join(", "))};
}

void LastLook::runTrials()
{
    if (planned().from == planned().to)
        return lookAround();
    client().simulate(planned(), m_run.plan().kind, [this](const HostReply<Simulation> &reply) {
        if (!reply)
            return m_done(Skip{reply.error().message});
        m_trials.simulations.insert(name(), *reply);
        if (m_run.plan().kind != RunKind::Rollback || !canBeAsked(record()))
            return lookAround();
        m_run.scanner.survey(m_run.scanner.names(), [this] {
            if (!canBeAsked(record()))
                return lookAround();
            masterClient().askVersions(record().host, record().facts()->master->accepted,
                                       [this](const HostReply<Answers> &answers) {
                                           m_trials.answers.insert(name(), answers ? *answers : Answers());
                                           lookAround();
                                       });
        });
    });
}

// The masters come last, so that what they are seen to run is as fresh as can be.
void LastLook::lookAround()
{
    QStringList masters = record().masters;
    masters.removeAll(name());
    m_run.leases.confirm(masters, [=, this] {
        m_run.scanner.glanceAt(masters, [this] {
            if (!record().facts())
                m_done(Skip{record().seen.error->message});
            else if (m_run.plan().kind == RunKind::Repair)
                m_done(decideRepair());
            else
                judgeTrials();
        });
    });
}

// Only steps that the operator has seen may run.
LastLook::Decision LastLook::decideRepair() const
{
    if (!record().facts()->lockHolder.isEmpty())
        return Skip{record().findings.value(0).summary};
    const auto repair = chooseRepair(record(), m_run.fleet(), m_run.plan().choices);
    if (!repair)
        return NothingToDo{};
    const auto covered = [&](const Step &step) { return planned().steps.contains(step); };
    const auto named = [&](const QString &package) { return planned().otherPackages.contains(package); };
    if (repair->version == planned().to && std::ranges::all_of(repair->steps, covered) &&
        std::ranges::all_of(repair->otherPackages, named))
        return Go{};
    return Skip{Tr::tr("It has changed since it was scanned, and needs other steps. Look at them and repair again.")};
}

Check LastLook::orderCheck() const
{
    // Nothing is taken on trust here, but that a peer which is still waiting will follow.
    const Expected peersFollow = [this](const QString &other) {
        const int index = m_run.state().indexOf(other);
        const bool follows =
            index >= 0 && !m_run.state().hosts().at(index).result && m_run.fleet().arePeers(name(), other);
        return follows ? m_run.plan().hosts.at(index).to.release() : std::nullopt;
    };
    return checkOrder(planned(), m_run.plan().kind, m_run.fleet(), peersFollow, m_trials, m_run.plan().options);
}

void LastLook::judgeTrials()
{
    const Plan &plan = m_run.plan();
    Checks checks =
        preflight({planned(), record(), m_run.fleet(), plan.kind, plan.options, m_trials, QDate::currentDate()});
    if (plan.kind != RunKind::Download)
        checks << orderCheck();
    if (const QString reason = blockReason(checks); !reason.isEmpty())
        return m_done(Skip{reason});
    for (const Check &check : checks) {
        if (check.id == overriddenCheck) {
            m_run.journal.record({.kind = EventKind::Overridden,
                                  .host = name(),
                                  .who = m_run.leases.claim().holder,
                                  .text = check.text + ' ' + check.remedy});
        }
    }
    if (plan.kind == RunKind::Download || !canBeAsked(record()) || hostRun().baseline)
        return m_done(Go{});
    takeBaseline();
}

// The canaries' ids, or the first minion's if there are none.
QStringList LastLook::pillarIds() const
{
    constexpr int most = 10;
    QStringList ids;
    for (const Wave &wave : m_run.plan().waves) {
        for (const QString &host : wave.stage == Stage::Minions && ids.isEmpty() ? wave.hosts : QStringList()) {
            const HostRecord &minion = m_run.fleet().at(host);
            if (minion.facts() && minion.masters == QStringList{name()} && !minion.has(Severity::Error) &&
                ids.size() < (wave.canary ? most : 1))
                ids << minion.facts()->minionId;
        }
    }
    return ids;
}

// The master's own minion is proven by itself, and minions that the new version shuts out are not waited for.
void LastLook::withoutShutOut(BusSnapshot &snapshot) const
{
    const Facts &facts = *record().facts();
    const int minimum = does(planned(), Verb::LowerAuthVersion)
                            ? 0
                            : minimumAuthVersionAfter(facts, planned().to.release().value_or(Release()));
    QSet<QString> dropped{facts.minionId};
    for (const QString &id : shutOutAmong(snapshot.answers, name(), m_run.fleet(), minimum))
        dropped << id;
    snapshot.baseline.answering.removeIf([&](const QString &id) { return dropped.contains(id); });
    snapshot.baseline.pillarKeys.removeIf(
        [&](const QMap<QString, QStringList>::iterator &entry) { return dropped.contains(entry.key()); });
}

void LastLook::takeBaseline()
{
    masterClient().takeSnapshot(
        record().host, idsWorthAsking(record(), m_run.fleet()), pillarIds(), [this](HostReply<BusSnapshot> snapshot) {
            if (!snapshot || !canBeAsked(record()))
                return m_done(Skip{snapshot ? Tr::tr("The master went down just before its install.")
                                            : snapshot.error().message});
            withoutShutOut(*snapshot);
            if (m_run.journal.record(
                    {.kind = EventKind::BaselineTaken, .host = name(), .baseline = snapshot->baseline}))
                m_done(Go{});
        });
}

} // namespace saltlift
