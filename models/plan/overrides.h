#pragma once

#include "models/base/result.h"
#include "models/plan/plan.h"

#include <QHash>

#include <optional>

namespace saltlift {

/// The id of a check that would have blocked, had the operator not accepted it.
inline const QString overriddenCheck = QStringLiteral("overridden");

/// Marks a block as one that the operator can accept. `subjects` name what it is about, and are never translated.
Check overridable(Check block, const QStringList &subjects);

/// The blocks that a plan has shown and accepted, by host.
using AcceptedBlocks = QHash<QString, Checks>;
AcceptedBlocks acceptedIn(const Plan &plan);

/// Decides which blocks an override accepts: by host, by check, and once a plan has been shown only those that it
/// showed.
class Overrides
{
public:
    /// Without `shown`, any block can be accepted, because the plan that is being made will show it.
    explicit Overrides(const PlanOptions &options, std::optional<AcceptedBlocks> shown = {})
        : m_reason(options.overrideReason), m_acceptedIds(options.accept), m_shown(std::move(shown))
    {}
    /// For a host of a plan that is being carried out.
    static Overrides of(const Plan &plan, const PlannedHost &planned);

    /// The check, or a warning in its place if it is accepted.
    Check applyTo(const Check &check, const QString &host) const;
    Checks applyTo(Checks checks, const QString &host) const;
    /// Whether the operator has named that proof's id for the host.
    bool excuses(ProofKind proof, const QString &host) const;
    /// Turns a proof that the operator has excused into a missing, excused one. A failed answer cannot be excused.
    Proof applyTo(const Proof &proof, const QString &host) const;
    /// The check that shows in a plan what the override excuses of a proof that an earlier run did not pass.
    std::optional<Check> excuseFor(const Proof &failed, const QString &host) const;

private:
    bool isListed(const QString &id, const QString &host) const;

    QString m_reason;
    QMap<QString, QStringList> m_acceptedIds;
    std::optional<AcceptedBlocks> m_shown;
};

/// Whether the plan has accepted that check's block on the host.
bool hasAccepted(const PlannedHost &planned, QStringView check);
/// What --accept would have to say for the blocks and proofs that the plan has accepted, and no others.
QMap<QString, QStringList> narrowestAccept(const Plan &plan);

} // namespace saltlift
