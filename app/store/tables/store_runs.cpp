// The record of each run: its plan and its events.

#include "app/store/tables/store_private.h"
#include "models/base/tr.h"
#include "models/json/plan_json.h"
#include "models/json/stored_json.h"

namespace saltlift {

namespace {

Error noSuchRun(const QString &id)
{
    return {ErrorId::NoSuchRun, id.isEmpty() ? Tr::tr("There is no run yet.") : Tr::tr("There is no run %1.").arg(id)};
}

} // namespace

std::optional<Error> Store::Private::insertEvents(const Events &events)
{
    for (const Event &event : events) {
        if (auto error = database->execute("INSERT INTO events (run, position, json) VALUES (?,?,?)",
                                           {index->run(), index->eventCount(), QString::fromUtf8(eventToJson(event))}))
            return error;
        index->apply(event);
    }
    return index->save(*database);
}

std::optional<Error> Store::createRun(const Run &run)
{
    // A plan that cannot be read back could never be resumed, so it is refused before the run starts.
    const QByteArray json = planToLines(run.plan);
    if (json.size() > largestPlanFile || inconsistency(run.plan))
        return planFromJson(json, Tr::tr("The plan of run %1").arg(run.id)).error();
    const QByteArray compressed = qCompress(json, 1);

    d->index.emplace(Run{.id = run.id, .plan = run.plan});
    d->index->markAllHosts();
    auto failure = d->write(Durability::PowerCut, [&]() -> std::optional<Error> {
        if (const auto taken = d->database->number("SELECT count(*) FROM runs WHERE id = ?", {run.id}); taken && *taken)
            return Error{ErrorId::RunExists, Tr::tr("There is a run %1 already.").arg(run.id)};
        if (auto error =
                d->database->execute("INSERT INTO runs (id, kind, ticket, hosts, parent, change) VALUES (?,?,?,?,?,?)",
                                     {run.id, idOf(run.plan.kind), run.plan.options.ticket, run.plan.hosts.size(),
                                      run.plan.parentRun, run.change}))
            return error;
        if (auto error =
                d->database->execute("INSERT INTO plans VALUES (?,?,?)", {run.id, compressed, digest(run.plan)}))
            return error;
        return d->insertEvents(run.events);
    });
    if (failure)
        d->index.reset();
    return failure;
}

std::optional<Error> Store::append(const QString &run, const Events &events, Durability durability)
{
    if (run.isEmpty())
        return noSuchRun(run);
    // This is outside the transaction, so that the run's driver does not wait while another process reads a large plan.
    if (!d->index || d->index->run() != run) {
        const auto stored = this->run(run);
        if (!stored)
            return stored.error();
        d->index.emplace(*stored);
    }
    auto failure = d->write(durability, [&]() -> std::optional<Error> {
        const auto fromOthers = eventsFrom(run, d->index->eventCount());
        if (!fromOthers)
            return fromOthers.error();
        d->index->catchUp(*fromOthers);
        return d->insertEvents(events);
    });
    if (failure)
        d->index.reset();
    return failure;
}

Result<Events> Store::eventsFrom(const QString &run, qsizetype first)
{
    const auto rows = d->database->rows(
        "SELECT position, json FROM events WHERE run = ? AND position >= ? ORDER BY position", {run, first});
    if (!rows)
        return rows.error();
    Events events;
    events.reserve(rows->size());
    for (const Database::Row &row : *rows) {
        const qsizetype position = first + events.size();
        auto event = eventFromJson(row.at(1).toByteArray());
        if (!event || row.at(0).toLongLong() != position)
            return damagedStore(d->database->path(),
                                Tr::tr("event %1 of run %2 cannot be read").arg(QString::number(position), run));
        events << std::move(*event);
    }
    return events;
}

Result<Run> Store::run(const QString &id)
{
    const QString select =
        "SELECT run, compressed_json, digest, change FROM plans JOIN runs ON runs.id = run WHERE run = ";
    const auto rows = id.isEmpty() ? d->database->rows(select + "(SELECT id FROM runs ORDER BY number DESC LIMIT 1)")
                                   : d->database->rows(select + '?', {id});
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return noSuchRun(id);
    const QString found = rows->first().at(0).toString();
    auto plan = planFromJson(qUncompress(rows->first().at(1).toByteArray()), Tr::tr("The plan of run %1").arg(found));
    if (!plan)
        return damagedStore(d->database->path(), plan.error().message);
    if (const QVariant stored = rows->first().at(2); !stored.isNull())
        plan->fileDigest = stored.toString();
    auto events = eventsFrom(found, 0);
    if (!events)
        return events.error();
    return Run{
        .id = found, .plan = std::move(*plan), .events = std::move(*events), .change = rows->first().at(3).toString()};
}

Result<int> Store::prune(const QDateTime &before)
{
    const auto old = d->database->rows("SELECT id FROM runs WHERE finished < ?", {storedTime(before)});
    if (!old)
        return old.error();
    int removed = 0;
    // Each run has its own transaction, so that a run in progress in another process never waits long.
    for (const Database::Row &row : *old) {
        const QString id = row.first().toString();
        if (d->folder.isLocked(id))
            continue;
        const auto failure = d->write(Durability::PowerCut, [&]() -> std::optional<Error> {
            const auto gone = d->database->rows("DELETE FROM runs WHERE id = ? AND finished < ? RETURNING id",
                                                {id, storedTime(before)});
            if (!gone)
                return gone.error();
            removed += static_cast<int>(gone->size());
            return d->database->execute(
                "DELETE FROM changes WHERE edited < ? AND id NOT IN (SELECT change FROM runs WHERE change IS NOT NULL)",
                {storedTime(before)});
        });
        if (failure)
            return *failure;
        if (d->index && d->index->run() == id)
            d->index.reset();
    }
    return removed;
}

} // namespace saltlift
