#pragma once

#include "models/fleet/host.h"

#include <optional>

namespace saltlift {

/// A list of hosts that the operator keeps under a name.
struct SavedFleet {
    QString name;
    Hosts hosts;
    QString sourceFile;               ///< The file that it was imported from, if any; never written to.
    std::optional<Host> sourceMaster; ///< The master that was asked for it, if any.
    Hosts imported;                   ///< As that source last gave them, to tell the operator's edits from its own.
};

} // namespace saltlift
