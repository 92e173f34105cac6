#include "app/report/ending.h"

#include "app/report/content/run_hosts.h"
#include "app/store/store.h"
#include "models/base/tr.h"
#include "models/run/job/guards.h"

#include <ranges>

namespace saltlift {

namespace {

// Whether no run has changed the host or found it failing.
bool isUntouched(const HostOutcome &hostOutcome)
{
    return std::ranges::none_of(hostOutcome.runs, [](const HostInRun &host) {
        // A rollback includes only hosts that were changed.
        return host.isTouched() || host.run->plan().kind == RunKind::Rollback;
    });
}

Report::Text verdictOfEnding(const QList<RunState> &runs, const QList<HostOutcome> &hosts, const Attention &attention)
{
    const qsizetype undone = hosts.size() - std::ranges::count_if(hosts, isDone);
    const qsizetype backedOut = std::ranges::count_if(hosts, &HostOutcome::isBackedOut);
    const Report::Tone tone = attention.has(Report::Tone::Bad) ? Report::Tone::Bad : Report::Tone::Warn;
    const QString rest = undone > 0 ? Tr::tr("Hosts not done: %1 of %2.").arg(undone).arg(hosts.size()) : QString();
    const QString rolledBack = backedOut > 0 ? Tr::tr("Hosts rolled back: %1.").arg(backedOut) : QString();
    const qsizetype safe = std::ranges::count_if(hosts, &HostInRun::isSafe, &HostOutcome::decisive);
    const QString reverted = safe > 0 ? Tr::tr("Safe on the old version: %1.").arg(safe) : QString();
    switch (endingOf(runs, hosts)) {
    case Ending::Unfinished: return {joined({Tr::tr("Not finished."), rest}), tone};
    case Ending::BackedOut: return {joined({Tr::tr("Backed out."), rolledBack}), Report::Tone::Warn};
    case Ending::Incomplete:
        return {
            joined({Tr::tr("Incomplete."), runs.last().haltReason().isEmpty() ? QString() : Tr::tr("Stopped early."),
                    rest, reverted, rolledBack}),
            tone};
    case Ending::Complete: break;
    }
    if (!attention.isEmpty())
        return {Tr::tr("Complete, with items to review."), tone};
    return {Tr::tr("Complete. Nothing needs attention."), Report::Tone::Good};
}

} // namespace

Result<QList<RunState>> withRelatedRuns(Store &store, const QList<RunState> &runs)
{
    const auto summaries = store.runs();
    if (!summaries)
        return summaries.error();
    const auto isRecent = [&](const RunSummary &summary) { return summary.started >= runs.first().started(); };
    if (std::ranges::none_of(*summaries, [&](const RunSummary &summary) {
            return summary.kind == RunKind::Rollback && isRecent(summary);
        }))
        return runs;

    QList<RunState> related = runs;
    const auto has = [&related](const QString &id) {
        return std::ranges::find(related, id, &RunState::id) != related.end();
    };
    QDateTime earliest = runs.first().started();
    // Summaries come newest first, so one pass finds all ancestors, and a reverse pass finds all descendants.
    for (const RunSummary &summary : *summaries) {
        const auto isChild = [&](const RunState &run) { return run.plan().parentRun == summary.id; };
        if (has(summary.id) || std::ranges::none_of(related, isChild))
            continue;
        const auto run = store.run(summary.id);
        if (!run)
            return run.error();
        earliest = std::min(earliest, related.emplaceBack(*run).started());
    }
    for (const RunSummary &summary : *summaries | std::views::reverse) {
        if (has(summary.id) || summary.started < earliest || summary.kind == RunKind::Repair)
            continue;
        const auto run = store.run(summary.id);
        if (!run)
            return run.error();
        if (has(run->plan.parentRun))
            related.emplaceBack(*run);
    }
    std::ranges::stable_sort(related, std::less(), &RunState::started);
    const bool anyRollback =
        std::ranges::any_of(related, [](const RunState &run) { return run.plan().kind == RunKind::Rollback; });
    return anyRollback ? related : runs;
}

Ending endingOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts)
{
    if (!std::ranges::all_of(runs, &RunState::isFinished))
        return Ending::Unfinished;
    // Hosts that a command drained before a wave may still be drained.
    if (std::ranges::any_of(runs, [](const RunState &run) { return !run.commandFailure().isEmpty(); }))
        return Ending::Incomplete;
    if (std::ranges::none_of(hosts, &HostOutcome::isBackedOut))
        return std::ranges::all_of(hosts, isDone) ? Ending::Complete : Ending::Incomplete;
    const auto isBack = [](const HostOutcome &hostOutcome) {
        return hostOutcome.isBackedOut() || isUntouched(hostOutcome) || hostOutcome.decisive.isSafe();
    };
    return std::ranges::all_of(hosts, isBack) ? Ending::BackedOut : Ending::Incomplete;
}

Report::Text verdictOf(const QList<RunState> &runs, const QList<HostOutcome> &hosts, const Attention &attention)
{
    Report::Text verdict = verdictOfEnding(runs, hosts, attention);
    for (const RunState &run : runs)
        verdict.text = joined({verdict.text, activeGuardsText(run).text()});
    return verdict;
}

} // namespace saltlift
