#include "models/views/changes/runs_in_view.h"

#include "models/run/schedule/steering.h"

namespace saltlift {

const RunState *RunsInView::find(const QString &id) const
{
    const auto found = std::ranges::find(runs, id, &RunState::id);
    return found == runs.end() ? nullptr : found->get();
}

const RunState *RunsInView::mainRun() const
{
    const auto rank = [this](const RunState &run) {
        return std::tuple(driverOf(run) != Driver::Nobody, run.plan().kind != RunKind::Repair);
    };
    const RunState *best = nullptr;
    for (const auto &run : runs) {
        if (!best || rank(*run) >= rank(*best))
            best = run.get();
    }
    return best;
}

HostInRun RunsInView::partOf(const QString &host) const
{
    if (runs.size() == 1) {
        const int index = runs.first()->indexOf(host);
        return index < 0 ? HostInRun() : HostInRun{runs.first().get(), index};
    }
    QList<HostInRun> parts;
    HostInRun open;
    for (const auto &run : runs) {
        if (const int index = run->indexOf(host); index >= 0) {
            parts << HostInRun{run.get(), index};
            if (!parts.last().result() && driverOf(*run) != Driver::Nobody)
                open = parts.last();
        }
    }
    if (open.run || parts.isEmpty())
        return open;
    const HostInRun decisive = decisiveOf(parts);
    // A repair does not prove what the new version has broken. While the upgrade goes on, the host can rejoin it.
    const HostOutcome outcome{parts, decisive};
    const std::optional<HostInRun> missed = outcome.missedUpgrade();
    const bool stillFailed = missed && missed->planned().to == outcome.after() &&
                             missed->outcome() == Outcome::Failed && driverOf(*missed->run) == Driver::Nobody;
    return stillFailed ? *missed : decisive;
}

bool RunsInView::isInUse(const QString &host) const
{
    return std::ranges::any_of(
        runs, [&](const auto &run) { return driverOf(*run) != Driver::Nobody && isInUseBy(*run, host); });
}

bool RunsInView::mayRejoin(const HostInRun &part) const
{
    if (!part.run || !part.result() ||
        (part.run->plan().kind == RunKind::Repair ? !isSuccess(part.result()->outcome)
                                                  : part.outcome() != Outcome::Skipped))
        return false;
    const RunState &run = *mainRun();
    const int index = run.indexOf(part.planned().host.name);
    return index >= 0 && driverOf(run) != Driver::Nobody && waveToRejoin(run, index) >= 0;
}

} // namespace saltlift
