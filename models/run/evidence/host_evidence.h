#pragma once

#include "models/base/message.h"
#include "models/proof/proofs.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/job_result.h"
#include "models/run/run_host.h"

namespace saltlift {

/// What is known of a host before it is proven.
struct ProofInputs {
    Daemons daemons;
    Message failure;       ///< Why its job failed, if it did: then the host is only probed.
    QString bootIdToLeave; ///< It is rebooting, and is back once it has another.
    bool suspendedStates = false;
    bool again = false; ///< It was proven before, so a master is no longer compared with its baseline.

    static ProofInputs afterJob(const JobReport &report, const Message &failure);
    bool reboots() const { return !bootIdToLeave.isEmpty(); }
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
    HostEvidence(const RunHost &host, ProofInputs brief);

    const ProofInputs &brief() const { return m_brief; }
    /// How long to wait for the first probe.
    Seconds timeToReach() const;
    Stability stability() const;

    /// Takes in a probe that reached the host. False if the host has failed, whatever its master would say.
    bool addProbe();
    /// As the operator is told it.
    Seconds timeToStayUp() const;
    /// From the first probe on, or from the one that showed the last restart.
    Seconds timeLeftToWatch() const;
    /// How often a state or a person has restarted an agent during the proof.
    int restarts() const { return m_restarts; }
    /// How long the minion's own settings may still keep it from answering.
    Seconds timeToGetReady() const;

    bool needsMasterCheck() const;
    /// The minions that could answer through a repaired master may be next in the same repair.
    bool mayGoUnanswered() const;
    /// The last proof, where pinging the host would be of no use.
    std::optional<Proof> answerWithoutPing();

    /// Whether the host has yet to show that its states compile.
    bool needsStates() const
    {
        return m_states && m_states->state != ProofState::Passed && !m_states->excused && !m_brief.again;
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
    ProofInputs m_brief;
    std::shared_ptr<const Facts> m_firstProbe;
    int m_restarts = 0;
    Proofs m_proofs;
    std::optional<Proof> m_states;
    std::optional<HealthVerdict> m_health;
    QStringList m_processes; ///< Those that m_proofs are about.
    bool m_awaitsMaster = false;
};

Proof missingAnswer(const Message &why);

/// The last proof, given whether highstate is still disabled on a minion whose job suspended it.
Proof withHighstate(const Proof &answer, std::optional<bool> stillDisabled);

/// Of an agent, since this run's job.
bool guardHasSeenADeath(const RunHost &host);

/// Adds those that the result lacks, and says them in the reason of a success.
void addWarnings(HostResult &result, const Messages &warnings);

} // namespace saltlift
