#include "models/change/change.h"

#include <numeric>

namespace saltlift {

QList<Change> changesOf(const QList<RunSummary> &runs)
{
    // Each run points towards the newest of its change.
    QList<qsizetype> newer(runs.size());
    std::iota(newer.begin(), newer.end(), 0);
    const auto newestOf = [&](qsizetype run) {
        while (newer.at(run) != run)
            run = newer.at(run);
        return run;
    };
    QHash<QString, qsizetype> firstWithKey;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const RunSummary &run = runs.at(index);
        const QString ticket = run.ticket.trimmed().toCaseFolded();
        for (const QString &key : {run.id, run.parentRun, ticket.isEmpty() ? QString() : QString('\n' + ticket)}) {
            if (key.isEmpty())
                continue;
            const qsizetype own = newestOf(index);
            const qsizetype other = newestOf(firstWithKey.value(key, index));
            firstWithKey[key] = newer[std::max(own, other)] = std::min(own, other);
        }
    }
    QMap<qsizetype, Change> changes;
    for (qsizetype index = 0; index < runs.size(); ++index)
        changes[newestOf(index)].prepend(runs.at(index));
    return changes.values();
}

Change changeWith(const QList<RunSummary> &runs, const QString &id)
{
    for (const Change &change : changesOf(runs)) {
        if (id.isEmpty() || std::ranges::find(change, id, &RunSummary::id) != change.end())
            return change;
    }
    return {};
}

QStringList idsOf(const Change &change)
{
    QStringList ids;
    for (const RunSummary &run : change)
        ids << run.id;
    return ids;
}

QString ticketOf(const Change &change)
{
    const auto first = std::ranges::find_if(change, [](const RunSummary &run) { return !run.ticket.isEmpty(); });
    return first == change.end() ? QString() : first->ticket;
}

} // namespace saltlift
