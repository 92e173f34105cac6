#include "models/proof/host_result.h"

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

bool HostResult::isProven() const
{
    const auto lacks = [](const Proof &proof) {
        return proof.state == ProofState::Missing && proof.kind != ProofKind::States && proof.kind != ProofKind::Health;
    };
    return isSuccess(outcome) && !proofs.isEmpty() && std::ranges::none_of(proofs, lacks);
}

bool HostResult::isSafe() const
{
    return reverted && !installed.isEmpty() &&
           std::ranges::find(findings, Severity::Error, &Finding::severity) == findings.end();
}

} // namespace saltlift
