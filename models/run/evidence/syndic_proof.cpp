#include "models/run/evidence/syndic_proof.h"

#include "models/findings/silence.h"
#include "models/plan/overrides.h"

namespace saltlift {

ForwardingQuestion forwardingQuestion(const RunHost &host, const AnsweredVersions &answers)
{
    constexpr qsizetype mostMinionsToAsk = 5;
    const Facts *facts = host.record().facts();
    if (!facts || !facts->isUp(Role::Syndic))
        return {};
    ForwardingQuestion question{.ids = answers.keys()};
    for (const HostRecord *master : host.fleet.mastersAbove(host.record())) {
        question.ids.removeIf([&](const QString &id) { return host.fleet.hasAccepted(master->host.name, id); });
        if (canBeAsked(*master))
            question.masters << master->host.name;
    }
    question.ids = question.ids.mid(0, mostMinionsToAsk);
    return question;
}

Proof unforwardedProof(const RunHost &syndic, const ForwardingQuestion &question)
{
    if (question.masters.isEmpty()) {
        return {ProofKind::Answer, ProofState::Missing,
                MESSAGE("syndic-not-asked", "No master above this syndic can be asked whether the syndic forwards."),
                syndic.plan().kind == RunKind::Repair ||
                    Overrides::of(syndic.plan(), syndic.planned()).excuses(ProofKind::Answer, syndic.name())};
    }
    return {
        ProofKind::Answer, ProofState::Failed,
        MESSAGE("syndic-forwards-nothing",
                "salt-syndic is running but forwards nothing. These minions answer the syndic's own master, and not "
                "%1: %2. See the syndic's log, and order_masters on the master above.")
            .arg(listOf(question.masters), listOf(question.ids))};
}

} // namespace saltlift
