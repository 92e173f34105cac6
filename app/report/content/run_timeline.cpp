#include "app/report/content/run_timeline.h"

#include "app/report/content/rehearsal_report.h"
#include "app/report/content/report_parts.h"
#include "models/base/tr.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

QDateTime lastKnownTime(const RunState &run)
{
    QDateTime last = std::max(run.started(), run.finished());
    for (const HostRun &host : run.hosts())
        last = std::max({last, host.started, host.finished, host.failedLater});
    for (const WaveRun &wave : run.waves())
        last = std::max({last, wave.opened, wave.closed});
    return last;
}

// The result at the time when the wave ended. Hosts that failed later have their own line.
Report::Text waveResult(WaveRun wave, qsizetype failedLater)
{
    wave.succeeded += static_cast<int>(failedLater);
    const Report::Tone failureTone =
        wave.failed > std::max<qsizetype>(failedLater, wave.safe) ? Report::Tone::Bad : Report::Tone::Warn;
    const QString rolledBack = wave.safe > failedLater ? Tr::tr("%n went back", nullptr, wave.safe) : QString();
    const QString warned = wave.warned > 0 ? Tr::tr("%n of them with a warning", nullptr, wave.warned) : QString();
    const QString command = wave.commandFailure.isEmpty() ? QString() : Tr::tr("the command after it failed");
    return {
        joined({Tr::tr("%1 of %2 succeeded").arg(wave.succeeded).arg(wave.size), warned, rolledBack, command}, ", "),
        !command.isEmpty()                                ? Report::Tone::Bad
        : wave.succeeded == wave.size && warned.isEmpty() ? Report::Tone::Good
                                                          : failureTone};
}

} // namespace

Report::Timeline timelineOf(const RunState &run)
{
    const QTimeZone zone = zoneOf(run.plan());
    const QDateTime end = lastKnownTime(run);
    const auto totalMs = static_cast<double>(std::max<qint64>(run.started().msecsTo(end), 1));
    const auto share = [&](const QDateTime &time) {
        return std::clamp(static_cast<double>(run.started().msecsTo(time)) / totalMs, 0.0, 1.0);
    };

    // Resuming opens a wave again, so the wave's start is the start of its first host if that is earlier.
    QList<QDateTime> begun;
    for (const WaveRun &wave : run.waves())
        begun << wave.opened;
    for (const HostRun &host : run.hosts()) {
        if (host.wave >= 0 && host.started.isValid() &&
            (!begun.at(host.wave).isValid() || host.started < begun.at(host.wave)))
            begun[host.wave] = host.started;
    }

    constexpr double minSpanWidth = 0.005;
    Report::Timeline timeline{.start = timeText(run.started(), zone), .end = timeText(end, zone)};
    for (int index = 0; index < run.waves().size(); ++index) {
        const WaveRun &wave = run.waves().at(index);
        const QList<QDateTime> later = run.laterFailures(index);
        Report::Timeline::Span span{waveLabel(run.plan(), index), Tr::tr("Not started"),
                                    run.plan().kind == RunKind::Rehearsal ? verdictOf(tallyOf(run))
                                                                          : waveResult(wave, later.size())};
        if (const QDateTime &from = begun.at(index); from.isValid()) {
            const QDateTime to = wave.closed.isValid() ? wave.closed : end;
            span.time = joined({timeText(from, zone).section(' ', 1, 1), label(Seconds(from.secsTo(to)))}, ", ");
            span.from = std::min(share(from), 1 - minSpanWidth);
            span.to = std::max(share(to), span.from + minSpanWidth);
        }
        timeline.spans << span;
        if (!later.isEmpty()) {
            timeline.spans << Report::Timeline::Span{
                Tr::tr("After its proof"),
                timeText(later.first(), zone).section(' ', 1, 1),
                {Tr::tr("%n failed", nullptr, static_cast<int>(later.size())), Report::Tone::Bad},
                std::min(share(later.first()), 1 - 4 * minSpanWidth),
                1};
        }
    }
    return timeline;
}

} // namespace saltlift
