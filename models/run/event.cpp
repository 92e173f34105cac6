#include "models/run/event.h"

namespace saltlift {

QList<ProofKind> HostResult::missingProofs() const
{
    QList<ProofKind> missing;
    for (const Proof &proof : proofs) {
        if (proof.state == ProofState::Missing)
            missing << proof.kind;
    }
    return missing;
}

PlanOptions Limits::appliedTo(PlanOptions options) const
{
    options.end = end;
    options.atOnce = atOnce;
    options.failureBudget = failureBudget;
    return options;
}

} // namespace saltlift
