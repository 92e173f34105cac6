// The promises that concern guards.

#include "tests/simulator/promises.h"

namespace saltlift::simulator {

void Promises::checkGoingBack(const Machine &machine)
{
    const Guard &guard = *machine.guarded->guard;
    trace(machine.name + " goes back: " + idOf(guard.cause));
    for (const Machine &other : m_estate.machines()) {
        if (&other == &machine)
            continue;
        const bool movedByAJob = other.guarded && other.guarded->installed && other.installed > guard.from;
        check(!other.masters.contains(&machine) || !movedByAJob, "Order", machine.name,
              "goes back by itself below a minion");
        check(!machine.masters.contains(&other) || guard.from != Point::Ancient, "Care", machine.name,
              "goes back by itself to a version that its master shuts out");
    }
}

void Promises::checkAgreement(const Machine &machine, const HostResult &result)
{
    const auto job = machine.jobs.find(hostRun(machine).jobId);
    const bool triedRollback =
        job != machine.jobs.end() && job->second.guard && job->second.guard->state == GuardState::Reverted;
    check(!result.reverted || (triedRollback && result.outcome == Outcome::Failed), "An answer", machine.name,
          "is said to have gone back, and has not");
    check(!triedRollback || !isSuccess(result.outcome) || machine.struck, "Proof", machine.name,
          "succeeds though it went back");
}

void Promises::checkMorning()
{
    for (const Machine &machine : m_estate.machines()) {
        if (!machine.guarded || machine.struck || !machine.guarded->guard->mayGoBack)
            continue;
        const Guard &guard = *machine.guarded->guard;
        check(!guard.hasGivenUp() || m_estate.flaw() != Flaw::None || guard.cause == GuardCause::NotInstalled,
              "Survival", machine.name, "has had a good upgrade undone");
        // What outlives the guard's whole time is beyond it.
        if (m_estate.flawOn(machine) == Flaw::DiesLater && m_estate.lifetime() + std::chrono::seconds(4) >= guard.time)
            continue;
        const auto works = [&machine](Role role) {
            return machine.daemon(role)->isUp() && !machine.daemon(role)->last().neverSignsIn &&
                   !machine.daemon(role)->last().runsNoJob;
        };
        const bool unjudged = !guard.wasSignedIn || guard.state == GuardState::Unproven;
        const bool excused = unjudged && m_estate.flawOn(machine) == Flaw::NeverSignsIn;
        check(!machine.unfinished && (std::ranges::all_of(guard.watched, works) || excused), "Survival", machine.name,
              "ends with no working agent, though it had a way back");
    }
}

} // namespace saltlift::simulator
