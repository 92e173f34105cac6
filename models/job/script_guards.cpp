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
    // After the stop, so that a job which dies gives the files back before it starts the daemons again.
    steps << steps::GuardOwners{users};
    // A daemon that cannot read its files as they are needs what the scripts do.
    if (std::ranges::all_of(facts.units, [](const Unit &unit) { return unit.unreadable.isEmpty(); }))
        steps << steps::KeepModes{};
    return steps;
}

} // namespace saltlift
