#include "app/rollout/prover.h"

#include "app/rollout/master_check.h"
#include "models/diagnose.h"
#include "models/labels.h"
#include "models/proofs.h"
#include "models/silence.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// The master is asked in the last seconds of the wait for the agent, so that its answer is at hand when that ends.
constexpr Seconds longestLead = 5s;
constexpr Seconds timeToSignIn = 5s;

Proof missingAnswer(const QString &why)
{
    return {ProofKind::Answer, ProofState::Missing, why};
}

} // namespace

Prover::Prover(RunContext &run, int index, Brief brief, QObject *parent, std::function<void(HostResult)> done)
    : HostTask(run, index, parent), m_brief(std::move(brief)), m_done(std::move(done))
{}

void Prover::begin()
{
    setPhase(m_brief.bootIdToLeave.isEmpty() ? Phase::Proving : Phase::Rebooting);
    m_deadline = QDeadlineTimer(m_run.patience().outOfSight * (m_brief.bootIdToLeave.isEmpty() ? 1 : 3));
    look([this] {
        setPhase(Phase::Proving);
        m_firstLook = record().seen.facts;
        // Just after a boot, the units may not have started yet.
        const Seconds wait = !m_brief.bootIdToLeave.isEmpty() ? m_run.patience().stayUp
                             : m_brief.again                  ? 0s
                                                              : timeLeftToStayUp(*m_firstLook, m_run.patience().stayUp);
        if (!proveHost() && (m_brief.bootIdToLeave.isEmpty() || !m_brief.failure.isEmpty()))
            return conclude(missingAnswer(Tr::tr("The master was not asked.")));
        if (wait <= 0s)
            return proveBus();
        m_run.progress(name(), -1, Tr::tr("Seeing that the agent stays up for %1").arg(label(m_run.patience().stayUp)));
        m_deadline = QDeadlineTimer(wait + m_run.patience().outOfSight);
        // Just after a boot, the first look cannot tell which processes will answer.
        if (const Seconds lead = std::min({longestLead, m_run.patience().stayUp - timeToSignIn, wait});
            lead > 0s && m_brief.bootIdToLeave.isEmpty())
            QTimer::singleShot(wait - lead, Qt::PreciseTimer, this, [=, this] { askEarly(lead); });
        QTimer::singleShot(wait, Qt::PreciseTimer, this, [this] {
            look([this] { proveHost() ? proveBus() : conclude(missingAnswer(Tr::tr("The master was not asked."))); });
        });
    });
}

// Probes until the host is in sight, and at rest if it will come to rest in time.
void Prover::look(const Then &seen)
{
    m_run.scanner.probe(name(), [=, this] {
        const Facts *facts = record().facts();
        const bool back = facts && facts->bootId != m_brief.bootIdToLeave;
        // After a boot, sshd can be up long before Salt is.
        const bool booting = back && !m_brief.bootIdToLeave.isEmpty() &&
                             std::ranges::find(facts->units, Activity::Starting, &Unit::activity) != facts->units.end();
        const bool changing = booting || (back && !facts->lockHolder.isEmpty() && !facts->databaseClean());
        if (back && (!changing || m_deadline.hasExpired()))
            return seen();
        if (!m_deadline.hasExpired())
            return QTimer::singleShot(2s, this, [=, this] { look(seen); });
        m_run.answers.forget(name());
        const QString why = facts ? Tr::tr("It did not reboot.") : record().seen.error->message;
        m_done({.outcome = m_brief.failure.isEmpty() ? Outcome::Unknown : Outcome::Failed,
                .reason = m_brief.failure.isEmpty() ? Tr::tr("It could not be proven. %1").arg(why) : m_brief.failure,
                .findings = record().findings});
    });
}

bool Prover::proveHost()
{
    const Facts &facts = *record().facts();
    QStringList stopped = m_brief.keptStopped;
    for (const Unit &unit : facts.units) {
        const bool unused = unit.isUnusedApi();
        if (m_run.plan().kind == RunKind::Repair ? isSwitchedOff(unit) || unused : hostRun().jobId.isEmpty() && unused)
            stopped << unit.name;
    }
    m_proofs = {provePackages(facts, planned()), proveDatabase(facts), proveServices(facts, *m_firstLook, stopped)};
    m_excused = m_proofs.last().state == ProofState::Missing && !facts.units.isEmpty();
    return m_brief.failure.isEmpty() &&
           std::ranges::find(m_proofs, ProofState::Failed, &Proof::state) == m_proofs.end();
}

void Prover::askEarly(Seconds headStart)
{
    if (canBeAsked(record()))
        checkMaster(headStart);
    else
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
    if (canBeAsked(record()) && !m_brief.again)
        checkMaster(0s);
    else
        awaitAnswer();
}

void Prover::checkMaster(Seconds headStart)
{
    m_checksMaster = true;
    const auto checked = [this](const Proof &proof, const Answers &answers) {
        m_masterVerdict = {proof, answers};
        if (m_stayedUp)
            judgeMaster();
    };
    (new MasterCheck(m_run, m_index, this, checked, headStart))->begin();
}

void Prover::judgeMaster()
{
    const auto &[proof, answers] = *m_masterVerdict;
    const Facts *facts = record().facts();
    if (proof.state != ProofState::Passed || !facts || !facts->has(Role::Minion))
        return conclude(proof);
    if (!answers.contains(facts->minionId))
        return awaitAnswer();
    HostRecord heard = record();
    heard.seen.hearing = Hearing::Answers;
    heard.seen.answered = answers.value(facts->minionId);
    m_run.scanner.adopt(heard);
    conclude(answerProof());
}

void Prover::awaitAnswer()
{
    const Facts *facts = record().facts();
    if (facts && !facts->has(Role::Minion) && m_brief.again)
        return conclude(hostRun().result->proofs.last());
    if (!facts || !facts->running(Role::Minion))
        return conclude(missingAnswer(Tr::tr("No minion runs here to be asked.")));
    if (record().masters.isEmpty()) {
        m_excused |= m_run.plan().kind == RunKind::Repair;
        return conclude(missingAnswer(Tr::tr("Its master (%1) is not in reach, so nothing proves that it answers.")
                                          .arg(record().unknownMasters.join(", "))));
    }
    m_excused = m_excused && facts->has(Role::Master);
    const auto release = facts->running(Role::Minion);
    const auto masters = m_run.fleet().mastersAbove(record());
    if (m_run.plan().kind == RunKind::Rollback && !m_brief.again && !masters.isEmpty() &&
        std::ranges::all_of(masters, [&](const HostRecord *master) {
            return canBeAsked(*master) && isShutOut(*facts, *release, master->facts()->master->minimumAuthVersion());
        }))
        return conclude(missingAnswer(Tr::tr("Its master shuts it out until that is rolled back too.")));
    m_run.answers.await(name(), [this] { conclude(answerProof()); });
}

Proof Prover::answerProof() const
{
    if (record().seen.hearing == Hearing::NotAsked || !record().facts())
        return missingAnswer(Tr::tr("Its master (%1) could not be asked.").arg(record().masters.join(", ")));
    const Silence silence =
        record().seen.hearing == Hearing::Silent ? explainSilence(record(), m_run.fleet()) : Silence();
    return proveAnswer(record().seen.answered, planned().to, silence.cause + ' ' + silence.advice);
}

void Prover::conclude(const Proof &answer)
{
    m_run.answers.forget(name());
    HostResult result = judge(planned(), m_run.plan().kind, m_proofs + QList<Proof>{answer}, m_excused);
    result.findings = record().findings;
    result.keptStopped = m_brief.keptStopped;
    if (const Facts *facts = record().facts()) {
        result.installed = facts->installed();
        const Unit *agent = facts->unit(facts->has(Role::Master) ? Role::Master : Role::Minion);
        if (agent && agent->activity == Activity::Active && agent->lastGapMs > 0 &&
            m_run.plan().kind != RunKind::Repair)
            result.agentGapMs = agent->lastGapMs;
    }
    if (!m_brief.failure.isEmpty()) {
        result.outcome = Outcome::Failed;
        result.reason = m_brief.failure;
    } else if (m_run.plan().kind == RunKind::Repair && isSuccess(result.outcome)) {
        // The proofs do not cover everything that a repair sets out to mend, such as stray processes.
        const auto left = std::ranges::find_if(
            result.findings, [](const Finding &finding) { return finding.id != FindingId::AgentSilent; });
        const bool unmended = left != result.findings.end() &&
                              (left->severity == Severity::Error || left->id == FindingId::AgentDuplicated ||
                               left->id == FindingId::UnitChanged);
        if (unmended) {
            result.outcome = Outcome::Failed;
            result.reason = left->summary;
        }
    }
    m_done(result);
}

} // namespace saltlift
