#include "models/fleet/gateway_search.h"

#include <algorithm>

namespace saltlift {

QStringList candidateMasters(const Fleet &fleet, const QSet<QString> &tried)
{
    QStringList direct;
    QStringList others;
    qsizetype othersTried = 0;
    for (const HostRecord &record : fleet.records()) {
        const Host &host = record.host;
        const bool knownToBeNone = record.facts() && !record.facts()->master;
        if (tried.contains(host.name))
            othersTried += host.route == Route::Ssh ? 0 : 1;
        else if (host.route == Route::Ssh && !knownToBeNone)
            direct << host.name;
        else if (host.route != Route::Ssh && (!host.gateways || record.seen.error) && !knownToBeNone)
            others << host.name;
    }
    std::ranges::stable_partition(others, [](const QString &name) {
        return name.contains("master", Qt::CaseInsensitive) || name.contains("salt", Qt::CaseInsensitive) ||
               name.contains("syndic", Qt::CaseInsensitive);
    });
    return direct.isEmpty() ? others.mid(0, 1 + 3 * othersTried) : direct;
}

QStringList likelyGateways(const Fleet &fleet, const QStringList &names)
{
    constexpr qsizetype mostGuesses = 4;
    QStringList masters;
    QStringList unknown;
    bool anyRouted = false;
    for (const QString &name : names) {
        const HostRecord &record = fleet.at(name);
        if (record.host.route != Route::Ssh)
            anyRouted = true;
        else if (!record.facts())
            unknown << name;
        else if (record.facts()->master)
            masters << name;
    }
    if (!anyRouted)
        return {};
    return unknown.size() <= mostGuesses ? masters + unknown : masters;
}

} // namespace saltlift
