#include "models/waves.h"

#include <QSet>

namespace saltlift {

namespace {

QList<Wave> minionWaves(const QStringList &minions, const PlanOptions &options)
{
    const QSet<QString> canaries(options.canaries.begin(), options.canaries.end());
    Wave named;
    QStringList rest;
    for (const QString &name : minions)
        (canaries.contains(name) ? named.hosts : rest) << name;

    QList<Wave> waves;
    if (!named.hosts.isEmpty())
        waves << named;
    qsizetype dealt = 0;
    for (const Amount &amount : options.waves + QList<Amount>{{100, true}}) {
        const qsizetype size = std::min<qsizetype>(amount.of(minions.size()), rest.size() - dealt);
        if (size > 0)
            waves << Wave{.hosts = rest.mid(std::exchange(dealt, dealt + size), size)};
    }

    QList<Wave> moved(waves.size());
    for (qsizetype i = 0; i < waves.size(); ++i) {
        for (const QString &name : waves.at(i).hosts) {
            const qsizetype wave = options.moves.value(name, static_cast<int>(i) + 1);
            moved.resize(std::max(moved.size(), wave));
            moved[wave - 1].hosts << name;
            moved[wave - 1].number = static_cast<int>(wave);
        }
    }
    moved.removeIf([](const Wave &wave) { return wave.hosts.isEmpty(); });
    if (moved.size() > 1)
        moved.first().canary = !options.canaries.isEmpty() || !options.waves.isEmpty();
    return moved;
}

} // namespace

QList<Wave> dealWaves(const Plan &plan)
{
    QList<Wave> masters;
    QStringList minions;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change)
            continue;
        if (planned.stage == Stage::Minions || plan.kind == RunKind::Download)
            minions << planned.host.name;
        else
            masters << Wave{planned.stage, {planned.host.name}};
    }
    if (plan.kind == RunKind::Download)
        return minions.isEmpty() ? QList<Wave>() : QList<Wave>{{Stage::Minions, minions}};

    const QList<Wave> rest = minionWaves(minions, plan.options);
    QList<Wave> waves = plan.kind == RunKind::Rollback ? rest + masters : masters + rest;
    for (qsizetype i = 1; i < waves.size(); ++i)
        waves[i].gated = waves.at(i).stage == Stage::Minions || waves.at(i - 1).stage == Stage::Minions;
    return waves;
}

} // namespace saltlift
