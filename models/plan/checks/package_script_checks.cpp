#include "models/host/salt/package_scripts.h"
#include "models/plan/checks/preflight.h"
#include "models/plan/overrides.h"

namespace saltlift {

Checks scriptChecks(const PreflightInput &input)
{
    const Facts &facts = input.facts();
    const Version &version = input.planned.to;
    Checks checks;
    if (!facts.hasSaltsOwnPackages(version) || input.planned.from == version)
        return checks;
    if (const auto &account = facts.account; account && homeAfter(*account, version) != account->home) {
        const Message text =
            MESSAGE("install-moves-home",
                    "The install moves the home of %1 to %2, which fails while that user has a process.")
                .arg(account->name, homeAfter(*account, version));
        if (!account->processes.isEmpty())
            checks << overridable(
                {"account", Verdict::Block, text,
                 MESSAGE("end-processes-first", "End these first: %1.").arg(listOf(account->processes))},
                account->processes);
        else if (std::ranges::find(facts.units, account->name, &Unit::user) != facts.units.end())
            checks << Check{"account", Verdict::Warn, text,
                            MESSAGE("daemons-stopped-for-install", "That user's daemons are stopped for the install.")};
    }
    for (const Unit &unit : facts.units) {
        if (unit.scriptUser.isEmpty() || unit.scriptUser == unit.account())
            continue;
        const Message text = MESSAGE("install-takes-other-user",
                                     "%1 runs as %2, but the install takes %3 to mean that its files belong to %4.")
                                 .arg(unit.name, unit.account(), unit.scriptUserPlace, unit.scriptUser);
        // During the install, a user who has no part in Salt could change the code that root then runs.
        if (isUserOfSalt(unit.scriptUser, facts)) {
            checks << Check{"owners", Verdict::Warn, text,
                            MESSAGE("files-are-given-back", "The files are given back before the daemon restarts.")};
        } else {
            checks << overridable({"owners", Verdict::Block, text,
                                   MESSAGE("set-user-first", "Make \"user: %1\" the first such line of /etc/salt/%2.")
                                       .arg(unit.account(), idOf(unit.role))},
                                  {unit.name + ' ' + unit.scriptUser});
        }
    }
    return checks;
}

} // namespace saltlift
