#include "models/plan/overrides.h"

#include "models/options/accept.h"

#include <algorithm>

namespace saltlift {
namespace {

bool isSameBlock(const Check &now, const Check &shown)
{
    const auto wasShown = [&](const QString &subject) { return shown.subjects.contains(subject); };
    // A plan of format 1 may have only the text of the block.
    return shown.accepts.isEmpty() ? shown.text.text() == now.text.text()
                                   : shown.accepts == now.id && std::ranges::all_of(now.subjects, wasShown);
}

Checks acceptedOn(const PlannedHost &planned)
{
    Checks accepted = planned.checks;
    accepted.removeIf([](const Check &check) { return check.id != overriddenCheck; });
    return accepted;
}

} // namespace

Check overridable(Check block, const QStringList &subjects)
{
    Q_ASSERT(overridableChecks.contains(block.id) && !subjects.isEmpty());
    block.subjects = subjects;
    return block;
}

AcceptedBlocks acceptedIn(const Plan &plan)
{
    AcceptedBlocks blocks;
    for (const PlannedHost &planned : plan.hosts) {
        if (const Checks accepted = acceptedOn(planned); !accepted.isEmpty())
            blocks.insert(planned.host.name, accepted);
    }
    return blocks;
}

Overrides Overrides::of(const Plan &plan, const PlannedHost &planned)
{
    return Overrides(plan.options, AcceptedBlocks{{planned.host.name, acceptedOn(planned)}});
}

bool Overrides::isListed(const QString &id, const QString &host) const
{
    const auto hosts = m_acceptedIds.constFind(id);
    return !m_reason.isEmpty() && hosts != m_acceptedIds.cend() && (hosts->isEmpty() || hosts->contains(host));
}

Check Overrides::applyTo(const Check &check, const QString &host) const
{
    if (check.verdict != Verdict::Block || check.subjects.isEmpty() || m_reason.isEmpty() ||
        !(m_acceptedIds.isEmpty() || isListed(check.id, host)))
        return check;
    if (m_shown && std::ranges::none_of(m_shown->value(host), std::bind_front(isSameBlock, check))) {
        Check notShown = check;
        notShown.remedy =
            MESSAGE("override-does-not-cover", "The override does not cover this, since its plan did not show it.") +
            ' ' + check.remedy;
        return notShown;
    }
    return {overriddenCheck, Verdict::Warn, check.text, MESSAGE("overridden", "Overridden: %1").arg(m_reason),
            check.subjects,  check.id};
}

Checks Overrides::applyTo(Checks checks, const QString &host) const
{
    for (Check &check : checks)
        check = applyTo(check, host);
    return checks;
}

bool Overrides::excuses(ProofKind proof, const QString &host) const
{
    return isListed(idOf(proof), host);
}

Proof Overrides::applyTo(const Proof &proof, const QString &host) const
{
    if (proof.state == ProofState::Passed || proof.excused || !excuses(proof.kind, host) ||
        (proof.kind == ProofKind::Answer && proof.state == ProofState::Failed))
        return proof;
    const Checks shown = m_shown ? m_shown->value(host) : Checks();
    const auto failure = std::ranges::find(shown, idOf(proof.kind), &Check::accepts);
    if (failure != shown.end() && (proof.subjects.isEmpty() != failure->subjects.isEmpty() ||
                                   !isSameBlock({.id = failure->accepts, .subjects = proof.subjects}, *failure))) {
        Proof other = proof;
        other.detail +=
            '\n' + MESSAGE("override-covers-only-shown",
                           "The override covers only what its plan showed. To accept this too, give a new reason.");
        return other;
    }
    return {proof.kind, ProofState::Missing,
            proof.detail.firstLine() + ' ' + MESSAGE("overridden", "Overridden: %1").arg(m_reason), true};
}

std::optional<Check> Overrides::excuseFor(const Proof &failed, const QString &host) const
{
    if (failed.kind == ProofKind::Answer || !excuses(failed.kind, host))
        return std::nullopt;
    // An override from an earlier plan covers only what that plan showed.
    const Checks shown = m_shown ? m_shown->value(host) : Checks();
    if (const auto earlier = std::ranges::find(shown, idOf(failed.kind), &Check::accepts); earlier != shown.end())
        return *earlier;
    return Check{overriddenCheck,           Verdict::Warn,
                 failed.detail.firstLine(), MESSAGE("overridden", "Overridden: %1").arg(m_reason),
                 failed.subjects,           idOf(failed.kind)};
}

bool hasAccepted(const PlannedHost &planned, QStringView check)
{
    return std::ranges::any_of(planned.checks, [check](const Check &each) { return each.accepts == check; });
}

QMap<QString, QStringList> narrowestAccept(const Plan &plan)
{
    QMap<QString, QStringList> accept = plan.options.accept;
    accept.removeIf(
        [](const QMap<QString, QStringList>::iterator &entry) { return !excusableProofs.contains(entry.key()); });
    for (const PlannedHost &planned : plan.hosts) {
        for (const Check &check : planned.checks) {
            if (!check.accepts.isEmpty() && !excusableProofs.contains(check.accepts) &&
                !accept[check.accepts].endsWith(planned.host.name))
                accept[check.accepts] << planned.host.name;
        }
    }
    return accept;
}

} // namespace saltlift
