#include "models/views/changes/change_rows.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"
#include "models/views/details/evidence.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

// Summaries cannot show whether a later run has fixed an earlier run's failures; that needs the full runs.
std::pair<Tone, QString> stateOf(const ChangeRuns &change, const QDateTime &now)
{
    const auto open = std::ranges::find_if(change, [](const RunSummary &run) { return !run.finished.isValid(); });
    if (open != change.end() && !open->driven)
        return {Tone::Warning, Tr::tr("Interrupted")};
    if (open != change.end())
        return {open->status == RunStatus::Running ? Tone::Busy : Tone::Warning, runActivityText(*open, now)};
    const RunSummary &last = change.last();
    if (last.kind == RunKind::Rehearsal)
        return {Tone::Note, Tr::tr("%n rehearsed", nullptr, last.succeeded)};
    if (last.failed > 0)
        return {Tone::Error, Tr::tr("%n failed", nullptr, last.failed)};
    if (std::ranges::any_of(change, &RunSummary::commandFailed))
        return {Tone::Error, Tr::tr("A command failed")};
    const auto wentWell = [](const RunSummary &run) {
        return run.succeeded == run.hosts && run.kind != RunKind::Rollback;
    };
    if (std::ranges::all_of(change, wentWell))
        return {Tone::Good,
                Tr::tr("%n succeeded", nullptr, std::ranges::max(change, {}, &RunSummary::hosts).succeeded)};
    if (change.size() > 1)
        return {Tone::Note, Tr::tr("%n run(s)", nullptr, static_cast<int>(change.size()))};
    if (last.skipped > 0)
        return {Tone::Skipped, Tr::tr("%n skipped", nullptr, last.skipped)};
    return {Tone::Good, Tr::tr("%n succeeded", nullptr, last.succeeded)};
}

void addStillFailed(Details &details, const RunsInView &runs, const QStringList &failed)
{
    QMap<QString, QStringList> byCause;
    for (const QString &name : failed) {
        if (const HostInRun part = runs.partOf(name); part.run && part.result())
            byCause[failureCauseText(*part.result())] << name;
    }
    addDetail(details, Detail::Kind::Heading, Tr::tr("What needs attention"));
    if (failed.isEmpty())
        addDetail(details, Detail::Kind::Line, Tr::tr("No host is left failed."), Tone::Good);
    for (auto entry = byCause.cbegin(); entry != byCause.cend(); ++entry) {
        addDetail(details, Detail::Kind::Line, someOf(*entry, 5), Tone::Error);
        addDetail(details, Detail::Kind::Aside, entry.key());
    }
}

void addEventList(Details &details, const RunsInView &runs)
{
    constexpr qsizetype most = 40;
    QMultiMap<QDateTime, QString> lines;
    for (const auto &run : runs.runs) {
        const QString kind = label(run->plan().kind);
        lines.insert(run->started(), Tr::tr("%1 started: %2.").arg(run->startedBy(), kind));
        for (const Event &event : run->decisions().last(std::min(most, run->decisions().size())))
            lines.insert(event.time, describe(event, run->plan()));
        if (run->isFinished()) {
            const QString result =
                run->plan().kind == RunKind::Rehearsal ? tallyOf(*run).headline() : countsOf(sumOf(run->waves()));
            lines.insert(run->finished(), Tr::tr("%1 finished: %2.").arg(kind, result));
        }
    }
    addDetail(details, Detail::Kind::Heading, Tr::tr("What happened, the latest first"));
    QStringList latestFirst;
    for (auto line = lines.cbegin(); line != lines.cend(); ++line)
        latestFirst.prepend(line.key().toLocalTime().toString("HH:mm:ss  ") + *line);
    for (const QString &line : latestFirst.mid(0, most))
        addDetail(details, Detail::Kind::Aside, line);
}

} // namespace

QString runActivityText(const RunSummary &run, const QDateTime &now)
{
    if (run.status == RunStatus::Running && now < run.soakEnd)
        return Tr::tr("Soaking until %1").arg(run.soakEnd.toLocalTime().toString("HH:mm"));
    return label(run.status);
}

QString kindsText(const QList<RunKind> &kinds)
{
    QStringList words;
    for (const RunKind kind : kinds) {
        const qsizetype count = kinds.count(kind);
        words << (count == 1 ? label(kind) : label(kind) + QStringLiteral(" × ") + QString::number(count));
    }
    words.removeDuplicates();
    return words.join(", ");
}

TextRows changeRows(const QList<ChangeRuns> &changes, const QDateTime &now)
{
    TextRows rows;
    for (const ChangeRuns &change : changes) {
        const auto [tone, state] = stateOf(change, now);
        const QString ticket = ticketOf(change);
        const QString when = change.first().started.toLocalTime().toString("MM-dd HH:mm");
        const auto main =
            std::ranges::find_if(change, [](const RunSummary &run) { return traitsOf(run.kind).changesHosts; });
        const RunKind kind = main == change.end() ? change.last().kind : main->kind;
        rows << TextRow{
            change.first().id, {(ticket.isEmpty() ? label(kind) : ticket) + QStringLiteral(" · ") + when, state}, tone};
    }
    return rows;
}

Details changeDetails(const RunsInView &runs, const QStringList &failed)
{
    const RunState *main = runs.mainRun();
    if (!main)
        return {{Detail::Kind::Aside, Tr::tr("No change is in view. Plan an upgrade, or choose an earlier change.")}};
    Details details;
    addStillFailed(details, runs, failed);
    addDetail(details, Detail::Kind::Heading, Tr::tr("Limits"));
    addDetail(details, Detail::Kind::Aside, describe(main->limits(), main->plan()));
    addEventList(details, runs);
    return details;
}

TextRows historyRows(const QList<HostHistoryEntry> &entries)
{
    TextRows rows;
    for (const HostHistoryEntry &entry : entries) {
        const HostResult &result = entry.result;
        rows << TextRow{entry.run,
                        {label(result), shortTime(entry.time),
                         versionChange(entry.from, result.agentDown || !result.running.isEmpty() ? result.running
                                                                                                 : result.installed),
                         label(entry.kind), failureCauseText(result)},
                        markOf(result)};
    }
    return rows;
}

} // namespace saltlift
