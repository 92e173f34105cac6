#pragma once

#include "models/base/result.h"
#include "models/plan/plan.h"

#include <QHash>

#include <optional>

namespace saltlift {

/// The id of a check that would have blocked, had the operator not accepted it.
inline const QString overriddenCheck = QStringLiteral("overridden");

/// Marks a block as one that the operator can accept. `subjects` are what it is about, in no language.
Check overridable(Check block, const QStringList &subjects);

/// The blocks that a plan has shown and accepted, by host.
using AcceptedBlocks = QHash<QString, Checks>;
AcceptedBlocks acceptedIn(const Plan &plan);

/// Decides which blocks an override accepts: by host, by check, and once a plan has been shown only those that it
/// showed.
class Overrides
{
public:
    /// With nothing `shown`, the plan that is being made is the one that will show them.
    explicit Overrides(const PlanOptions &options, std::optional<AcceptedBlocks> shown = {})
        : m_reason(options.overrideReason), m_narrowed(options.accept), m_shown(std::move(shown))
    {}
    /// For a host of a plan that is being carried out.
    static Overrides of(const Plan &plan, const PlannedHost &planned);

    /// The check, or a warning in its place if it is accepted.
    Check applyTo(const Check &check, const QString &host) const;
    Checks applyTo(Checks checks, const QString &host) const;
    /// Whether the operator has named that proof's id for the host.
    bool excuses(ProofKind proof, const QString &host) const;
    /// The proof, or if it is excused one that is missing on purpose. No excuse covers an answer that has failed.
    Proof applyTo(const Proof &proof, const QString &host) const;
    /// For a proof that an earlier run did not pass: the check by which a plan shows what its excuse covers.
    std::optional<Check> excuseFor(const Proof &failed, const QString &host) const;

private:
    bool names(const QString &id, const QString &host) const;

    QString m_reason;
    QMap<QString, QStringList> m_narrowed;
    std::optional<AcceptedBlocks> m_shown;
};

/// Whether the plan has accepted that check's block on the host.
bool hasAccepted(const PlannedHost &planned, QStringView check);
/// What --accept would have to say for the blocks and proofs that the plan has accepted, and no others.
QMap<QString, QStringList> narrowestAccept(const Plan &plan);

} // namespace saltlift
