#pragma once

#include "app/rollout/run_context.h"
#include "models/proofs.h"

namespace saltlift {

/// Gathers the four proofs for one host, and judges them. It deletes itself after its callback.
class Prover : public HostTask
{
public:
    struct Brief {
        Daemons daemons;
        QString failure;       ///< Why its job failed, if it did: then the host is only looked at.
        QString bootIdToLeave; ///< It is rebooting, and is back once it has another.
        bool suspendedStates = false;
        bool again = false; ///< It was proven before, so a master is no longer compared with its baseline.
    };

    Prover(RunContext &run, int index, Brief brief, QObject *parent, std::function<void(HostResult)> done);
    void begin();

private:
    void look(const Then &seen);
    bool isInFlux(const Facts &facts);
    bool proveHost();
    void seeItStayUp();
    void askEarly(Seconds headStart);
    void proveBus();
    bool needsMasterCheck() const;
    void checkMaster(Seconds headStart);
    void judgeMaster();
    void awaitAnswer();
    bool awaitsItsMasters() const;
    void takeAnswer();
    void explain(const Proof &answer);
    void conclude(const Proof &answer);
    void end(const HostResult &result);

    Brief m_brief;
    std::function<void(HostResult)> m_done;
    std::shared_ptr<const Facts> m_firstLook;
    Proofs m_proofs;
    QStringList m_processes; ///< Those that m_proofs are about.
    QDeadlineTimer m_deadline;
    QDeadlineTimer m_staysUpUntil;
    std::optional<QDeadlineTimer> m_grace;
    bool m_checksMaster = false;
    bool m_stayedUp = false;
    bool m_awaitsMaster = false;
    std::optional<std::pair<Proof, Answers>> m_masterVerdict;
};

} // namespace saltlift
