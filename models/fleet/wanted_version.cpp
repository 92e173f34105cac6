#include "models/fleet/wanted_version.h"

namespace saltlift {

namespace {

std::optional<Release> defaultReleaseOf(const HostRecord &record, const Fleet &fleet, QStringList &visited)
{
    visited << record.host.name;
    std::optional<Release> lowest;
    for (const HostRecord *master : fleet.mastersAbove(record)) {
        if (visited.contains(master->host.name) || !master->facts())
            continue;
        if (const auto release = defaultReleaseOf(*master, fleet, visited); release && (!lowest || release < lowest))
            lowest = release;
    }
    const auto own = record.facts()->has(Role::Master) ? masterRelease(record) : record.facts()->installed().release();
    return lowest || !own ? lowest : newestFinal(*record.facts(), own->majorVersion);
}

} // namespace

std::optional<Release> newestFinal(const Facts &facts, std::optional<int> majorVersion)
{
    std::optional<Release> newest = facts.installed().release();
    for (const Version &version : facts.available()) {
        if (const auto release = version.release();
            release && release->isFinal() && (!majorVersion || release->majorVersion == *majorVersion))
            newest = std::max(newest, release);
    }
    return newest;
}

std::optional<Release> defaultRelease(const HostRecord &record, const Fleet &fleet)
{
    QStringList visited;
    return defaultReleaseOf(record, fleet, visited);
}

bool isBehind(const HostRecord &record, const Fleet &fleet)
{
    const Facts *facts = record.facts();
    if (!facts || !facts->core())
        return false;
    const bool named = !fleet.target().isEmpty();
    // SUSE's packages always have the same release number, so a named release never applies to them.
    if (facts->family() == Family::Suse)
        return !named && !record.candidate().isEmpty() &&
               std::is_gt(record.candidate().compare(facts->installed(), facts->order()));
    return facts->installed().release() < (named ? Release::parse(fleet.target()) : defaultRelease(record, fleet));
}

} // namespace saltlift
