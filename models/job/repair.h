#pragma once

#include "models/job/step.h"

namespace saltlift {

/// A change that may not be wanted. A repair includes it only if the operator chooses it.
enum class Choice {
    Unmask,
    Enable,
    Unhold,
    AddKillMode,
    RemoveKillMode,
    GoBack,
    RestoreOwner,
    RestoreSetting,
    MoveSource,
    Reinstall
};
template <>
inline constexpr std::array enumIds<Choice>{"unmask",           "enable",   "unhold",        "add-kill-mode",
                                            "remove-kill-mode", "go-back",  "restore-owner", "restore-setting",
                                            "move-source",      "reinstall"};

struct Repair {
    Steps steps;
    Version version;           ///< The version of Salt's packages after the repair.
    QStringList otherPackages; ///< Other packages that the repair also configures. Name them and ask first.
    QString cause;             ///< Hosts with the same cause get the same kind of steps. Empty if it is not known.
    bool operator==(const Repair &) const = default;
};

struct Offer {
    Choice choice = Choice::Unmask;
    QString title;       ///< For a button, such as "Go back to 3006.26".
    QString price;       ///< The drawback that the operator accepts by choosing it.
    Repair repair;       ///< All that runs if it is chosen.
    bool advised = true; ///< It fixes a finding of the host. KillMode=process is offered even without one.
    bool operator==(const Offer &) const = default;
};

} // namespace saltlift
