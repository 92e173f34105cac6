#include "models/views/changes/run_headline.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"
#include "models/run/schedule/wave_gate.h"
#include "models/views/changes/rehearsal_rows.h"
#include "models/views/details/evidence.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

QString runCountsText(const RunState &run)
{
    const auto heldBack = static_cast<int>(run.plan().count(Intent::HeldBack));
    QStringList parts;
    if (!run.waves().isEmpty())
        parts << countsOf(sumOf(run.waves()));
    if (heldBack > 0)
        parts << Tr::tr("%n held back", nullptr, heldBack);
    return parts.isEmpty() ? Tr::tr("No host needed a change.") : parts.join(", ") + '.';
}

RunHeadline finishedHeadline(const RunState &run)
{
    if (run.plan().kind == RunKind::Rehearsal) {
        const RehearsalTally tally = tallyOf(run);
        return {tally.worst() >= RehearsalVerdict::Unknown ? markOf(tally.worst())
                : tally.isClean()                          ? Tone::Good
                                                           : Tone::Warning,
                tally.headline(), tally.summary()};
    }
    QString note = runCountsText(run) + ' ' + run.haltReason().text();
    if (!run.stoppedBy().isEmpty())
        note += Tr::tr("Stopped by %1.").arg(run.stoppedBy());
    if (!run.activeGuards().isEmpty())
        note = note.trimmed() + ' ' + Tr::tr("Guards still watch on %1.").arg(someOf(run.activeGuards(), 3));
    note = note.trimmed();
    if (run.isFullSuccess() && sumOf(run.waves()).warned > 0)
        return {Tone::Warning, Tr::tr("Finished, with warnings"), note};
    if (!run.commandFailure().isEmpty())
        return {Tone::Error, Tr::tr("Stopped by a failed command"), note};
    if (run.isFullSuccess())
        return {Tone::Good, Tr::tr("Finished successfully"), note};
    return {run.failures() > sumOf(run.waves()).safe ? Tone::Error : Tone::Warning,
            Tr::tr("Finished, with hosts left undone"), note};
}

RunHeadline runningHeadline(const RunState &run, const QDateTime &now)
{
    const int wave = run.currentWave();
    const QDateTime &start = run.plan().options.start;
    const QDateTime soak = soakEnd(run, wave);
    if (run.plan().traits().changesHosts && now < start)
        return {Tone::Waiting, Tr::tr("The window opens in %1").arg(stopwatch(Seconds(now.secsTo(start)))),
                runCountsText(run)};
    if (now < soak && run.active().empty())
        return {Tone::Waiting, Tr::tr("Soaking, %1 left").arg(stopwatch(Seconds(now.secsTo(soak) + 1))),
                runCountsText(run)};
    if (!run.plan().traits().isRollout)
        return {Tone::Busy, label(RunStatus::Running), runCountsText(run)};
    const bool open = wave < run.waves().size() && run.waves().at(wave).opened.isValid();
    return {Tone::Busy, open ? waveLabel(run.plan(), wave) : Tr::tr("Checking the hosts"), runCountsText(run)};
}

RunHeadline headlineOfState(const RunState &run, Driver driver, const QDateTime &now)
{
    if (run.isFinished())
        return finishedHeadline(run);
    if (driver == Driver::Nobody)
        return {Tone::Warning, Tr::tr("Interrupted"),
                Tr::tr("Jobs that had begun went on by themselves. Resume to continue the run."), true};
    const QString status = label(run.status());
    switch (run.status()) {
    case RunStatus::AwaitingApproval: return {Tone::Warning, status, approvalSummary(run), true};
    case RunStatus::AwaitingDecision:
        return {Tone::Warning, status,
                Tr::tr("Putting minimum_auth_version back shuts out: %1.").arg(someOf(run.stragglers(), 20)), true};
    case RunStatus::Running: return runningHeadline(run, now);
    default:
        return {Tone::Waiting, status,
                (run.haltReason() + ' ' + Tr::tr("No further host starts; those in progress finish.")).text().trimmed(),
                run.isPaused()};
    }
}

} // namespace

Seconds timeToGo(const RunState &run)
{
    const Plan &plan = run.plan();
    Seconds total{0};
    for (int index = run.currentWave(); index < run.waves().size(); ++index) {
        const WaveRun &wave = run.waves().at(index);
        const Wave &planned = plan.waves.at(index);
        const int left = wave.size - wave.succeeded - wave.failed - wave.skipped;
        Seconds each = run.longest(planned.stage);
        if (each == Seconds(0) && !planned.hosts.isEmpty())
            each = plan.hosts.at(run.indexOf(planned.hosts.first())).estimate;
        total += each * ((left + run.limits().atOnce - 1) / run.limits().atOnce);
        if (!wave.opened.isValid())
            total += plan.soakBefore(index);
    }
    return total;
}

RunHeadline runHeadline(const RunState &run, Driver driver, const QDateTime &now)
{
    RunHeadline headline = headlineOfState(run, driver, now);
    headline.title =
        Tr::tr("%1: %2").arg((label(run.plan().kind) + ' ' + run.plan().options.ticket).trimmed(), headline.title);
    if (driver == Driver::AnotherProcess)
        headline.note += ' ' + Tr::tr("This run is in progress in another Saltlift.");
    return headline;
}

RunHeadline withCurrentHostState(RunHeadline headline, const RunState &run, const QStringList &failed, int brokenSince)
{
    if (run.plan().kind == RunKind::Rehearsal)
        return headline;
    if (brokenSince > 0)
        headline.note.prepend(Tr::tr("%n host(s) have broken since.", nullptr, brokenSince) + ' ');
    if (!failed.isEmpty())
        headline.note.prepend(Tr::tr("Still needs attention: %1.").arg(someOf(failed, 3)) + ' ');
    else if (run.failures() > sumOf(run.waves()).safe)
        headline.note += ' ' + Tr::tr("The failed hosts have been repaired since.");
    headline.tone = !failed.isEmpty() || brokenSince > 0 ? Tone::Error : std::max(headline.tone, Tone::Warning);
    return headline;
}

QString runClock(const RunState &run, const QDateTime &now)
{
    if (run.isFinished())
        return Tr::tr("Took %1").arg(label(Seconds(run.started().secsTo(run.finished()))));
    const auto roughly = [](Seconds time) {
        return label(time < std::chrono::minutes(2) ? time : std::chrono::round<std::chrono::minutes>(time));
    };
    QStringList parts;
    if (const Seconds left = timeToGo(run); left > Seconds(0))
        parts << Tr::tr("About %1 to go").arg(roughly(left));
    if (const QDateTime &end = run.limits().end; end.isValid()) {
        const QString time = windowTime(end, run.plan().options.timeZone);
        parts << (now < end ? Tr::tr("window ends %1").arg(now.secsTo(end) < 86'400 ? time.section(' ', 1) : time)
                            : Tr::tr("the window has ended"));
    }
    return parts.join(QStringLiteral(" · "));
}

QList<std::pair<Tone, int>> runShares(const RunState &run)
{
    if (run.plan().kind == RunKind::Rehearsal && run.isFinished()) {
        const RehearsalTally tally = tallyOf(run);
        QList<std::pair<Tone, int>> shares;
        for (size_t index = 0; index < enumIds<RehearsalVerdict>.size(); ++index)
            shares.emplaceBack(markOf(static_cast<RehearsalVerdict>(index)),
                               tally.count(static_cast<RehearsalVerdict>(index)));
        return shares;
    }
    const WaveRun all = sumOf(run.waves());
    const auto active = static_cast<int>(run.active().size());
    return {{Tone::Good, all.succeeded - all.warned},
            {Tone::Error, all.failed - all.safe},
            {Tone::Warning, all.safe + all.warned},
            {Tone::Skipped, all.skipped},
            {Tone::Busy, active},
            {Tone::None, all.size - all.succeeded - all.failed - all.skipped - active}};
}

} // namespace saltlift
