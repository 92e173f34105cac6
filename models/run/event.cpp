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

} // namespace saltlift
