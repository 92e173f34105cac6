#include "models/job/script_guards.h"

#include "models/host/salt/package_scripts.h"

namespace saltlift {

Steps scriptGuards(const Facts &facts, const Version &version)
{
    if (!facts.hasSaltsOwnPackages(version))
        return {};
    Steps steps;
    if (mayMoveHome(facts, version) &&
        std::ranges::find(facts.units, facts.account->name, &Unit::user) != facts.units.end())
        steps << steps::StopDaemonsOf{facts.account->name};
    QStringList users;
    for (const Unit &unit : facts.units) {
        if (unit.role == Role::Master || unit.role == Role::Minion)
            users << idOf(unit.role) + '=' + unit.account();
    }
    // This step follows the stop, so that a job which dies restores the owners before it starts the daemons again.
    steps << steps::GuardOwners{users};
    // If a daemon cannot read its files now, it needs the owners and modes that the package scripts set.
    if (std::ranges::all_of(facts.units, [](const Unit &unit) { return unit.unreadable.isEmpty(); }))
        steps << steps::KeepModes{};
    return steps;
}

} // namespace saltlift
