#pragma once

#include "models/proof/proofs.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/job_result.h"

namespace saltlift {

/// What is known of a host before it is proven.
struct ProofInputs {
    Daemons daemons;
    Message failure;            ///< Why its job failed, if it did: then the host is only probed.
    QString bootIdBeforeReboot; ///< The boot id before a reboot. The host is back once it has another id.
    bool suspendedStates = false;
    bool again = false; ///< It was proven before, so a master is no longer compared with its baseline.

    static ProofInputs afterJob(const JobReport &report, const Message &failure);
    bool reboots() const { return !bootIdBeforeReboot.isEmpty(); }
};

/// Whether a probe can be judged as it is.
enum class Stability {
    Away,        ///< The host is unreachable, or has yet to reboot.
    Changing,    ///< A package manager is working, or a daemon is starting or stopping.
    JustStopped, ///< A proven daemon was told to stop, which may be the first half of a restart.
    Stable,
};

/// Adds up the probes of one host after its job, and says what follows from them. It reads the host's latest record.
class HostEvidence
{
public:
    HostEvidence(const RunHost &host, ProofInputs inputs);

    const ProofInputs &brief() const { return m_inputs; }
    /// How long to wait for the first probe.
    Seconds timeToReach() const;
    Stability stability() const;

    /// Takes in a probe that reached the host. False if the host has failed, whatever its master would say.
    bool addProbe();
    /// The whole time for which the agents must stay up, as shown to the operator.
    Seconds timeToStayUp() const;
    /// How much of that time is left, counted from the first probe or from the probe that showed the last restart.
    Seconds timeLeftToWatch() const;
    /// How often a state or a person has restarted an agent during the proof.
    int restarts() const { return m_restarts; }
    /// How long the minion's own settings may still keep it from answering.
    Seconds timeToGetReady() const;

    bool needsMasterCheck() const;
    /// Whether a repaired master passes with no answer. Its minions may be waiting for the same repair.
    bool mayGoUnanswered() const;
    /// The proof of the answer, if a ping cannot change it.
    std::optional<Proof> answerWithoutPing();

    /// Whether the host has yet to show that its states compile.
    bool needsStates() const
    {
        return m_states && m_states->state != ProofState::Passed && !m_states->excused && !m_inputs.again;
    }
    void addStates(const Proof &states) { m_states = states; }
    /// Whether the host has yet to show that what worked before still does.
    bool needsHealth() const { return m_health.has_value(); }
    void addHealth(const HealthVerdict &health) { m_health = health; }

    /// For a host that stayed Away.
    HostResult unreached() const;
    HostResult conclude(const Proof &answer) const;

private:
    Stability stabilityOf(const Unit &unit) const;
    bool awaitsItsMasters() const;

    RunHost m_host;
    ProofInputs m_inputs;
    std::shared_ptr<const Facts> m_firstProbe;
    int m_restarts = 0;
    Proofs m_proofs;
    std::optional<Proof> m_states;
    std::optional<HealthVerdict> m_health;
    QStringList m_processes; ///< Those that m_proofs are about.
    bool m_awaitsMaster = false;
};

Proof missingAnswer(const Message &why);

/// The proof of the answer for a minion whose job suspended highstate. It fails if highstate is still disabled.
Proof withHighstate(const Proof &answer, std::optional<bool> stillDisabled);

/// Whether the guard of this run's job has seen an agent die.
bool guardRestartedAgent(const RunHost &host);

/// Adds the warnings that the result lacks. For a success, it also appends them to the reason.
void addWarnings(HostResult &result, const Messages &warnings);

} // namespace saltlift
