#include "models/fleet/saved/fleet_counts.h"

#include "models/base/tr.h"

#include <numeric>

namespace saltlift {

Position positionOf(const HostRecord &record)
{
    if (!record.facts() || !record.facts()->core())
        return Position::NotKnown;
    if (record.has(Severity::Error))
        return Position::Broken;
    // In the middle of an install, a host is on neither version.
    return record.behind || record.facts()->isHalfInstalled() ? Position::Behind : Position::AtTarget;
}

QString label(Position position)
{
    switch (position) {
    case Position::AtTarget: return Tr::tr("At the target");
    case Position::Behind: return Tr::tr("Behind");
    case Position::Broken: return Tr::tr("Broken");
    case Position::NotKnown: break;
    }
    return Tr::tr("Not known");
}

int HostCounts::total() const
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

FleetCounts FleetCounts::of(const HostRecords &records)
{
    FleetCounts counts;
    for (const HostRecord &record : records)
        counts.add(record, positionOf(record));
    return counts;
}

void FleetCounts::add(const HostRecord &record, Position position)
{
    if (!record.sameAs.isEmpty())
        return;
    ++all[position];
    for (const QString &group : record.host.groups)
        ++byGroup[group][position];
    for (const QString &master : record.masters)
        ++byMaster[master][position];
}

} // namespace saltlift
