#pragma once

#include "models/job/step.h"

namespace saltlift {

/// A change that somebody may not want, and so is never part of a repair unasked.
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
    Version version;           ///< Where Salt's packages end.
    QStringList otherPackages; ///< Not Salt's, but configured along the way: name them and ask first.
    QString cause;             ///< Hosts with the same cause get the same kind of steps. Empty if it is not known.
    bool operator==(const Repair &) const = default;
};

struct Offer {
    Choice choice = Choice::Unmask;
    QString title;       ///< For a button, such as "Go back to 3006.26".
    QString price;       ///< What the operator accepts with it.
    Repair repair;       ///< All that runs if it is chosen.
    bool advised = true; ///< It answers one of the host's findings. Any minion can have KillMode=process.
    bool operator==(const Offer &) const = default;
};

} // namespace saltlift
