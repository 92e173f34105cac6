#include "app/rollout/prover.h"

#include "app/rollout/master_check.h"
#include "models/diagnose.h"
#include "models/labels.h"
#include "models/silence.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// The master is asked in the last seconds of the wait for the agent, so that its answer is at hand when that ends.
constexpr Seconds longestLead = 5s;
constexpr Seconds timeToSignIn = 5s;
constexpr Seconds betweenLooks = 10s;

Proof missingAnswer(const QString &why, bool excused = false)
{
    return {ProofKind::Answer, ProofState::Missing, why, excused};
}

Proof notAsked()
{
    return missingAnswer(Tr::tr("The master was not asked."));
}

} // namespace

Prover::Prover(RunContext &run, int index, Brief brief, QObject *parent, std::function<void(HostResult)> done)
    : HostTask(run, index, parent), m_brief(std::move(brief)), m_done(std::move(done))
{}

void Prover::begin()
{
    const bool rebooting = !m_brief.bootIdToLeave.isEmpty();
    setPhase(rebooting ? Phase::Rebooting : Phase::Proving);
    // With no job that could have cut the link, a host is not waited for.
    const bool outOfPlay = hostRun().jobId.isEmpty() && (!m_brief.again || hostRun().wave < 0);
    m_deadline = QDeadlineTimer(outOfPlay ? std::min(m_run.patience().outOfSight, betweenLooks)
                                          : m_run.patience().outOfSight * (rebooting ? 3 : 1));
    look([=, this] {
        setPhase(Phase::Proving);
        m_firstLook = record().seen.facts;
        const Seconds stayUp = std::max(m_run.patience().stayUp, m_brief.again ? 0s : planned().stayUp);
        // Just after a boot, the units may not have started yet.
        const Seconds wait =
            rebooting ? stayUp : timeLeftToStayUp(*m_firstLook, stayUp, m_brief.daemons.provenProcesses);
        if (!proveHost() && (!rebooting || !m_brief.failure.isEmpty()))
            return conclude(notAsked());
        if (wait <= 0s)
            return proveBus();
        m_run.progress(name(), -1, Tr::tr("Seeing that the agent stays up for %1").arg(label(std::max(stayUp, wait))));
        m_deadline = QDeadlineTimer(wait + m_run.patience().outOfSight);
        m_staysUpUntil = QDeadlineTimer(wait, Qt::PreciseTimer);
        seeItStayUp();
    });
}

void Prover::seeItStayUp()
{
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(m_staysUpUntil.remainingTimeAsDuration());
    if (left > betweenLooks + longestLead) {
        return QTimer::singleShot(betweenLooks, this,
                                  [this] { look([this] { proveHost() ? seeItStayUp() : conclude(notAsked()); }); });
    }
    // Just after a boot, the first look cannot tell which processes will answer.
    if (const Seconds lead =
            std::min({longestLead, m_run.patience().stayUp - timeToSignIn, std::chrono::floor<Seconds>(left)});
        lead > 0s && m_brief.bootIdToLeave.isEmpty())
        QTimer::singleShot(left - lead, Qt::PreciseTimer, this, [=, this] { askEarly(lead); });
    QTimer::singleShot(left, Qt::PreciseTimer, this,
                       [this] { look([this] { proveHost() ? proveBus() : conclude(notAsked()); }); });
}

// Probes until the host is in sight, and at rest if it will come to rest in time.
void Prover::look(const Then &seen)
{
    m_run.scanner.probe(
        name(),
        {this, [=, this] {
             const Facts *facts = record().facts();
             const bool back = facts && (m_brief.bootIdToLeave.isEmpty() || facts->bootId != m_brief.bootIdToLeave);
             if (back && (!isInFlux(*facts) || m_deadline.hasExpired()))
                 return seen();
             if (!m_deadline.hasExpired())
                 return QTimer::singleShot(2s, this, [=, this] { look(seen); });
             const QString why = facts ? Tr::tr("It did not reboot.") : record().seen.error->message;
             end({.outcome = m_brief.failure.isEmpty() ? Outcome::Unknown : Outcome::Failed,
                  .reason = m_brief.failure.isEmpty() ? Tr::tr("It could not be proven. %1").arg(why) : m_brief.failure,
                  .findings = record().findings,
                  .keptStopped = m_brief.daemons.keptStopped});
         }});
}

bool Prover::isInFlux(const Facts &facts)
{
    if (!facts.lockHolder.isEmpty() && !facts.databaseClean())
        return true;
    return std::ranges::any_of(facts.units, [this](const Unit &unit) {
        // After a boot, sshd can be up long before Salt is.
        if (!m_brief.again || m_firstLook)
            return !m_brief.bootIdToLeave.isEmpty() && unit.activity == Activity::Starting;
        // A state or a person may be restarting an agent that was proven, which is no failure.
        if (unit.activity == Activity::Starting)
            return unit.restarts == 0;
        if (unit.activity != Activity::Stopped || unit.exitedByItself ||
            m_brief.daemons.keptStopped.contains(unit.name))
            return false;
        if (!m_grace || unit.pid != 0)
            m_grace = QDeadlineTimer(3s);
        return !m_grace->hasExpired();
    });
}

bool Prover::proveHost()
{
    const Facts &facts = *record().facts();
    const bool repair = m_run.plan().kind == RunKind::Repair;
    for (const Unit &unit : facts.units) {
        const bool unused = unit.isUnusedApi();
        const bool wanted = repair ? isSwitchedOff(unit) || unused : hostRun().jobId.isEmpty() && unused;
        if (wanted && !m_brief.daemons.keptStopped.contains(unit.name))
            m_brief.daemons.keptStopped << unit.name;
    }
    m_proofs = {provePackages(facts, planned()), proveDatabase(facts),
                proveServices(facts, *m_firstLook, m_brief.daemons)};
    m_processes = processesOf(facts);
    const QList<Proof> all = m_proofs.all();
    return m_brief.failure.isEmpty() && std::ranges::find(all, ProofState::Failed, &Proof::state) == all.end();
}

void Prover::askEarly(Seconds headStart)
{
    if (needsMasterCheck())
        checkMaster(headStart);
    else if (!record().facts() || !record().facts()->masterless)
        m_run.answers.foresee(name());
}

void Prover::proveBus()
{
    setPhase(Phase::Answering);
    m_stayedUp = true;
    if (m_masterVerdict)
        return judgeMaster();
    if (m_checksMaster)
        return;
    if (needsMasterCheck())
        checkMaster(0s);
    else
        awaitAnswer();
}

// Later on, the answer of its own minion through it will do, and shares the question about the other hosts.
bool Prover::needsMasterCheck() const
{
    if (!canBeAsked(record()))
        return false;
    return !m_brief.again || !record().facts()->isUp(Role::Minion) || record().masters != QStringList{name()};
}

void Prover::checkMaster(Seconds headStart)
{
    m_checksMaster = true;
    m_run.answers.forget(name());
    const auto checked = [this](const Proof &proof, const Answers &answers) {
        m_masterVerdict = {proof, answers};
        if (m_stayedUp)
            judgeMaster();
    };
    (new MasterCheck(m_run, m_index, m_brief.again ? std::nullopt : hostRun().baseline,
                     m_run.patience().answer + headStart, this, checked))
        ->begin();
}

void Prover::judgeMaster()
{
    auto &[proof, answers] = *m_masterVerdict;
    const Facts *facts = record().facts();
    // The minions that could answer may be next in the same repair.
    if (m_run.plan().kind == RunKind::Repair && canBeAsked(record()) &&
        idsWorthAsking(record(), m_run.fleet()).isEmpty())
        proof.excused = true;
    if ((proof.state != ProofState::Passed && !proof.excused) || !facts || !facts->isUp(Role::Minion))
        return conclude(proof);
    if (!answers.contains(facts->minionId) || !record().masters.contains(name()))
        return awaitAnswer();
    m_run.scanner.noteOwnAnswer(name(), answers);
    takeAnswer();
}

void Prover::awaitAnswer()
{
    if (const auto proof = answerWithoutAsking(record(), planned().to, m_brief.daemons.keptStopped))
        return conclude(*proof);
    if (record().masters.isEmpty())
        return conclude(missingAnswer(whyNotAsked(record(), m_run.fleet()), m_run.plan().kind == RunKind::Repair));
    m_awaitsMaster = awaitsItsMasters();
    if (m_awaitsMaster)
        return conclude(missingAnswer(Tr::tr("It cannot answer until its master is rolled back too.")));
    m_run.answers.await(name(), {this, [this] { takeAnswer(); }});
}

// Minions go back first, perhaps below a master that is down or that shuts their old version out.
bool Prover::awaitsItsMasters() const
{
    const auto masters = m_run.fleet().mastersAbove(record());
    const auto isInTheWay = [this](const HostRecord *master) {
        const int index = m_run.state().indexOf(master->host.name);
        return index >= 0 && !m_run.state().hosts().at(index).result &&
               (!canBeAsked(*master) || !master->seen.busError.isEmpty() ||
                isShutOut(*record().facts(), planned().to.release().value_or(Release()),
                          master->facts()->master->minimumAuthVersion()));
    };
    return m_run.plan().kind == RunKind::Rollback && !m_brief.again && !masters.isEmpty() &&
           std::ranges::all_of(masters, isInTheWay);
}

void Prover::takeAnswer()
{
    const Proof own = proveAnswer(record(), m_run.fleet(), planned().to);
    if (own.state != ProofState::Passed)
        return explain(own);
    const Proof proof = m_masterVerdict && m_masterVerdict->first.excused ? m_masterVerdict->first : own;
    if (!m_brief.suspendedStates)
        return conclude(proof);
    m_run.states.check(
        name(), {this, [=, this](std::optional<bool> suspended) {
                     if (!suspended)
                         conclude(missingAnswer(Tr::tr("It did not say whether highstate is enabled again.")));
                     else if (*suspended)
                         conclude({ProofKind::Answer, ProofState::Failed,
                                   Tr::tr("Highstate is still disabled. Run there: salt-call state.enable highstate")});
                     else
                         conclude(proof);
                 }});
}

// The agent may have died while its answer was waited for, and that would be the cause.
void Prover::explain(const Proof &answer)
{
    m_run.scanner.probe(name(), {this, [=, this] {
                                     if (record().facts())
                                         proveHost();
                                     conclude(answer);
                                 }});
}

void Prover::conclude(const Proof &answer)
{
    m_proofs.answer = answer;
    HostResult result = judge(planned(), m_run.plan().kind, m_proofs);
    result.findings = record().findings;
    result.keptStopped = m_brief.daemons.keptStopped;
    result.processes = m_processes;
    result.awaitsMaster = m_awaitsMaster && result.outcome == Outcome::Unknown;
    QString failure = m_brief.failure;
    if (const Facts *facts = record().facts()) {
        result.installed = facts->installed();
        const Unit *agent = facts->unit(facts->has(Role::Master) ? Role::Master : Role::Minion);
        if (agent && agent->activity == Activity::Active && agent->lastGapMs > 0 &&
            m_run.plan().kind != RunKind::Repair && !hostRun().jobId.isEmpty())
            result.agentGapMs = agent->lastGapMs;
        if (failure.isEmpty() && isSuccess(result.outcome))
            failure = whatIsLeft(record(), m_run.plan().kind);
    }
    if (!failure.isEmpty()) {
        result.outcome = Outcome::Failed;
        result.reason = failure;
    }
    end(result);
}

void Prover::end(const HostResult &result)
{
    m_run.answers.forget(name());
    deleteLater();
    if (const auto done = std::exchange(m_done, {}))
        done(result);
}

} // namespace saltlift
