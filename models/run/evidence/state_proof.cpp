#include "models/run/evidence/state_proof.h"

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

Message verdictText(const Rehearsal &rehearsal, const Version &to)
{
    QList<StateCause> causes = rehearsal.obstacles();
    if (causes.isEmpty())
        causes = withEffect(rehearsal.causes, Effect::Before) + withEffect(rehearsal.causes, Effect::Differs) +
                 withEffect(rehearsal.causes, Effect::Warning);
    const Message plain = to.isEmpty()
                              ? nameOf(rehearsal.verdict())
                              : MESSAGE("with-version", "%1 on %2").arg(nameOf(rehearsal.verdict()), to.text());
    const Message own = rehearsal.withFix ? MESSAGE("with-fix", "%1 with the fix").arg(plain) : plain;
    const Message verdict =
        rehearsal.like.isEmpty() ? own : MESSAGE("with-stand-in", "%1, like %2").arg(own, rehearsal.like);
    const Message found = describe(causes, to);
    const Message text = causes.isEmpty() ? verdict + '.'
                         : causes.first().effect == Effect::Warning
                             ? verdict + ". " + MESSAGE("with-detail", "%1: %2").arg(nameOf(Effect::Warning), found)
                             : MESSAGE("with-detail", "%1: %2").arg(verdict, found);
    return join({text, coverageOf(rehearsal).sentence()});
}

HostResult judgeRehearsal(const RunHost &host, const JobEnding &ending, const Message &failure)
{
    // The step is the same on every host, and its last line says why it failed.
    const QString lastLine = failure.otherLines().section('\n', -1);
    const Rehearsal notMade = Rehearsal::notMade(lastLine.isEmpty() ? failure : lastLine);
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

Proof proveStates(const Result<Rehearsal, Message> &compared, const Version &to)
{
    const auto missing = [](const Message &why, bool excused) {
        return Proof{ProofKind::States, ProofState::Missing, why, excused};
    };
    if (!compared)
        return missing(MESSAGE("states-check-failed", "The states could not be checked. %1").arg(compared.error()),
                       false);
    const QList<StateCause> &causes = compared->causes;
    if (const auto broken = withEffect(causes, Effect::Breaks); !broken.isEmpty()) {
        QStringList subjects;
        for (const StateCause &cause : broken)
            subjects << keyOf(cause);
        return {ProofKind::States, ProofState::Failed,
                MESSAGE("states-broken", "The install has broken the host's states. %1").arg(describe(broken, to)) +
                    '\n' + remedyFor(broken.first()),
                false, subjects};
    }
    if (const auto unknown = compared->obstacles(); !unknown.isEmpty()) {
        // No later try would do better on such a host.
        const bool isPermanent = std::ranges::all_of(
            unknown, [](const StateCause &cause) { return cause.id == u"sandboxed" || cause.id == u"no-sandbox"; });
        return missing(
            MESSAGE("states-not-compared", "The states could not be compared with those before the install. %1")
                .arg(describe(unknown, to)),
            isPermanent);
    }
    if (const auto foreseen = withEffect(causes, Effect::Foreseen); !foreseen.isEmpty())
        return missing(MESSAGE("states-foreseen", "As was known before the install: %1").arg(describe(foreseen, to)),
                       true);
    if (const auto before = withEffect(causes, Effect::Before); !before.isEmpty()) {
        return {ProofKind::States, ProofState::Passed,
                MESSAGE("states-broken-before", "Some states were broken before the install. %1")
                    .arg(describe(before, to))};
    }
    const bool none = std::ranges::find(causes, QStringLiteral("no-highstate"), &StateCause::id) != causes.end();
    return {ProofKind::States, ProofState::Passed,
            none ? MESSAGE("no-highstate", "The host has no highstate.") : QString()};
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
