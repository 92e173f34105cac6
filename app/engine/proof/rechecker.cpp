#include "app/engine/proof/rechecker.h"

#include "app/engine/job/guard_client.h"
#include "app/engine/proof/health_check.h"
#include "app/engine/proof/prover.h"
#include "models/run/schedule/wave_gate.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// A probe finds an agent that has died. Only a ping finds one that runs but does not answer, and it costs the master a
// job.
constexpr auto betweenProbes = 3s;
constexpr auto betweenProofs = 90s;
constexpr auto betweenHealthChecks = 15s;
// This pause keeps the watching of a large fleet a small part of the work.
constexpr auto pauseForEachHost = 100ms;
// Each proof in progress takes about 5 kB, and each such batch costs a master one more question.
constexpr qsizetype provenAtOnce = 2000;

} // namespace

Rechecker::Rechecker(RunContext &run)
    : m_run(run), m_pings(run.scanner, run.clock, run.timeouts().answer), m_nextProof(run.clock.after(betweenProofs)),
      m_proofEnded(run.clock), m_proofs(run.clock)
{}

Task<> Rechecker::watch()
{
    const auto probe = [this](int index) { return quickProbe(index); };
    for (;;) {
        const QList<int> hosts = hostsToWatch(m_run.state());
        const auto pause = pauseForEachHost * hosts.size();
        // Proofs wait during a wave: its own hosts are being pinged, and a master's restart would silence the others.
        if (!m_run.state().active().empty())
            m_nextProof = m_run.clock.after(betweenProofs + pause);
        if (m_run.clock.hasPassed(m_nextProof))
            co_await startProofs(hosts);
        co_await forEach(m_run.clock, hosts, probe);
        co_await m_run.clock.sleep(betweenProbes + pause);
    }
}

Task<> Rechecker::quickProbe(int index)
{
    if (m_proving.contains(index))
        co_return;
    const RunHost host = m_run.host(index);
    co_await m_run.scanner.probe(host.name(), ProbeDepth::Brief);
    const Facts *facts = host.record().facts();
    if (!host.run().succeeded())
        co_return;
    bool healthy = facts && isAsProven(*facts, daemonsOf(index)) && !guardRestartedAgent(host);
    if (healthy)
        healthy = co_await isStillHealthy(host);
    if (!healthy && host.run().succeeded())
        m_proofs.start(proveAgain(host));
}

Task<bool> Rechecker::isStillHealthy(RunHost host)
{
    const QList<Proof> &proofs = host.run().result->proofs;
    if (std::ranges::find(proofs, ProofKind::Health, &Proof::kind) == proofs.end())
        co_return true;
    if (!m_nextHealthChecks.contains(host.index))
        m_nextHealthChecks.insert(host.index, m_run.clock.after(betweenHealthChecks / 3));
    if (!m_run.clock.hasPassed(m_nextHealthChecks.value(host.index)))
        co_return true;
    HealthVerdict verdict = co_await checkHealthOnce(m_run, host);
    m_nextHealthChecks.insert(host.index, m_run.clock.after(betweenHealthChecks));
    // The check may pass again in the full proof, and that must not hide this failure.
    if (verdict.proof.state == ProofState::Failed && verdict.check && !verdict.check->passed())
        verdict.warnings << MESSAGE("check-failed-once",
                                    "Your check has failed at least once since the host was proven.");
    warn(host, verdict.warnings);
    co_return verdict.proof.state != ProofState::Failed;
}

void Rechecker::warn(const RunHost &host, const Messages &warnings)
{
    if (!host.run().succeeded())
        return;
    HostResult result = *host.run().result;
    addWarnings(result, warnings);
    if (result != *host.run().result)
        replaceResult(host, result);
}

Daemons Rechecker::daemonsOf(int index) const
{
    const HostResult &result = *m_run.state().hosts().at(index).result;
    return {.keptStopped = result.keptStopped, .provenProcesses = m_processes.value(index, result.processes)};
}

Task<> Rechecker::startProofs(QList<int> hosts)
{
    m_nextProof = m_run.clock.after(betweenProofs + pauseForEachHost * hosts.size());
    for (const int index : std::as_const(hosts)) {
        while (m_proving.size() >= provenAtOnce)
            co_await m_proofEnded.wait();
        // Another proof may have failed it during that wait. That failure stands, unless the host has rejoined.
        const RunHost host = m_run.host(index);
        const auto &result = host.run().result;
        if (result && (isSuccess(result->outcome) || result->awaitsMaster))
            m_proofs.start(proveAgain(host));
    }
}

Task<> Rechecker::proveAll(QList<int> hosts)
{
    co_await startProofs(hosts);
    for (const int index : std::as_const(hosts)) {
        while (m_proving.contains(index))
            co_await m_proofEnded.wait();
    }
}

// A host gets one proof at a time. Only m_proofs may own this task, since a cancelled one would stay in m_proving.
Task<> Rechecker::proveAgain(RunHost host)
{
    if (m_proving.contains(host.index))
        co_return;
    m_proving << host.index;
    m_pings.expect(m_proving.size());
    const ProofInputs inputs{.daemons = daemonsOf(host.index), .again = true};
    HostResult result = co_await prove(m_run, m_pings, host, inputs);

    const bool hadSucceeded = isSuccess(host.run().result->outcome);
    m_processes.remove(host.index);
    if (isSuccess(result.outcome))
        m_processes.insert(host.index, result.processes);
    else if (hadSucceeded)
        result.reason = MESSAGE("after-proof", "After the host had been proven: %1").arg(result.reason);
    if (!isSuccess(result.outcome) || !hadSucceeded) {
        result.leftovers = host.run().result->leftovers;
        replaceResult(host, result);
    } else {
        warn(host, result.warnings);
    }
    if (!isSuccess(result.outcome))
        co_await followGuard(host);
    m_proving.remove(host.index);
    m_pings.expect(m_proving.size());
    m_proofEnded.wakeAll();
}

void Rechecker::replaceResult(const RunHost &host, HostResult result)
{
    result.rehearsal = host.run().result->rehearsal;
    m_run.scanner.flush();
    m_run.journal.record(events::HostEnded{.host = host.name(), .result = result});
}

Task<> Rechecker::followGuard(RunHost host)
{
    const QString job = host.run().jobId;
    const std::optional<HostResult> afterRollback = co_await awaitGuard(m_run, host);
    // The host may have rejoined the run meanwhile.
    if (afterRollback && host.run().result && host.run().jobId == job &&
        afterRollback->reason != host.run().result->reason)
        replaceResult(host, *afterRollback);
}

Task<> Rechecker::confirmGuards(QList<int> hosts)
{
    const auto confirm = [this](int index) -> Task<> {
        const RunHost host = m_run.host(index);
        const Facts *facts = host.record().facts();
        if (m_run.plan().kind != RunKind::Upgrade || !host.run().succeeded() || !facts || !facts->guard ||
            facts->guard->state == GuardState::Proven || m_confirmed.contains({index, facts->guard->job}))
            co_return;
        const std::optional<GuardRecord> guard = co_await tellGuard(m_run, host.name(), GuardRequest::Confirm);
        if (guard)
            m_confirmed.insert({index, guard->job});
        if (guard && guard->hasGivenUp() && guard->job == host.run().jobId)
            co_await followGuard(host);
    };
    co_await forEach(m_run.clock, hosts, confirm);
}

Task<> Rechecker::awaitGuards()
{
    while (!m_proving.isEmpty())
        co_await m_proofEnded.wait();
    QList<int> failed;
    for (int index = 0; index < m_run.state().hosts().size(); ++index) {
        const auto &result = m_run.state().hosts().at(index).result;
        if (result && result->outcome == Outcome::Failed && !result->reverted)
            failed << index;
    }
    const auto follow = [this](int index) { return followGuard(m_run.host(index)); };
    co_await forEach(m_run.clock, failed, follow);
}

} // namespace saltlift
