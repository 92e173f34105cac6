#include "models/run/evidence/state_proof.h"

#include "models/base/tr.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_steps.h"

#include <algorithm>

namespace saltlift {

namespace {

QList<StateCause> withEffect(QList<StateCause> causes, Effect effect)
{
    causes.removeIf([effect](const StateCause &cause) { return cause.effect != effect; });
    return causes;
}

} // namespace

QString verdictText(const Rehearsal &rehearsal, const Version &to)
{
    QList<StateCause> causes = rehearsal.obstacles();
    if (causes.isEmpty())
        causes = withEffect(rehearsal.causes, Effect::Before) + withEffect(rehearsal.causes, Effect::Differs) +
                 withEffect(rehearsal.causes, Effect::Warning);
    const QString plain =
        to.isEmpty() ? label(rehearsal.verdict()) : Tr::tr("%1 on %2").arg(label(rehearsal.verdict()), to.text());
    const QString own = rehearsal.withFix ? Tr::tr("%1 with the fix").arg(plain) : plain;
    const QString verdict = rehearsal.like.isEmpty() ? own : Tr::tr("%1, like %2").arg(own, rehearsal.like);
    const QString found = describe(causes, to);
    const QString text = causes.isEmpty() ? verdict + '.'
                         : causes.first().effect == Effect::Warning
                             ? verdict + ". " + Tr::tr("%1: %2").arg(label(Effect::Warning), found)
                             : Tr::tr("%1: %2").arg(verdict, found);
    return (text + ' ' + coverageOf(rehearsal).sentence()).trimmed();
}

HostResult judgeRehearsal(const RunHost &host, const JobEnding &ending, const QString &failure)
{
    // The step is the same on every host, and its last line says why it failed.
    const Rehearsal notMade = Rehearsal::notMade(failure.section('\n', -1));
    Rehearsal rehearsal = failure.isEmpty() ? ending.rehearsal : notMade;
    if (!rehearsal.compared)
        rehearsal.causes = rehearsal.obstacles();
    rehearsal.basis = rehearsalBasis(host.planned());
    rehearsal.withFix = does<steps::TakeFix>(host.planned());
    return {.outcome = rehearsal.verdict() == RehearsalVerdict::Unknown ? Outcome::Skipped : Outcome::Rehearsed,
            .reason = failure.isEmpty() ? verdictText(rehearsal, host.planned().to) : failure,
            .installed = host.planned().from,
            .findings = host.record().findings,
            .rehearsal = rehearsal};
}

std::optional<Rehearsal> rehearsalInJob(const PlannedHost &planned, const JobEnding &ending)
{
    const auto step = std::ranges::find_if(planned.steps, &Step::is<steps::Rehearse>);
    if (step == planned.steps.end() || !ending.completed ||
        (ending.failedStep && *ending.failedStep < step - planned.steps.begin()))
        return std::nullopt;
    Rehearsal rehearsal = ending.rehearsal;
    rehearsal.basis = rehearsalBasis(planned);
    return rehearsal;
}

Proof proveStates(const Result<Rehearsal, QString> &compared, const Version &to)
{
    const auto missing = [](const QString &why, bool excused) {
        return Proof{ProofKind::States, ProofState::Missing, why, excused};
    };
    if (!compared)
        return missing(Tr::tr("The states could not be checked. %1").arg(compared.error()), false);
    const QList<StateCause> &causes = compared->causes;
    if (const auto broken = withEffect(causes, Effect::Breaks); !broken.isEmpty()) {
        QStringList subjects;
        for (const StateCause &cause : broken)
            subjects << keyOf(cause);
        return {ProofKind::States, ProofState::Failed,
                Tr::tr("The install has broken the host's states. %1").arg(describe(broken, to)) + '\n' +
                    remedyFor(broken.first()),
                false, subjects};
    }
    if (const auto unknown = compared->obstacles(); !unknown.isEmpty()) {
        // No later try would do better on such a host.
        const bool lasting = std::ranges::all_of(
            unknown, [](const StateCause &cause) { return cause.id == u"sandboxed" || cause.id == u"no-sandbox"; });
        return missing(
            Tr::tr("The states could not be compared with those before the install. %1").arg(describe(unknown, to)),
            lasting);
    }
    if (const auto foreseen = withEffect(causes, Effect::Foreseen); !foreseen.isEmpty())
        return missing(Tr::tr("As was known before the install: %1").arg(describe(foreseen, to)), true);
    if (const auto before = withEffect(causes, Effect::Before); !before.isEmpty()) {
        return {ProofKind::States, ProofState::Passed,
                Tr::tr("Some states were broken before the install. %1").arg(describe(before, to))};
    }
    const bool none = std::ranges::find(causes, QStringLiteral("no-highstate"), &StateCause::id) != causes.end();
    return {ProofKind::States, ProofState::Passed, none ? Tr::tr("The host has no highstate.") : QString()};
}

RehearsalTally tallyOf(const RunState &run)
{
    RehearsalTally tally;
    for (int index = 0; index < run.hosts().size(); ++index) {
        if (const auto rehearsal = run.rehearsalOf(index))
            tally.add(run.plan().hosts.at(index).host.name, *rehearsal, run.plan().hosts.at(index).to);
    }
    return tally;
}

} // namespace saltlift
