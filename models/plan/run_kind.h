#pragma once

#include "models/proof/outcome.h"

namespace saltlift {

enum class RunKind { Upgrade, Repair, Download, Rollback, Rehearsal };
template <>
inline constexpr std::array enumIds<RunKind>{"upgrade", "repair", "download", "rollback", "rehearsal"};

/// What the scheduler and the reports need to know of a kind of run. Its plan is made in models/plan/kinds, and its
/// hosts' turns are in app/engine/job/host_turns.cpp.
struct RunTraits {
    const char *name;    ///< For people; label() translates it.
    const char *command; ///< On the button that starts it.
    Outcome success;
    /// Its jobs change packages or services, so they obey the order, the maintenance window and the limits of groups.
    bool changesHosts = false;
    /// It moves hosts to another release, which is what canaries, soaks and gates are for.
    bool isRollout = false;
};

const RunTraits &traitsOf(RunKind kind);

} // namespace saltlift
