#include "app/report/ending.h"

#include "app/report/run_hosts.h"
#include "models/tr.h"

namespace saltlift {

namespace {

// No run has changed it, and none has found it failing.
bool isAsFound(const Standing &standing)
{
    return std::ranges::none_of(standing.runs, [](const HostInRun &host) {
        // A roll back has only the hosts that were changed.
        return host.isTouched() || host.run->plan().kind == RunKind::Rollback;
    });
}

} // namespace

Ending endingOf(const QList<RunState> &runs, const QList<Standing> &hosts)
{
    if (!std::ranges::all_of(runs, &RunState::isFinished))
        return Ending::Unfinished;
    if (std::ranges::none_of(hosts, &Standing::isBackedOut))
        return std::ranges::all_of(hosts, isDone) ? Ending::Complete : Ending::Incomplete;
    const auto isBack = [](const Standing &standing) { return standing.isBackedOut() || isAsFound(standing); };
    return std::ranges::all_of(hosts, isBack) ? Ending::BackedOut : Ending::Incomplete;
}

Report::Text verdictOf(const QList<RunState> &runs, const QList<Standing> &hosts, const Attention &attention)
{
    const qsizetype undone = hosts.size() - std::ranges::count_if(hosts, isDone);
    const qsizetype back = std::ranges::count_if(hosts, &Standing::isBackedOut);
    const Report::Tone tone = attention.has(Report::Tone::Bad) ? Report::Tone::Bad : Report::Tone::Warn;
    const QString rest = undone > 0 ? Tr::tr("Hosts not done: %1 of %2.").arg(undone).arg(hosts.size()) : QString();
    const QString gone = back > 0 ? Tr::tr("Hosts rolled back: %1.").arg(back) : QString();
    switch (endingOf(runs, hosts)) {
    case Ending::Unfinished: return {joined({Tr::tr("Not finished."), rest}), tone};
    case Ending::BackedOut: return {joined({Tr::tr("Backed out."), gone}), Report::Tone::Warn};
    case Ending::Incomplete:
        return {joined({Tr::tr("Incomplete."),
                        runs.last().haltReason().isEmpty() ? QString() : Tr::tr("Stopped early."), rest, gone}),
                tone};
    case Ending::Complete: break;
    }
    if (!attention.isEmpty())
        return {Tr::tr("Complete, with matters to look at."), tone};
    return {Tr::tr("Complete. Nothing needs a person."), Report::Tone::Good};
}

} // namespace saltlift
