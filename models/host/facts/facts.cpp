#include "models/host/facts/facts.h"

#include <algorithm>

namespace saltlift {

const Unit *Facts::unit(Role role) const
{
    const auto found = std::ranges::find(units, role, &Unit::role);
    return found == units.end() ? nullptr : &*found;
}

bool Facts::has(Role role) const
{
    const QString suffix = "salt-" + idOf(role);
    return unit(role) ||
           std::ranges::any_of(packages, [&](const Package &package) { return package.name.endsWith(suffix); });
}

QList<Role> Facts::roles() const
{
    QList<Role> result{Role::Master, Role::Syndic, Role::Minion};
    result.removeIf([this](Role role) { return !has(role); });
    return result;
}

const Package *Facts::core() const
{
    for (const QStringView name : {u"salt-common", u"salt", u"venv-salt-minion"}) {
        const auto found = std::ranges::find_if(packages, [&](const Package &package) { return package.name == name; });
        if (found != packages.end())
            return &*found;
    }
    return packages.isEmpty() ? nullptr : &packages.first();
}

Version Facts::installed() const
{
    return core() ? core()->version : Version();
}

Family Facts::family() const
{
    // SUSE names its library after the Python: python3-salt, python311-salt.
    if (std::ranges::any_of(packages, [](const Package &package) {
            return package.name == u"venv-salt-minion" || package.name.startsWith(u"python3");
        }))
        return Family::Suse;
    return manager == PackageManager::Apt ? Family::Deb : Family::Rpm;
}

Version::Order Facts::order() const
{
    return manager == PackageManager::Apt ? Version::Order::Dpkg : Version::Order::Rpm;
}

QList<Version> Facts::available() const
{
    if (!core())
        return {};
    QList<Version> versions = core()->offered + core()->cached;
    versions.removeIf([this](const Version &version) {
        return std::ranges::any_of(packages, [&](const Package &package) {
            return !package.offered.contains(version) && !package.cached.contains(version);
        });
    });
    std::ranges::sort(versions,
                      [this](const Version &a, const Version &b) { return std::is_lt(a.compare(b, order())); });
    versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
    return versions;
}

QStringList Facts::heldPackages() const
{
    QStringList names;
    for (const Package &package : packages) {
        if (package.held)
            names << package.name;
    }
    return names;
}

bool Facts::packagesAgree() const
{
    const Version version = installed();
    return std::ranges::all_of(packages, [&](const Package &package) { return package.version == version; });
}

bool Facts::isHalfInstalled() const
{
    return !packagesAgree() ||
           std::ranges::count(packages, PackageState::Installed, &Package::state) != packages.size();
}

bool Facts::isUnusedDaemon(const Unit &unit) const
{
    return unit.isUnusedApi() || (masterless && unit.role == Role::Minion && unit.activity == Activity::Stopped);
}

bool Facts::isInStartDelay() const
{
    return startDelay > 0 && isUp(Role::Minion) && peers.isEmpty() && !masterless &&
           clock - unit(Role::Minion)->startedAt <= startDelay;
}

bool Facts::databaseClean() const
{
    return !journalLeft && otherBroken.isEmpty() && !isHalfInstalled();
}

bool Facts::hasSaltsOwnPackages(const Version &version) const
{
    // Debian and Ubuntu mark their repacked versions with "+d". Salt's own versions have had no such mark since 3006.
    return family() != Family::Suse && !version.text().contains("+d") &&
           version.release().value_or(Release()).majorVersion >= 3006;
}

bool Facts::runsOldCode(const Unit &unit) const
{
    if (unit.activity != Activity::Active || !core())
        return false;
    // The clock may have been changed, so times are compared only if the state of the program is not known.
    if (unit.program != Program::NotKnown)
        return unit.program == Program::Replaced;
    return unit.startedAt > 0 && unit.startedAt < core()->installedAt;
}

std::optional<Release> Facts::running(Role role) const
{
    if (!isUp(role) || runsOldCode(*unit(role)) || !core() || core()->state != PackageState::Installed)
        return std::nullopt;
    return installed().release();
}

} // namespace saltlift
