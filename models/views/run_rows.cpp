#include "models/views/run_rows.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/labels.h"
#include "models/run/wave_gate.h"
#include "models/views/wording.h"

#include <QLocale>
#include <QTimeZone>

namespace saltlift {

namespace {

int waitingHosts(const RunState &run)
{
    size_t waiting = 0;
    for (const WaveRun &wave : run.waves())
        waiting += wave.waiting.size();
    return static_cast<int>(waiting);
}

QString countsInWords(const RunState &run)
{
    QStringList parts;
    const auto add = [&parts](const QString &word, int count) {
        if (count > 0)
            parts << Tr::tr("%1: %2").arg(word, QLocale().toString(count));
    };
    for (size_t value = 0; value < enumIds<Outcome>.size(); ++value)
        add(label(static_cast<Outcome>(value)), run.count(static_cast<Outcome>(value)));
    add(Tr::tr("In progress"), static_cast<int>(run.active().size()));
    add(label(Phase::Waiting), waitingHosts(run));
    return parts.join(QStringLiteral("  ·  "));
}

QString endingNote(const RunState &run)
{
    QStringList names;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const auto &result = run.hosts().at(index).result;
        if (result && isFailure(result->outcome))
            names << run.plan().hosts.at(index).host.name;
    }
    QStringList parts;
    if (!run.haltReason().isEmpty())
        parts << run.haltReason();
    if (!run.stoppedBy().isEmpty())
        parts << Tr::tr("Stopped by %1.").arg(run.stoppedBy());
    if (!names.isEmpty())
        parts << Tr::tr("Still needs attention: %1.").arg(someOf(names));
    return parts.join(' ');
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
        total += each * ((left + plan.options.atOnce - 1) / plan.options.atOnce);
        if (!wave.opened.isValid())
            total += plan.soakBefore(index);
    }
    return total;
}

RunHeadline runHeadline(const RunState &run, Driver driver)
{
    const Plan &plan = run.plan();
    RunHeadline headline{Tone::Busy, label(run.status()), countsInWords(run), {}};
    if (run.isFinished()) {
        headline.tone = run.allWell() ? Tone::Good : run.failures() > 0 ? Tone::Error : Tone::Warning;
        headline.title = run.allWell() ? Tr::tr("Finished successfully") : Tr::tr("Finished, with hosts left undone");
        headline.note = endingNote(run);
    } else if (driver == Driver::Nobody) {
        headline = {
            Tone::Warning, Tr::tr("Interrupted"), headline.counts,
            Tr::tr("Jobs that had begun continued by themselves. Resume to read their results and continue the run.")};
    } else if (run.status() == RunStatus::AwaitingApproval) {
        headline.tone = Tone::Warning;
        headline.note = Tr::tr("%1 starts once you approve it.").arg(waveLabel(plan, run.currentWave()));
    } else if (run.status() == RunStatus::AwaitingDecision) {
        headline.tone = Tone::Warning;
        headline.note = Tr::tr("Putting minimum_auth_version back shuts out: %1.").arg(someOf(run.stragglers(), 20));
    } else if (run.status() != RunStatus::Running) {
        headline.tone = Tone::Waiting;
        headline.note =
            (run.haltReason() + ' ' + Tr::tr("No further host starts; those in progress finish.")).trimmed();
    } else if (driver == Driver::AnotherProcess) {
        headline.note = Tr::tr("This run is in progress in another Saltlift.");
    }
    const QString what = (label(plan.kind) + ' ' + plan.options.ticket).trimmed();
    headline.title = Tr::tr("%1: %2").arg(what, headline.title);
    return headline;
}

QString windowTime(const QDateTime &time, const QString &zone)
{
    const QDateTime shown = zone.isEmpty() ? time.toLocalTime() : time.toTimeZone(QTimeZone(zone.toUtf8()));
    return QLocale().toString(shown.date(), QLocale::ShortFormat) + shown.toString(" HH:mm ") +
           shown.timeZoneAbbreviation();
}

QString runClock(const RunState &run, const QDateTime &now)
{
    if (run.isFinished()) {
        return Tr::tr("Started %1 by %2, took %3")
            .arg(shortTime(run.started()), run.startedBy(), label(Seconds(run.started().secsTo(run.finished()))));
    }
    const PlanOptions &options = run.plan().options;
    QStringList parts;
    const int wave = run.currentWave();
    if (const QDateTime end = soakEnd(run, wave);
        now < end && run.status() == RunStatus::Running && run.active().empty())
        parts << Tr::tr("Soaking for another %1").arg(label(Seconds(now.secsTo(end) + 1)));
    if (options.start.isValid() && now < options.start) {
        parts << Tr::tr("The window opens in %1 (%2)")
                     .arg(label(Seconds(now.secsTo(options.start))), windowTime(options.start, options.timeZone));
    } else if (options.end.isValid()) {
        const QString end = windowTime(options.end, options.timeZone);
        parts << (now < options.end
                      ? Tr::tr("%1 left in the window (until %2)").arg(label(Seconds(now.secsTo(options.end))), end)
                      : Tr::tr("The window closed at %1").arg(end));
    } else {
        parts << Tr::tr("Running for %1").arg(label(Seconds(std::max<qint64>(0, run.started().secsTo(now)))));
    }
    if (const Seconds left = timeToGo(run); left > Seconds(0))
        parts << Tr::tr("about %1 of work to go").arg(label(left));
    return parts.join(QStringLiteral("  ·  "));
}

TextRows waveRows(const RunState &run)
{
    TextRows rows;
    for (int index = 0; index < run.waves().size(); ++index) {
        const WaveRun &wave = run.waves().at(index);
        auto [tone, state] = std::pair(Tone::Waiting, label(Phase::Waiting));
        if (wave.closed.isValid() || run.isFinished() || (!wave.opened.isValid() && wave.waiting.empty())) {
            tone = wave.failed > 0 ? Tone::Error : wave.succeeded < wave.size ? Tone::Skipped : Tone::Good;
            state = wave.succeeded + wave.failed > 0 ? label(Phase::Done) : label(Outcome::Skipped);
        } else if (index == run.currentWave() && run.status() == RunStatus::AwaitingApproval) {
            std::tie(tone, state) = std::pair(Tone::Warning, label(RunStatus::AwaitingApproval));
        } else if (wave.opened.isValid()) {
            std::tie(tone, state) = std::pair(Tone::Busy, label(RunStatus::Running));
        }
        QStringList counts{Tr::tr("%1 of %2 done").arg(wave.succeeded).arg(wave.size)};
        if (wave.failed > 0)
            counts << Tr::tr("%n failed", nullptr, wave.failed);
        if (wave.skipped > 0)
            counts << Tr::tr("%n skipped", nullptr, wave.skipped);
        rows << TextRow{QString::number(index), {waveLabel(run.plan(), index), state, counts.join(", ")}, tone};
    }
    return rows;
}

TextRows decisionRows(const RunState &run)
{
    TextRows rows;
    for (const Event &event : run.decisions())
        rows << TextRow{QString::number(rows.size()), {shortTime(event.time), describe(event, run.plan())}};
    return rows;
}

TextRows runRows(const QList<RunSummary> &runs)
{
    TextRows rows;
    for (const RunSummary &run : runs) {
        auto [tone, state] = std::pair(Tone::Good, Tr::tr("%n succeeded", nullptr, run.succeeded));
        if (!run.finished.isValid()) {
            tone = run.driven ? Tone::Busy : Tone::Warning;
            state = run.driven ? label(RunStatus::Running) : Tr::tr("Interrupted");
        } else if (run.failed > 0) {
            std::tie(tone, state) = std::pair(Tone::Error, Tr::tr("%n failed", nullptr, run.failed));
        } else if (run.skipped > 0) {
            std::tie(tone, state) = std::pair(Tone::Skipped, Tr::tr("%n skipped", nullptr, run.skipped));
        }
        const QString what = (label(run.kind) + ' ' + run.ticket).trimmed();
        rows << TextRow{run.id, {Tr::tr("%1: %2").arg(what, state), shortTime(run.started)}, tone};
    }
    return rows;
}

TextRows historyRows(const QList<HostHistoryEntry> &entries)
{
    TextRows rows;
    for (const HostHistoryEntry &entry : entries) {
        const HostResult &result = entry.result;
        rows << TextRow{entry.run,
                        {label(result.outcome), shortTime(entry.time), label(entry.kind),
                         versionChange(entry.from, result.installed), result.reason},
                        markOf(result.outcome)};
    }
    return rows;
}

} // namespace saltlift
