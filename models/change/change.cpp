#include "models/change/change.h"

#include <numeric>

namespace saltlift {

bool Change::isContinuedBy(const PlanOptions &other) const
{
    return options.target == other.target && options.familyTargets == other.familyTargets &&
           options.ticket == other.ticket;
}

PlanOptions Change::appliedTo(PlanOptions other) const
{
    other.target = options.target;
    other.familyTargets = options.familyTargets;
    other.packages = options.packages;
    other.ticket = options.ticket;
    other.extensions = options.extensions;
    other.wheels = options.wheels;
    other.reinstallPipModules = options.reinstallPipModules;
    return other;
}

QList<ChangeRuns> changesOf(const QList<RunSummary> &runs)
{
    // Each entry is the index of a newer run of the same change, or its own index for the newest run.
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
        for (const QString &key :
             {run.id, run.change, run.parentRun, ticket.isEmpty() ? QString() : QString('\n' + ticket)}) {
            if (key.isEmpty())
                continue;
            const qsizetype own = newestOf(index);
            const qsizetype other = newestOf(firstWithKey.value(key, index));
            newer[std::max(own, other)] = std::min(own, other);
            firstWithKey[key] = std::min(own, other);
        }
    }
    QMap<qsizetype, ChangeRuns> changes;
    for (qsizetype index = 0; index < runs.size(); ++index)
        changes[newestOf(index)].prepend(runs.at(index));
    return changes.values();
}

ChangeRuns changeWith(const QList<RunSummary> &runs, const QString &id)
{
    for (const ChangeRuns &change : changesOf(runs)) {
        if (id.isEmpty() || std::ranges::find(change, id, &RunSummary::id) != change.end())
            return change;
    }
    return {};
}

QStringList idsOf(const ChangeRuns &change)
{
    QStringList ids;
    for (const RunSummary &run : change)
        ids << run.id;
    return ids;
}

QString ticketOf(const ChangeRuns &change)
{
    const auto first = std::ranges::find_if(change, [](const RunSummary &run) { return !run.ticket.isEmpty(); });
    return first == change.end() ? QString() : first->ticket;
}

} // namespace saltlift
