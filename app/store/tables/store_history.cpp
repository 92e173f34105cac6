// The lists across runs, read from the tables that RunIndex keeps.

#include "app/store/tables/store_private.h"
#include "models/base/tr.h"
#include "models/json/stored_json.h"
#include "models/run/schedule/failure_in_run.h"

namespace saltlift {

namespace {

constexpr int durationsSampled = 200;
constexpr int recentRuns = 200;

std::optional<HostResult> storedResult(const QVariant &json)
{
    const auto event = eventFromJson(json.toByteArray());
    const auto *ended = event ? event->as<events::HostEnded>() : nullptr;
    return ended ? std::optional(ended->result) : std::nullopt;
}

QStringList guardedHostsAfter(const Event &last)
{
    return last.visit([](const events::Finished &finished) { return finished.hosts; },
                      [](const events::GuardsSeen &seen) { return seen.hosts; },
                      [](const auto &) { return QStringList(); });
}

RunKind storedKind(const QVariant &id)
{
    return fromId<RunKind>(id.toString()).value_or(RunKind::Upgrade);
}

} // namespace

Result<QList<RunSummary>> Store::runs()
{
    const auto rows = d->database->rows("SELECT id, kind, ticket, who, started, finished, hosts, succeeded, failed, "
                                        "skipped, parent, status, soak_end, change FROM runs ORDER BY number DESC");
    if (!rows)
        return rows.error();
    QList<RunSummary> summaries;
    for (const Database::Row &row : *rows) {
        summaries << RunSummary{.id = row.at(0).toString(),
                                .kind = storedKind(row.at(1)),
                                .ticket = row.at(2).toString(),
                                .who = row.at(3).toString(),
                                .started = timeOfStored(row.at(4)),
                                .finished = timeOfStored(row.at(5)),
                                .hosts = row.at(6).toInt(),
                                .succeeded = row.at(7).toInt(),
                                .failed = row.at(8).toInt(),
                                .skipped = row.at(9).toInt(),
                                .driven = d->folder.isLocked(row.at(0).toString()),
                                .parentRun = row.at(10).toString(),
                                .status = row.at(5).isNull()
                                              ? fromId<RunStatus>(row.at(11).toString()).value_or(RunStatus::Running)
                                              : RunStatus::Finished,
                                .soakEnd = timeOfStored(row.at(12)),
                                .commandFailed = row.at(11).toString() == commandFailedStatus,
                                .change = row.at(13).toString()};
    }
    return summaries;
}

Result<QList<HostHistoryEntry>> Store::history(const QString &host)
{
    const auto rows = d->database->rows("SELECT run, runs.kind, time, from_version, json FROM outcomes "
                                        "JOIN runs ON runs.id = run WHERE host = ? ORDER BY number DESC",
                                        {host});
    if (!rows)
        return rows.error();
    QList<HostHistoryEntry> entries;
    for (const Database::Row &row : *rows) {
        const QString id = row.at(0).toString();
        const auto result = storedResult(row.at(4));
        if (!result)
            return damagedStore(d->database->path(),
                                Tr::tr("the outcome of %1 in run %2 cannot be read").arg(host, id));
        entries << HostHistoryEntry{.run = id,
                                    .kind = storedKind(row.at(1)),
                                    .time = timeOfStored(row.at(2)),
                                    .from = Version(row.at(3).toString()),
                                    .result = *result};
    }
    return entries;
}

Result<QMap<QString, QStringList>> Store::activeGuards()
{
    const auto rows = d->database->rows(
        "SELECT id, (SELECT json FROM events WHERE run = runs.id ORDER BY position DESC LIMIT 1) FROM runs "
        "WHERE kind = 'upgrade' AND finished IS NOT NULL ORDER BY number DESC LIMIT ?",
        {recentRuns});
    if (!rows)
        return rows.error();
    QMap<QString, QStringList> hosts;
    for (const Database::Row &row : *rows) {
        if (const auto last = eventFromJson(row.at(1).toByteArray()); last && !guardedHostsAfter(*last).isEmpty())
            hosts.insert(row.at(0).toString(), guardedHostsAfter(*last));
    }
    return hosts;
}

Result<OpenFailures> Store::openFailures()
{
    // A repair clears nothing: it neither soaks a canary nor compares what a master serves.
    const QString provenLater = QStringLiteral(
        "EXISTS (SELECT 1 FROM outcomes later JOIN runs next ON next.id = later.run WHERE later.host = %1 "
        "AND next.number > runs.number AND later.kind IN ('upgrade', 'rollback') "
        "AND json_extract(later.json, '$.result.outcome') IN ('upgraded', 'current', 'rolled-back') "
        "AND json_extract(later.json, '$.result.proofs') IS NOT NULL)");
    const auto runs = d->database->rows(
        "SELECT id FROM runs WHERE kind IN ('upgrade', 'rollback') AND (finished IS NULL OR (failed > 0 AND EXISTS ("
        "SELECT 1 FROM outcomes own WHERE own.run = runs.id "
        "AND json_extract(own.json, '$.result.outcome') IN ('failed', 'unknown') AND NOT " +
        provenLater.arg("own.host") + "))) ORDER BY number DESC");
    if (!runs)
        return runs.error();
    OpenFailures failures;
    for (const Database::Row &row : *runs) {
        const auto stored = run(row.first().toString());
        if (!stored)
            return stored.error();
        const RunState state(*stored);
        for (int index = 0; index < state.hosts().size(); ++index) {
            const QString &name = state.plan().hosts.at(index).host.name;
            const auto failure = failures.contains(name) ? std::nullopt : failureIn(state, index);
            if (!failure)
                continue;
            const auto cleared =
                d->database->number("SELECT " + provenLater.arg("?") + " FROM runs WHERE id = ?", {name, state.id()});
            if (!cleared)
                return cleared.error();
            if (*cleared == 0)
                failures.insert(name, *failure);
        }
    }
    return failures;
}

Result<QHash<QString, Rehearsal>> Store::rehearsalsSince(const QDateTime &time)
{
    const auto rows = d->database->rows("SELECT host, json FROM outcomes WHERE time >= ? "
                                        "AND json_extract(json, '$.result.rehearsal') IS NOT NULL ORDER BY time",
                                        {storedTime(time)});
    if (!rows)
        return rows.error();
    QHash<QString, Rehearsal> rehearsals;
    for (const Database::Row &row : *rows) {
        if (const auto result = storedResult(row.at(1)); result && result->rehearsal)
            rehearsals.insert(row.at(0).toString(), *result->rehearsal);
    }
    return rehearsals;
}

QList<Seconds> Store::durations(RunKind kind, Stage stage)
{
    QList<Seconds> result;
    if (const auto rows = d->database->rows("SELECT seconds FROM outcomes WHERE kind = ? AND stage = ? "
                                            "AND seconds IS NOT NULL ORDER BY time DESC LIMIT ?",
                                            {idOf(kind), idOf(stage), durationsSampled})) {
        for (const Database::Row &row : *rows)
            result << Seconds(row.first().toLongLong());
    }
    return result;
}

} // namespace saltlift
