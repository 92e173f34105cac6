#include "tests/simulator/guard_decision.h"

namespace saltlift::simulator {

namespace {

constexpr int deathsTolerated = 1;
constexpr int patienceAfterAbsence = 5;
constexpr std::chrono::seconds longestGap{60};

GuardMemory::Condition conditionOf(const GuardLook &look)
{
    using Condition = GuardMemory::Condition;
    switch (look.agent) {
    case Agent::Working:
    case Agent::Untested: return Condition::Up;
    case Agent::Mute: return Condition::Failing;
    case Agent::Silent: return look.master == MasterView::Serves ? Condition::Failing : Condition::WithoutMaster;
    case Agent::Dead:
    case Agent::Revived:
        return look.master == MasterView::Away || look.master == MasterView::Refuses ? Condition::WithoutMaster
                                                                                     : Condition::Ended;
    case Agent::Stopped: return Condition::Stopped;
    default: return Condition::Changing;
    }
}

GuardAction actionFor(const GuardTerms &terms, GuardMemory &memory, const GuardLook &look)
{
    using Condition = GuardMemory::Condition;
    switch (memory.condition) {
    case Condition::Up: memory.masterWasAway = memory.nextDeathExcused = false; [[fallthrough]];
    case Condition::Stopped:
        if (memory.lasted < terms.timeToWork)
            return GuardAction::Watch;
        return look.agent == Agent::Working ? GuardAction::Keep : GuardAction::Leave;
    case Condition::Failing:
        if (look.agent == Agent::Mute)
            return memory.lasted < terms.timeToSignIn ? GuardAction::Watch : GuardAction::NoJobs;
        return memory.lasted < (memory.masterWasAway ? patienceAfterAbsence : 1) * terms.timeToSignIn + look.delay
                   ? GuardAction::Watch
                   : GuardAction::Silent;
    case Condition::WithoutMaster:
        memory.masterWasAway = memory.nextDeathExcused = true;
        if (look.agent != Agent::Dead || look.master != MasterView::Refuses || memory.lasted < terms.timeToSignIn)
            return GuardAction::AwaitMaster;
        memory.lasted = {};
        return GuardAction::Restart;
    case Condition::Ended:
        memory.deaths += std::exchange(memory.nextDeathExcused, false) ? 0 : 1;
        if (memory.deaths > deathsTolerated)
            return GuardAction::Died;
        return look.agent == Agent::Dead ? GuardAction::Restart : GuardAction::Watch;
    default: return GuardAction::Watch;
    }
}

} // namespace

std::pair<GuardAction, GuardMemory> decide(const GuardTerms &terms, GuardMemory memory, const GuardLook &look)
{
    const GuardMemory::Condition condition = conditionOf(look);
    const auto credit =
        condition == GuardMemory::Condition::Failing ? std::min(look.sinceLast, longestGap) : look.sinceLast;
    memory.watched += look.sinceLast;
    memory.lasted =
        std::exchange(memory.condition, condition) == condition ? memory.lasted + credit : std::chrono::seconds(0);
    const GuardAction action = actionFor(terms, memory, look);
    const bool waits = action == GuardAction::Watch || action == GuardAction::AwaitMaster;
    return {waits && memory.watched >= terms.longestWatch ? GuardAction::Leave : action, memory};
}

} // namespace saltlift::simulator
