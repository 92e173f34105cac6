#include "app/report/content/change_summary.h"

#include "app/report/content/report_parts.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/labels.h"
#include "models/views/changes/change_rows.h"

namespace saltlift {

namespace {

QString wavesText(const Plan &plan, const QList<RunState> &runs)
{
    qsizetype approvals = 0;
    for (const RunState &run : runs)
        approvals += std::ranges::count_if(run.decisions(), &Event::is<events::Approved>);
    QStringList names;
    for (const NamedWave &wave : plan.options.namedWaves)
        names << wave.name;
    const auto count = static_cast<int>(std::ranges::count_if(plan.waves, &Wave::takesMinions));
    return joined(
        {Tr::tr("%n wave(s) of minions", nullptr, count) +
             (names.isEmpty() ? QString() : " (" + names.join(", ") + ')'),
         plan.options.soak > Seconds(0) ? Tr::tr("a soak of %1").arg(label(plan.options.soak)) : Tr::tr("no soak"),
         approvals > 0 ? Tr::tr("%n approval(s)", nullptr, static_cast<int>(approvals)) : Tr::tr("no approvals")},
        ", ");
}

} // namespace

Report::Section changeSummary(const QList<RunState> &runs)
{
    const auto rollout = std::ranges::find_if(runs, [](const RunState &run) { return run.plan().traits().isRollout; });
    const RunState &mainRun = rollout == runs.end() ? runs.first() : *rollout;
    const Plan &plan = mainRun.plan();
    QStringList fleets;
    QList<RunKind> kinds;
    QDateTime last;
    for (const RunState &run : runs) {
        fleets << run.plan().fleet;
        kinds << run.plan().kind;
        last = std::max(last, run.finished());
    }
    fleets.removeDuplicates();
    QStringList targets;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change)
            targets << planned.to.text();
    }
    targets.removeDuplicates();
    targets.sort();

    const QTimeZone zone = zoneOf(plan);
    Report::Details details;
    addDetail(details, Tr::tr("Fleet"), joined(fleets, ", "));
    addDetail(details, Tr::tr("Version"), someOf(targets));
    addDetail(details, Tr::tr("Runs"), kindsText(kinds));
    addDetail(details, Tr::tr("Time"), joined({timeText(runs.first().started(), zone), timeText(last, zone)}, " – "));
    addDetail(details, Tr::tr("Waves"), plan.traits().isRollout ? wavesText(plan, runs) : QString());
    addDetail(details, Tr::tr("Limits"), describe(Limits::of(plan.options), plan));
    if (mainRun.limits() != Limits::of(plan.options))
        addDetail(details, Tr::tr("Limits at the end"), describe(mainRun.limits(), plan));
    return {Tr::tr("The change"), {}, details};
}

} // namespace saltlift
