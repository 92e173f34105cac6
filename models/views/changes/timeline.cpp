#include "models/views/changes/timeline.h"

#include "models/base/tr.h"
#include "models/run/labels.h"
#include "models/views/changes/run_headline.h"
#include "models/views/details/evidence.h"
#include "models/views/hosts/host_filter.h"

namespace saltlift {

namespace {

void addWaveRow(Timeline &timeline, const RunState &run, int index, const QString &title, const QDateTime &last)
{
    const WaveRun &wave = run.waves().at(index);
    const bool over = wave.closed.isValid() || run.isFinished() || (!wave.opened.isValid() && wave.waiting.empty());
    const bool current = !run.isFinished() && index == run.currentWave();
    const bool asks = current && run.status() == RunStatus::AwaitingApproval;
    const Tone tone = over ? toneOf(wave) : asks ? Tone::Warning : wave.opened.isValid() ? Tone::Busy : Tone::Waiting;
    if (current)
        timeline.currentRow = static_cast<int>(timeline.rows.size());
    timeline.rows << TextRow{waveKey(run.id(), index), {title, countsOf(wave)}, tone};
    QList<Timeline::Bar> &bars = timeline.bars.emplaceBack();
    if (!wave.opened.isValid())
        return;
    // If a host failed after its checks had passed, the bar is red only from when the failure was seen.
    const QList<QDateTime> later = run.laterFailures(index);
    bars << Timeline::Bar{wave.opened, wave.closed.isValid() ? wave.closed : last,
                          tone == Tone::Error && later.size() == wave.failed ? Tone::Good : tone};
    if (!later.isEmpty())
        bars << Timeline::Bar{later.first(), last, Tone::Error};
}

void addRunRow(Timeline &timeline, const RunState &run, const QDateTime &last)
{
    const WaveRun all = sumOf(run.waves());
    const Tone tone = run.isFinished() ? toneOf(all) : Tone::Busy;
    timeline.rows << TextRow{waveKey(run.id(), -1), {label(run.plan().kind), countsOf(all)}, tone};
    timeline.bars << QList<Timeline::Bar>{{run.started(), last, tone}};
}

} // namespace

double Timeline::placeOf(const QDateTime &time) const
{
    return std::clamp(static_cast<double>(begin.msecsTo(time)) /
                          static_cast<double>(std::max<qint64>(1, begin.msecsTo(end))),
                      0.0, 1.0);
}

QList<QDateTime> Timeline::ticks(int most) const
{
    const qint64 least = begin.secsTo(end) / std::max(most, 1) + 1;
    qint64 step = 86'400 * (least / 86'400 + 1);
    for (const qint64 round : {43'200, 21'600, 7200, 3600, 1800, 900, 600, 300, 120, 60, 30, 15, 10, 5})
        step = round >= least ? round : step;
    const qint64 offset = begin.toLocalTime().offsetFromUtc();
    QList<QDateTime> times;
    for (qint64 at = ((begin.toSecsSinceEpoch() + offset) / step + 1) * step - offset;
         begin.isValid() && at <= end.toSecsSinceEpoch(); at += step)
        times << QDateTime::fromSecsSinceEpoch(at);
    return times;
}

Timeline timelineOf(const RunsInView &runs, const QDateTime &now)
{
    Timeline timeline;
    bool first = true;
    for (const auto &run : runs.runs) {
        const Plan &plan = run->plan();
        const QDateTime last = run->isFinished() ? run->finished() : now;
        // A run may have waited hours for its window, so the axis begins with the first wave.
        const QDateTime opened = run->waves().value(0).opened;
        if (!timeline.begin.isValid())
            timeline.begin = opened.isValid() && plan.options.start.isValid()
                                 ? std::min(opened, std::max(plan.options.start, run->started()))
                                 : run->started();
        timeline.end = std::max(timeline.end, run->isFinished() ? last : now.addSecs(timeToGo(*run).count()));
        if (!run->isFinished())
            timeline.now = now;
        if (!plan.traits().isRollout) {
            addRunRow(timeline, *run, last);
            continue;
        }
        const QString again = plan.kind == RunKind::Upgrade ? Tr::tr("Retry") : label(plan.kind);
        for (int wave = 0; wave < run->waves().size(); ++wave) {
            const QString title = waveLabel(plan, wave);
            addWaveRow(timeline, *run, wave, first ? title : again + QStringLiteral(" · ") + title, last);
        }
        first = false;
    }
    return timeline;
}

} // namespace saltlift
