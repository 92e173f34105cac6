#include "app/rollout/last_look.h"

#include "models/baseline_rules.h"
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
    if (planned().onlyProves())
        return m_done(NothingToDo{});
    m_run.scanner.probe(name(), {this, [this] {
                                     if (!record().facts())
                                         return m_done(Skip{record().seen.error->message});
                                     if (m_run.plan().kind == RunKind::Repair)
                                         return lookAround();
                                     if (const auto decision = drift())
                                         return m_done(*decision);
                                     runTrials();
                                 }});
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
    if (!isWorthSimulating(planned()))
        return askMinions();
    client().simulate(planned(), m_run.plan().kind, [this](const HostReply<Simulation> &reply) {
        if (!reply)
            return m_done(Skip{reply.error().message});
        m_trials.simulations.insert(name(), *reply);
        askMinions();
    });
}

// Before a master goes back, each of its minions counts, in the plan or not.
void LastLook::askMinions()
{
    if (m_run.plan().kind != RunKind::Rollback || !record().facts() || !record().facts()->master)
        return lookAround();
    m_run.scanner.survey(m_run.scanner.names(),
                         {this, [this] {
                              if (!canBeAsked(record()))
                                  return lookAround();
                              masterClient().askVersions(record().host, record().facts()->master->accepted,
                                                         [this](const HostReply<Answers> &answers) {
                                                             m_trials.answers.insert(name(), withCause(answers));
                                                             lookAround();
                                                         });
                          }});
}

// The masters come last, so that what they are seen to run is as fresh as can be.
void LastLook::lookAround()
{
    QStringList masters = record().masters;
    masters.removeAll(name());
    const auto decide = [this] {
        if (!record().facts())
            m_done(Skip{record().seen.error->message});
        else if (m_run.plan().kind == RunKind::Repair)
            m_done(decideRepair());
        else
            judgeTrials();
    };
    m_run.leases.confirm(masters, {this, [=, this](const QString &refusal) {
                                       if (refusal.isEmpty())
                                           m_run.scanner.glanceAt(masters, {this, decide});
                                       else
                                           m_done(Skip{refusal});
                                   }});
}

// Only steps that the operator has seen may run.
LastLook::Decision LastLook::decideRepair() const
{
    if (!record().facts()->lockHolder.isEmpty())
        return Skip{record().findings.value(0).summary};
    // The lease is this run's own, and so no sign that a setting is another run's to put back.
    HostRecord seen = record();
    Facts facts = *seen.facts();
    facts.leased = false;
    seen.seen.facts = std::make_shared<const Facts>(facts);
    const auto repair = chooseRepair(seen, m_run.fleet(), m_run.plan().choices);
    if (!repair)
        return NothingToDo{};
    // Either of the two gives a new process after an install.
    const auto covered = [&](const Step &step) {
        const bool installs = does(planned(), Verb::Reinstall);
        return planned().steps.contains(step) ||
               (step.verb == Verb::EnsureRunning && planned().steps.contains(Step{Verb::Restart, step.arguments})) ||
               (step.verb == Verb::Restart && installs &&
                planned().steps.contains(Step{Verb::EnsureRunning, step.arguments}));
    };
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
        if (check.id == overriddenCheck)
            recordOverride(check);
    }
    if (plan.kind == RunKind::Download || !canBeAsked(record()) || hostRun().baseline)
        return m_done(Go{});
    takeBaseline();
}

void LastLook::recordOverride(const Check &check)
{
    m_run.journal.record({.kind = EventKind::Overridden,
                          .host = name(),
                          .who = m_run.leases.claim().holder,
                          .text = check.text + ' ' + check.remedy});
}

void LastLook::takeBaseline()
{
    const SnapshotRequest request{idsWorthAsking(record(), m_run.fleet()),
                                  pillarIdsFor(m_run.plan(), record(), m_run.fleet()), m_run.state().id(), true};
    masterClient().takeSnapshot(record().host, request, [=, this](const HostReply<BusSnapshot> &snapshot) {
        if (!snapshot || !canBeAsked(record()))
            return m_done(
                Skip{snapshot ? Tr::tr("The master went down just before its install.") : snapshot.error().message});
        // Going back or restarting may be the very cure for a master that cannot say what it serves.
        if (const auto check = baselineCheck(record(), m_run.fleet(), *snapshot, m_run.plan().options);
            check && m_run.plan().kind == RunKind::Upgrade && planned().from != planned().to) {
            if (check->verdict == Verdict::Block)
                return m_done(Skip{blockReason({*check})});
            recordOverride(*check);
        } else if (check) {
            m_run.journal.record({.kind = EventKind::Noted, .host = name(), .text = check->text});
        }
        const Baseline baseline = baselineOf(planned(), m_run.fleet(), *snapshot, request.baseline);
        if (m_run.journal.record({.kind = EventKind::BaselineTaken, .host = name(), .baseline = baseline}))
            m_done(Go{});
    });
}

} // namespace saltlift
