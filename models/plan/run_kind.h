#pragma once

#include "models/proof/outcome.h"

namespace saltlift {

enum class RunKind { Upgrade, Repair, Download, Rollback, Rehearsal };
template <>
inline constexpr std::array enumIds<RunKind>{"upgrade", "repair", "download", "rollback", "rehearsal"};

/// All that tells one kind of run from another. Rules ask for a trait, and not for the kind.
struct RunTraits {
    const char *name;    ///< For people; label() translates it.
    const char *command; ///< On the button that starts it.
    Outcome success;
    /// Its jobs touch packages or services, so order, the maintenance window and the limits of groups bind them.
    bool changesSalt = false;
    bool goesUp = false;        ///< To a newer release: masters come first, and it can be rolled back.
    bool goesBack = false;      ///< To an earlier release: minions come first.
    bool fixesFindings = false; ///< Its steps follow from what is wrong with each host now.
    bool rehearses = false;     ///< It ends in a verdict for each host, which no limit stops it from.

    /// Whether it moves hosts to another release, which is what canaries, soaks and gates are for.
    constexpr bool isRollout() const { return goesUp || goesBack; }
};

const RunTraits &traitsOf(RunKind kind);

} // namespace saltlift
