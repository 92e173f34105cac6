#pragma once

#include "models/base/enum_ids.h"

#include <chrono>

namespace saltlift::simulator {

// The model of guard_decide in resources/host/guard/guard_decision.sh, which explains the words. One table holds both
// to the same answers.

enum class Agent { Working, Untested, Silent, Mute, Dead, Revived, Restarted, Starting, Stopped };
enum class MasterView { Serves, Refuses, Away, Unknown };
enum class GuardAction { Watch, AwaitMaster, Restart, Keep, Leave, Died, Silent, NoJobs };

struct GuardTerms {
    std::chrono::seconds timeToWork{0};
    std::chrono::seconds timeToSignIn{0};
    std::chrono::seconds longestWatch{0};
};

struct GuardMemory {
    enum class Condition { None, Up, Failing, WithoutMaster, Ended, Stopped, Changing };

    int deaths = 0;
    std::chrono::seconds watched{0};
    Condition condition = Condition::None;
    std::chrono::seconds lasted{0};
    bool masterWasAway = false;
    bool nextDeathExcused = false;
};

struct GuardLook {
    Agent agent = Agent::Working;
    MasterView master = MasterView::Serves;
    std::chrono::seconds sinceLast{0};
    std::chrono::seconds delay{0};
};

std::pair<GuardAction, GuardMemory> decide(const GuardTerms &terms, GuardMemory memory, const GuardLook &look);

} // namespace saltlift::simulator

namespace saltlift {

template <>
inline constexpr std::array enumIds<simulator::Agent>{"working", "untested",  "silent",   "mute",   "dead",
                                                      "revived", "restarted", "starting", "stopped"};
template <>
inline constexpr std::array enumIds<simulator::MasterView>{"serves", "refuses", "away", "unknown"};
template <>
inline constexpr std::array enumIds<simulator::GuardAction>{"watch", "await-master", "restart", "keep",
                                                            "leave", "died",         "silent",  "no-jobs"};

} // namespace saltlift
