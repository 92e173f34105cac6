#pragma once

#include "models/host/host.h"
#include "models/options/plan_options.h"

namespace saltlift {

/// Identifies a fleet in the store. The key comes from its source, so a file is the same fleet in the window and with
/// -i.
struct FleetName {
    QString key; ///< Empty for hosts that belong to no fleet.
    QString title;

    static FleetName ofFile(const QString &path);
};

/// A list of hosts that the operator keeps under a name.
struct SavedFleet {
    QString name;
    Hosts hosts;
    QString sourceFile;               ///< The file that it was imported from, if any; never written to.
    std::optional<Host> sourceMaster; ///< The master that was asked for it, if any.
    Hosts imported;                   ///< The hosts as the source last gave them, to recognise the operator's edits.

    FleetName fleetName() const;
};

struct FleetSettings {
    QString target;       ///< As Fleet::target().
    PlanOptions lastPlan; ///< The lasting options of its last upgrade.

    /// What a new plan starts from.
    PlanOptions optionsForPlan(bool likeLast) const;
};

} // namespace saltlift
