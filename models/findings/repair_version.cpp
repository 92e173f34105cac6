#include "models/findings/repair_version.h"

#include <algorithm>

namespace saltlift {

bool isAvailable(const Facts &facts, const Version &version)
{
    return !version.isEmpty() && std::ranges::all_of(facts.packages, [&](const Package &package) {
        return !needsArchive(package, version) || package.offered.contains(version) || package.cached.contains(version);
    });
}

bool needsArchive(const Package &package, const Version &version)
{
    return package.version != version || package.state == PackageState::NeedsReinstall ||
           package.state == PackageState::Duplicated;
}

Version versionToGoBackTo(const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    const auto limit = oldestMasterRelease(record, fleet);
    if (!limit)
        return {};
    const auto logged = std::ranges::find_if(facts.history.rbegin(), facts.history.rend(), [&](const Version &version) {
        return version.release() && version.release() <= limit;
    });
    if (logged != facts.history.rend() && isAvailable(facts, *logged))
        return *logged;
    const QList<Version> available = facts.available();
    const auto same = std::ranges::find(available.rbegin(), available.rend(), limit, &Version::release);
    return same == available.rend() ? Version() : *same;
}

Version versionToRepairTo(const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    if (facts.packages.isEmpty())
        return {};
    const auto [oldest, newest] = std::ranges::minmax(facts.packages, [&](const Package &a, const Package &b) {
        return std::is_lt(a.version.compare(b.version, facts.order()));
    });
    if (!facts.isHalfInstalled())
        return newest.version;

    const auto masters = fleet.mastersAbove(record);
    const bool allMastersKnown =
        record.unknownMasters.isEmpty() && !record.masters.isEmpty() &&
        std::ranges::all_of(masters, [](const HostRecord *master) { return masterRelease(*master).has_value(); });
    const bool hasNoMaster = (facts.has(Role::Master) || facts.masterless) && facts.masterNames.isEmpty();
    const auto limit = oldestMasterRelease(record, fleet);
    const auto allowed = [&](const Version &version) { return !limit || version.release() <= limit; };
    const Version lastFullyInstalled = facts.history.isEmpty() ? oldest.version : facts.history.last();

    QList<Version> candidates;
    if (allMastersKnown || hasNoMaster)
        candidates << newest.version;
    candidates << lastFullyInstalled << oldest.version;
    // If some master's release is not known, only a release that has run here before is known to be safe.
    candidates.removeIf([&](const Version &version) {
        return !allowed(version) ||
               (!allMastersKnown && !hasNoMaster && version.release() > lastFullyInstalled.release());
    });
    // A host that was already newer than its master is repaired at that version. Only the operator may downgrade it.
    if (!facts.history.isEmpty() && !allowed(lastFullyInstalled))
        candidates << lastFullyInstalled;
    else if (allMastersKnown)
        candidates << versionToGoBackTo(record, fleet);

    const auto found =
        std::ranges::find_if(candidates, [&](const Version &version) { return isAvailable(facts, version); });
    return found == candidates.end() ? Version() : *found;
}

} // namespace saltlift
