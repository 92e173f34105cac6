#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Gathers the four proofs for one host, and judges them.
class Prover : public HostTask
{
public:
    struct Brief {
        QStringList keptStopped;
        QString failure;       ///< Why its job failed, if it did: then the host is only looked at.
        QString bootIdToLeave; ///< It is rebooting, and is back once it has another.
        bool again = false;    ///< It was proven before: no waiting for the agent, no check of a master's minions.
    };

    Prover(RunContext &run, int index, Brief brief, QObject *parent, std::function<void(HostResult)> done);
    void begin();

private:
    void look(const Then &seen);
    bool proveHost();
    void askEarly(Seconds headStart);
    void proveBus();
    void checkMaster(Seconds headStart);
    void judgeMaster();
    void awaitAnswer();
    Proof answerProof() const;
    void conclude(const Proof &answer);

    Brief m_brief;
    std::function<void(HostResult)> m_done;
    std::shared_ptr<const Facts> m_firstLook;
    QList<Proof> m_proofs;
    QDeadlineTimer m_deadline;
    bool m_checksMaster = false;
    bool m_stayedUp = false;
    std::optional<std::pair<Proof, Answers>> m_masterVerdict;
    bool m_excused = false;
};

} // namespace saltlift
