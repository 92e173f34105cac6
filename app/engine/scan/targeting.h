#pragma once

#include "app/engine/scan/scanner.h"
#include "models/targeting/target.h"

namespace saltlift {

/// Asks these masters about the words of targets, and for their node groups, which the hosts then have as groups.
Task<> askMastersToMatch(Scanner &scanner, QStringList masters, QStringList words);

/// Those of the hosts that a target chooses. It probes what it takes to find their masters.
Task<Result<QStringList>> chooseHosts(std::shared_ptr<Scanner> scanner, Target target, QStringList names);

} // namespace saltlift
