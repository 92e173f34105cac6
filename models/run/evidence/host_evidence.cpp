#include "models/run/evidence/host_evidence.h"

#include "models/findings/diagnose.h"
#include "models/findings/silence.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// An agent that is restarted more often than this never gets to work.
constexpr int mostRestarts = 3;

// systemd counts only the restarts that it makes by itself, and a restart on request clears the count.
bool wasRestartedOnRequest(const Facts &facts, const Facts &earlier)
{
    bool any = false;
    for (const Unit &unit : facts.units) {
        const Unit *before = earlier.unit(unit.role);
        if (unit.role == Role::Proxy || !before || before->activity != Activity::Active || before->pid == unit.pid)
            continue;
        if (unit.activity != Activity::Active || unit.restarts > 0)
            return false;
        any = true;
    }
    return any;
}

} // namespace

ProofInputs ProofInputs::afterJob(const JobReport &report, const Message &failure)
{
    const JobEnding &ending = report.ending;
    return {{ending.keptStopped, ending.oldProcesses},
            failure,
            ending.reboots ? report.startBootId : QString(),
            ending.suspendedStates};
}

HostEvidence::HostEvidence(const RunHost &host, ProofInputs inputs) : m_host(host), m_inputs(std::move(inputs))
{
    const PlannedHost &planned = host.planned();
    if (planned.provesHealth && (!healthRecordsOf(host).isEmpty() || !host.plan().options.hooks.check.isEmpty()))
        m_health = HealthVerdict{{ProofKind::Health, ProofState::Missing,
                                  MESSAGE("health-not-looked-at", "What worked before was not looked at.")}};
    // Other people also change states, so the states are compared only once, right after the install.
    if (m_inputs.again) {
        const QList<Proof> earlier = host.run().result.value_or(HostResult()).proofs;
        if (const auto states = std::ranges::find(earlier, ProofKind::States, &Proof::kind); states != earlier.end())
            m_states = *states;
    } else if (planned.provesStates && (host.run().gotAJob() || planned.onlyProves())) {
        const bool isMinion = planned.roles.contains(Role::Minion) || planned.roles.isEmpty();
        m_states = isMinion ? Proof{ProofKind::States, ProofState::Missing,
                                    MESSAGE("states-not-checked", "The states were not checked.")}
                            : Proof{ProofKind::States, ProofState::Passed,
                                    MESSAGE("no-highstate", "The host has no highstate.")};
    }
}

Seconds HostEvidence::timeToReach() const
{
    const Timeouts &timeouts = m_host.plan().options.timeouts;
    // If no job can have broken the connection, there is no reason to wait long for the host.
    if (!m_host.hasJob() && (!m_inputs.again || m_host.run().wave < 0))
        return std::min(timeouts.lost, 10s);
    if (m_host.planned().host.mayUseMinion())
        return timeToRespond(m_host.planned(), timeouts);
    return m_inputs.reboots() ? timeouts.reboot() : timeouts.lost;
}

Stability HostEvidence::stability() const
{
    const Facts *facts = m_host.record().facts();
    if (!facts || (m_inputs.reboots() && facts->bootId == m_inputs.bootIdBeforeReboot))
        return Stability::Away;
    Stability least = !facts->lockHolder.isEmpty() && !facts->databaseClean() ? Stability::Changing : Stability::Stable;
    for (const Unit &unit : facts->units)
        least = std::min(least, stabilityOf(unit));
    return least;
}

Stability HostEvidence::stabilityOf(const Unit &unit) const
{
    // After a boot, sshd can be up long before Salt is.
    if (m_inputs.reboots() && unit.activity == Activity::Starting)
        return Stability::Changing;
    if (unit.role == Role::Proxy && !m_inputs.again)
        return Stability::Stable;
    // A state or a person may be restarting an agent, which is no failure.
    if (unit.activity == Activity::Starting && unit.restarts == 0)
        return Stability::Changing;
    if (unit.activity != Activity::Stopped || unit.exitedByItself || m_inputs.daemons.keptStopped.contains(unit.name))
        return Stability::Stable;
    return unit.pid != 0 ? Stability::Changing : Stability::JustStopped;
}

bool HostEvidence::addProbe()
{
    const bool first = !m_firstProbe;
    if (first)
        m_firstProbe = m_host.record().seen.facts;
    const Facts &facts = *m_host.record().facts();
    const bool hasDied = guardRestartedAgent(m_host);
    if (!hasDied && m_restarts < mostRestarts && wasRestartedOnRequest(facts, *m_firstProbe)) {
        m_firstProbe = m_host.record().seen.facts;
        ++m_restarts;
    }
    for (const Unit &unit : facts.units) {
        const bool isStoppedOnPurpose = m_host.plan().kind == RunKind::Repair
                                            ? isSwitchedOff(unit) || unit.isUnusedApi()
                                            : !m_host.hasJob() && unit.isUnusedApi();
        if (isStoppedOnPurpose && !m_inputs.daemons.keptStopped.contains(unit.name))
            m_inputs.daemons.keptStopped << unit.name;
    }
    m_proofs = {provePackages(facts, m_host.planned().packages, m_host.planned().to), proveDatabase(facts),
                proveServices(facts, *m_firstProbe, m_inputs.daemons)};
    if (hasDied && m_proofs.services.state != ProofState::Failed) {
        m_proofs.services = {
            ProofKind::Services, ProofState::Failed,
            MESSAGE("unit-did-not-stay-up", "%1 did not stay up.").arg(facts.guard->unit).above(facts.guard->log)};
    }
    m_processes = processesOf(facts);
    const QList<Proof> all = m_proofs.all();
    const bool noneFailed = std::ranges::find(all, ProofState::Failed, &Proof::state) == all.end();
    // Just after a boot, the units may not have started yet.
    return m_inputs.failure.isEmpty() && (noneFailed || (first && m_inputs.reboots()));
}

Seconds HostEvidence::timeToStayUp() const
{
    return std::max(m_host.plan().options.timeouts.stayUp, m_inputs.again ? 0s : m_host.planned().stayUp);
}

Seconds HostEvidence::timeLeftToWatch() const
{
    return m_inputs.reboots() ? timeToStayUp()
                              : timeLeftToStayUp(*m_firstProbe, timeToStayUp(), m_inputs.daemons.provenProcesses);
}

Seconds HostEvidence::timeToGetReady() const
{
    const Facts *facts = m_host.record().facts();
    return !facts                    ? 0s
           : facts->isInStartDelay() ? Seconds(facts->startDelay)
           : facts->isAtJobLimit()   ? m_host.plan().options.timeouts.saltJobs
                                     : 0s;
}

// When a master is proven again, the answer of its own minion is enough, and one ping serves it and the other hosts.
bool HostEvidence::needsMasterCheck() const
{
    const HostRecord &record = m_host.record();
    return canBeAsked(record) &&
           (!m_inputs.again || !record.facts()->isUp(Role::Minion) || record.masters != QStringList{m_host.name()});
}

bool HostEvidence::mayGoUnanswered() const
{
    return m_host.plan().kind == RunKind::Repair && canBeAsked(m_host.record()) &&
           acceptedIdsNotDown(m_host.record(), m_host.fleet).isEmpty();
}

std::optional<Proof> HostEvidence::answerWithoutPing()
{
    const HostRecord &record = m_host.record();
    if (auto proof = answerWithoutAsking(record, m_host.planned().to, m_inputs.daemons.keptStopped))
        return proof;
    if (record.masters.isEmpty()) {
        return Proof{ProofKind::Answer, ProofState::Missing, whyNotAsked(record, m_host.fleet),
                     m_host.plan().kind == RunKind::Repair};
    }
    m_awaitsMaster = awaitsItsMasters();
    if (m_awaitsMaster)
        return missingAnswer(
            MESSAGE("awaits-master-rollback", "The minion cannot answer until its master is rolled back too."));
    return std::nullopt;
}

// Minions are rolled back first, so their master may still be down, or may refuse their old version.
bool HostEvidence::awaitsItsMasters() const
{
    const auto masters = m_host.fleet.mastersAbove(m_host.record());
    const auto preventsAnswer = [this](const HostRecord *master) {
        const int index = m_host.state.indexOf(master->host.name);
        return index >= 0 && !m_host.state.hosts().at(index).result &&
               (!canBeAsked(*master) || !master->seen.busError.isEmpty() ||
                isShutOut(*m_host.record().facts(), m_host.planned().toRelease(),
                          master->facts()->master->minimumAuthVersion()));
    };
    return m_host.plan().kind == RunKind::Rollback && !m_inputs.again && !masters.isEmpty() &&
           std::ranges::all_of(masters, preventsAnswer);
}

HostResult HostEvidence::unreached() const
{
    const HostRecord &record = m_host.record();
    const Message why =
        record.facts() ? MESSAGE("not-rebooted", "The host did not reboot.") : record.seen.error->message;
    return {.outcome = m_inputs.failure.isEmpty() ? Outcome::Unknown : Outcome::Failed,
            .reason = m_inputs.failure.isEmpty() ? MESSAGE("not-proven", "The host could not be proven. %1").arg(why)
                                                 : m_inputs.failure,
            .findings = record.findings,
            .keptStopped = m_inputs.daemons.keptStopped};
}

HostResult HostEvidence::conclude(const Proof &answer) const
{
    const HostRecord &record = m_host.record();
    Proofs proofs = m_proofs;
    proofs.answer = answer;
    proofs.states = m_states;
    if (m_health)
        proofs.health = m_health->proof;
    // What keeps the minion from answering, such as a master that is stopped on purpose, can keep it from compiling.
    if (proofs.states && proofs.states->state == ProofState::Missing)
        proofs.states->excused |= answer.excused;
    HostResult result = judge(m_host.planned().to, m_host.planned().successIn(m_host.plan().kind), proofs);
    result.findings = record.findings;
    result.keptStopped = m_inputs.daemons.keptStopped;
    result.processes = m_processes;
    result.awaitsMaster = m_awaitsMaster && result.outcome == Outcome::Unknown;
    Message failure = m_inputs.failure;
    if (const Facts *facts = record.facts()) {
        result.installed = facts->installed();
        result.rebooted = m_inputs.reboots() ? facts->bootId != m_inputs.bootIdBeforeReboot
                                             : m_host.run().result && m_host.run().result->rebooted;
        const Unit *agent = facts->unit(facts->has(Role::Master) ? Role::Master : Role::Minion);
        if (agent && agent->activity == Activity::Active && agent->lastGapMs > 0 &&
            m_host.plan().kind != RunKind::Repair && m_host.hasJob())
            result.agentGapMs = agent->lastGapMs;
        if (failure.isEmpty() && isSuccess(result.outcome) && m_host.plan().kind == RunKind::Repair)
            failure = unrepairedFinding(record);
        if (failure.isEmpty() && isSuccess(result.outcome))
            failure = undoFailure(*facts);
    }
    if (!failure.isEmpty()) {
        result.outcome = Outcome::Failed;
        result.reason = failure;
    }
    if (m_health) {
        result.check = m_health->check;
        addWarnings(result, m_health->warnings);
    }
    if (isFailure(result.outcome) && record.facts())
        noteWhatRuns(result, m_host.planned(), *record.facts());
    return result;
}

bool guardRestartedAgent(const RunHost &host)
{
    const Facts *facts = host.record().facts();
    return facts && facts->guard && facts->guard->job == host.run().jobId && facts->guard->hasRestartedAgent();
}

void addWarnings(HostResult &result, const Messages &warnings)
{
    for (const Message &warning : warnings) {
        if (result.warnings.contains(warning))
            continue;
        result.warnings << warning;
        if (isSuccess(result.outcome))
            result.reason += ' ' + MESSAGE("warning", "Warning: %1").arg(warning);
    }
}

Proof missingAnswer(const Message &why)
{
    return {ProofKind::Answer, ProofState::Missing, why};
}

Proof withHighstate(const Proof &answer, std::optional<bool> stillDisabled)
{
    if (!stillDisabled)
        return missingAnswer(
            MESSAGE("highstate-state-unknown", "The minion did not say whether highstate is enabled again."));
    if (!*stillDisabled)
        return answer;
    return {ProofKind::Answer, ProofState::Failed,
            MESSAGE("highstate-still-disabled",
                    "Highstate is still disabled. Run there: salt-call state.enable highstate")};
}

} // namespace saltlift
