#include "app/engine/proof/prover.h"

#include "app/engine/proof/health_check.h"
#include "app/engine/proof/master_check.h"
#include "models/base/duration.h"
#include "models/plan/overrides.h"
#include "models/run/evidence/state_proof.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// The master is asked in the last seconds of the wait for the agent, so that its answer is ready when the wait ends.
constexpr Seconds longestLead = 5s;
constexpr Seconds timeToSignIn = 5s;
constexpr Seconds stayUpProbeInterval = 10s;
constexpr Seconds timeToRestart = 3s;
constexpr Seconds readinessProbeInterval = 4s;

class Prover
{
public:
    Prover(RunContext &run, PingQueue &pings, const RunHost &host, const ProofInputs &inputs)
        : m_run(run), m_pings(pings), m_host(host), m_evidence(host, inputs), m_masterCheck(run.clock),
          m_statesCheck(run.clock)
    {}

    Task<HostResult> prove()
    {
        m_run.journal.setPhase(m_host.index, m_evidence.brief().reboots() ? Phase::Rebooting : Phase::Proving);
        std::optional<HostResult> failure = co_await probe(m_run.clock.after(m_evidence.timeToReach()));
        // A master has only just started, so its states are checked later, once it is known to serve.
        if (!failure && m_evidence.needsStates() && m_host.planned().stage == Stage::Minions)
            m_statesCheck.start(checkStates());
        for (int restarts = -1; !failure && restarts < m_evidence.restarts();) {
            restarts = m_evidence.restarts();
            failure = co_await watchAgentsStayUp();
            if (!failure && restarts == m_evidence.restarts())
                failure = co_await awaitReadiness();
        }
        if (failure)
            co_return *failure;
        m_run.journal.setPhase(m_host.index, Phase::Answering);
        failure = co_await proveAsMaster();
        if (failure)
            co_return *failure;
        const Proof answer = co_await proveBus();
        if (answer.state == ProofState::Passed || answer.excused) {
            co_await m_statesCheck.join();
            // The second check keeps a brief fault, in the network or on the master, from failing the host.
            while (m_evidence.needsStates() && m_statesChecks < 2)
                co_await checkStates();
            if (m_evidence.needsHealth()) {
                const HealthMoment moment = m_evidence.brief().again ? HealthMoment::Later : HealthMoment::AfterJob;
                const HealthVerdict health = co_await checkHealth(m_run, m_host, m_highstate, moment);
                m_evidence.addHealth(health);
            }
        }
        co_return m_evidence.conclude(answer);
    }

private:
    Task<> checkStates()
    {
        ++m_statesChecks;
        const auto compared = co_await m_run.compiles.compare(m_host.planned());
        using Causes = Result<Rehearsal, Message>;
        const Proof proof =
            proveStates(compared ? Causes(compared->rehearsal) : Causes(compared.error().message), m_host.planned().to);
        m_evidence.addStates(Overrides::of(m_run.plan(), m_host.planned()).applyTo(proof, m_host.name()));
        m_highstate = compared ? compared->outline : HighstateOutline();
        // A file that no longer renders has no states. The health check must not report that a second time.
        if (proof.state != ProofState::Passed)
            m_highstate.sizes.clear();
    }

    // Probes until the host is reachable and stable, or the deadline passes. Gives a result if the proof ends here.
    Task<std::optional<HostResult>> probe(Instant deadline)
    {
        std::optional<Instant> restarted;
        for (;;) {
            co_await m_run.scanner.probe(m_host.name());
            const Stability stability = m_evidence.stability();
            const bool late = m_run.clock.hasPassed(deadline);
            if (stability == Stability::Away && late)
                co_return m_evidence.unreached();
            if (stability != Stability::JustStopped)
                restarted.reset();
            else if (!restarted)
                restarted = m_run.clock.after(timeToRestart);
            if (stability == Stability::Stable || late || (restarted && m_run.clock.hasPassed(*restarted)))
                break;
            co_await m_run.clock.sleep(2s);
        }
        m_run.journal.setPhase(m_host.index, Phase::Proving);
        if (m_evidence.addProbe())
            co_return std::nullopt;
        co_return m_evidence.conclude(missingAnswer(MESSAGE("master-not-asked", "The master was not asked.")));
    }

    Task<std::optional<HostResult>> watchAgentsStayUp()
    {
        const Seconds time = m_evidence.timeLeftToWatch();
        if (time <= 0s)
            co_return std::nullopt;
        m_run.progress(m_host.name(), -1,
                       MESSAGE("watching-agent", "Checking that the agent stays up for %1")
                           .arg(durationOf(std::max(m_evidence.timeToStayUp(), time))));
        const Instant end = m_run.clock.after(time);
        const Instant deadline = end + m_run.timeouts().lost;
        while (m_run.clock.after(stayUpProbeInterval + longestLead) < end) {
            co_await m_run.clock.sleep(stayUpProbeInterval);
            const std::optional<HostResult> failure = co_await probe(deadline);
            if (failure)
                co_return failure;
        }
        const Seconds left = std::chrono::floor<Seconds>(end - m_run.clock.instant());
        const Seconds lead = std::min(std::min(longestLead, left), m_run.timeouts().stayUp - timeToSignIn);
        // Just after a boot, the first probe cannot tell which processes will answer.
        if (lead > 0s && !m_evidence.brief().reboots() && m_evidence.restarts() == 0 &&
            m_evidence.timeToGetReady() == 0s) {
            co_await m_run.clock.sleepUntil(end - lead);
            askEarly(lead);
        }
        co_await m_run.clock.sleepUntil(end);
        co_return co_await probe(deadline);
    }

    Task<std::optional<HostResult>> awaitReadiness()
    {
        const Instant end = m_run.clock.after(m_evidence.timeToGetReady());
        std::optional<HostResult> failure;
        while (!failure && m_evidence.timeToGetReady() > 0s && !m_run.clock.hasPassed(end)) {
            m_run.progress(
                m_host.name(), -1,
                MESSAGE("waiting-for-minion-settings", "Waiting until the minion's settings let it take a job"));
            co_await m_run.clock.sleep(readinessProbeInterval);
            failure = co_await probe(end + m_run.timeouts().lost);
        }
        co_return failure;
    }

    void askEarly(Seconds lead)
    {
        if (m_evidence.needsMasterCheck())
            m_masterCheck.start(checkOwnMaster(lead));
        else if (const Facts *facts = m_host.record().facts(); !facts || !facts->masterless)
            m_pings.announce(m_host.name());
    }

    Task<> checkOwnMaster(Seconds lead)
    {
        m_pings.withdraw(m_host.name());
        const auto baseline = m_evidence.brief().again ? std::nullopt : m_host.run().baseline;
        m_asMaster = co_await checkMaster(m_run, m_host, baseline, m_run.timeouts().answer + lead);
    }

    Task<std::optional<HostResult>> proveAsMaster()
    {
        co_await m_masterCheck.join();
        // An early answer may be that of a process which has been replaced since.
        if (m_evidence.restarts() > 0)
            m_asMaster.reset();
        if (!m_asMaster && m_evidence.needsMasterCheck())
            co_await checkOwnMaster(0s);
        if (!m_asMaster)
            co_return std::nullopt;
        Proof &proof = m_asMaster->proof;
        proof.excused |= m_evidence.mayGoUnanswered();
        if (proof.state != ProofState::Passed && !proof.excused)
            co_return m_evidence.conclude(proof);
        // The check has probed the host again, and may have found it gone or its minion down.
        if (const Facts *facts = m_host.record().facts(); facts && facts->isUp(Role::Minion))
            co_return std::nullopt;
        co_return co_await probe(m_run.clock.after(m_run.timeouts().lost));
    }

    Task<Proof> proveBus()
    {
        if (m_asMaster) {
            const Facts *facts = m_host.record().facts();
            if (!facts->isUp(Role::Minion))
                co_return m_asMaster->proof;
            if (m_asMaster->answers.contains(facts->minionId) && m_host.record().masters.contains(m_host.name())) {
                m_run.scanner.recordOwnAnswer(m_host.name(), m_asMaster->answers);
                co_return co_await judgeAnswer();
            }
        }
        if (const auto proof = m_evidence.answerWithoutPing())
            co_return *proof;
        co_await m_pings.awaitAnswer(m_host.name());
        co_return co_await judgeAnswer();
    }

    Task<Proof> judgeAnswer()
    {
        const Proof own = proveAnswer(m_host.record(), m_run.fleet(), m_host.planned().to);
        if (own.state != ProofState::Passed) {
            // The agent may have died while its answer was waited for, and that would be the cause.
            co_await m_run.scanner.probe(m_host.name());
            if (m_host.record().facts())
                m_evidence.addProbe();
            co_return own;
        }
        const Proof proof = m_asMaster && m_asMaster->proof.excused ? m_asMaster->proof : own;
        if (!m_evidence.brief().suspendedStates)
            co_return proof;
        const std::optional<bool> disabled = co_await m_run.highstate.isStillDisabled(m_host.name());
        co_return withHighstate(proof, disabled);
    }

    RunContext &m_run;
    PingQueue &m_pings;
    RunHost m_host;
    HostEvidence m_evidence;
    std::optional<MasterVerdict> m_asMaster;
    HighstateOutline m_highstate;
    int m_statesChecks = 0;
    TaskGroup m_masterCheck;
    TaskGroup m_statesCheck;
};

} // namespace

Task<HostResult> prove(RunContext &run, PingQueue &pings, RunHost host, const ProofInputs &inputs)
{
    Prover prover(run, pings, host, inputs);
    const HostResult result = co_await prover.prove();
    pings.withdraw(host.name());
    co_return result;
}

} // namespace saltlift
