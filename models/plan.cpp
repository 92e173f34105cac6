#include "models/plan.h"

#include <QHash>

#include <algorithm>

namespace saltlift {

Verdict PlannedHost::verdict() const
{
    return checks.isEmpty() ? Verdict::Pass : std::ranges::max(checks, {}, &Check::verdict).verdict;
}

qsizetype Plan::count(Intent intent) const
{
    return std::ranges::count(hosts, intent, &PlannedHost::intent);
}

QStringList Plan::limitedGroupsOf(const PlannedHost &planned) const
{
    QStringList groups = options.atOncePerGroup > 0 && kind != RunKind::Download ? planned.host.groups : QStringList();
    if (!options.limitedGroups.isEmpty())
        groups.removeIf([this](const QString &group) { return !options.limitedGroups.contains(group); });
    return groups;
}

Seconds Plan::estimate() const
{
    QHash<QString, const PlannedHost *> byName;
    for (const PlannedHost &planned : hosts)
        byName.insert(planned.host.name, &planned);

    Seconds total{0};
    for (const Wave &wave : waves) {
        Seconds longest{0};
        qsizetype rounds = (wave.hosts.size() + options.atOnce - 1) / options.atOnce;
        QHash<QString, qsizetype> groupSizes;
        for (const QString &name : wave.hosts) {
            const PlannedHost *planned = byName.value(name);
            longest = std::max(longest, planned->estimate);
            for (const QString &group : limitedGroupsOf(*planned))
                rounds = std::max(rounds, groupSizes[group]++ / options.atOncePerGroup + 1);
        }
        total += longest * rounds + (wave.gated ? options.soak : Seconds(0));
    }
    return total;
}

void shareAlike(PlannedHost &planned, const PlannedHost &other)
{
    const auto share = [&](auto... members) {
        ((planned.*members == other.*members ? void(planned.*members = other.*members) : void()), ...);
    };
    share(&PlannedHost::roles, &PlannedHost::os, &PlannedHost::reason, &PlannedHost::from, &PlannedHost::to,
          &PlannedHost::packages, &PlannedHost::pins, &PlannedHost::steps, &PlannedHost::checks, &PlannedHost::masters,
          &PlannedHost::needs);
}

QString pinDiff(const QList<PinEdit> &edits)
{
    QString diff;
    QString path;
    for (const PinEdit &edit : edits) {
        if (std::exchange(path, edit.path) != edit.path)
            diff += QStringLiteral("--- %1\n+++ %1\n").arg(path);
        diff += QStringLiteral("@@ -%1 +%1 @@\n-%2\n+%3\n").arg(QString::number(edit.line), edit.before, edit.after);
    }
    return diff;
}

} // namespace saltlift
