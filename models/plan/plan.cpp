#include "models/plan/plan.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace saltlift {

Verdict PlannedHost::verdict() const
{
    return checks.isEmpty() ? Verdict::Pass : std::ranges::max(checks, {}, &Check::verdict).verdict;
}

Outcome PlannedHost::successIn(RunKind kind) const
{
    return steps.isEmpty() || (kind == RunKind::Upgrade && from == to) ? Outcome::Current : traitsOf(kind).success;
}

qsizetype Plan::count(Intent intent) const
{
    return std::ranges::count(hosts, intent, &PlannedHost::intent);
}

qsizetype Plan::jobs() const
{
    return count(Intent::Change) - std::ranges::count_if(hosts, &PlannedHost::onlyProves);
}

int Plan::numberOf(int wave) const
{
    return waves.value(wave).takesMinions()
               ? static_cast<int>(std::ranges::count_if(waves.mid(0, wave + 1), &Wave::takesMinions))
               : 0;
}

int Plan::limitOf(const QString &group) const
{
    const bool named = options.limitedGroups.isEmpty() || options.limitedGroups.contains(group);
    const int asked = named && traits().changesHosts ? options.atOncePerGroup : 0;
    const int forReboots = rebootLimits.value(group);
    return asked > 0 && forReboots > 0 ? std::min(asked, forReboots) : std::max(asked, forReboots);
}

QStringList Plan::limitedGroupsOf(const PlannedHost &planned) const
{
    if (planned.host.groups.isEmpty() && rebootLimits.contains(QString()))
        return {QString()};
    QStringList groups = options.atOncePerGroup > 0 || !rebootLimits.isEmpty() ? planned.host.groups : QStringList();
    groups.removeIf([this](const QString &group) { return limitOf(group) == 0; });
    return groups;
}

// A long soak applies only before a gated wave. Elsewhere, and at the end of a run, it is cut to the usual soak.
Seconds Plan::soakBefore(int wave) const
{
    int previous = wave - 1;
    while (previous >= 0 && waves.at(previous).onlyProves)
        --previous;
    if (!traits().isRollout || previous < 0)
        return Seconds(0);
    const Seconds shortSoak = std::min(options.soak, usualSoak);
    if (wave >= waves.size())
        return waves.at(previous).canary || waves.at(previous).stage != Stage::Minions ? shortSoak : Seconds(0);
    return waves.at(wave).onlyProves ? Seconds(0) : waves.at(wave).gated ? options.soak : shortSoak;
}

Seconds Plan::estimate() const
{
    const QList<Seconds> times = waveEstimates();
    return std::accumulate(times.begin(), times.end(), soakBefore(static_cast<int>(waves.size())));
}

QList<Seconds> Plan::waveEstimates() const
{
    QHash<QString, const PlannedHost *> byName;
    for (const PlannedHost &planned : hosts)
        byName.insert(planned.host.name, &planned);

    QList<Seconds> times;
    for (int index = 0; index < waves.size(); ++index) {
        const Wave &wave = waves.at(index);
        Seconds longest{0};
        qsizetype rounds = (wave.hosts.size() + options.atOnce - 1) / options.atOnce;
        QHash<QString, qsizetype> groupSizes;
        for (const QString &name : wave.hosts) {
            const PlannedHost *planned = byName.value(name);
            longest = std::max(longest, planned->estimate);
            for (const QString &group : limitedGroupsOf(*planned))
                rounds = std::max(rounds, groupSizes[group]++ / limitOf(group) + 1);
        }
        times << longest * rounds + soakBefore(index);
    }
    return times;
}

void shareEqualMembers(PlannedHost &planned, const PlannedHost &other)
{
    const auto share = [&](auto... members) {
        ((planned.*members == other.*members ? void(planned.*members = other.*members) : void()), ...);
    };
    share(&PlannedHost::roles, &PlannedHost::os, &PlannedHost::reason, &PlannedHost::from, &PlannedHost::to,
          &PlannedHost::packages, &PlannedHost::pins, &PlannedHost::steps, &PlannedHost::checks, &PlannedHost::masters,
          &PlannedHost::needs, &PlannedHost::canaryFor, &PlannedHost::proofs, &PlannedHost::sample);
}

} // namespace saltlift
